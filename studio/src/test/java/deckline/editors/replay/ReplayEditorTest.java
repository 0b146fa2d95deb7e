package deckline.editors.replay;

import static deckline.editors.kit.EditorHarness.await;
import static deckline.editors.kit.EditorHarness.rows;
import static org.assertj.core.api.Assertions.assertThat;

import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.json.Records;
import deckline.content.project.Starter;
import deckline.content.replay.Replay;
import deckline.editors.kit.EditorHarness;
import deckline.editors.kit.bench.Panel;
import deckline.engine.deck.Input;
import deckline.engine.deck.Launch;
import deckline.games.icebreaker.chain.Chain;
import deckline.preview.session.DeckStatus.Phase;
import java.util.List;
import javafx.event.ActionEvent;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TableView;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.junit.jupiter.api.Test;

class ReplayEditorTest {
    private static final Project STARTER = Starter.project();
    private static final AssetRef MISSION = AssetRef.of(Chain.class, "first-lesson");
    private static final AssetRef SAVED = AssetRef.of(Replay.class, "first-lesson-run");

    @Test
    void aSavedRunNoticesTheEditThatBreaksItAndCanAcceptTheNewResult() {
        try (EditorHarness harness = EditorHarness.on(STARTER)) {
            play(harness, "eval cons cons cons");
            harness.run(() -> new RunSaver(harness).save());
            await(() -> harness.project().getValue().find(SAVED).isPresent());
            Label verdict = harness.find("#replay-verdict");
            await(() -> verdict.getText().startsWith("As expected"));
            assertThat(harness.asset(Replay.class).keys()).isEqualTo("eval cons cons cons");

            harness.keepChecking();
            harness.run(() -> {
                harness.edit(
                        "Harden",
                        null,
                        project -> project.with(
                                MISSION, Records.with(project.get(MISSION), "/systems/0/zones/0/threshold", 1)));
            });
            await(() -> verdict.getText().contains("diverges at key 2 (cons)"));
            await(() -> diverges(harness));
            harness.run(harness.<Button>find("#replay-key-2")::fire);
            await(() -> harness.deck().session().timeline().position() == 2);

            harness.act("Expect this result");
            await(() -> verdict.getText().startsWith("As expected") && !diverges(harness));
        }
    }

    @Test
    void aWinThatNoLongerWinsGetsANewRunInOneUndoStep() {
        AssetRef ref = AssetRef.of(Replay.class, "first-lesson-win");
        Replay spoilt = Records.with((Replay) STARTER.get(ref), "/keys", "eval");
        try (EditorHarness harness = EditorHarness.open(STARTER.with(ref, spoilt), ref)) {
            Label verdict = harness.find("#replay-verdict");
            await(() -> verdict.getText().contains("should end complete"));

            harness.act("Find a new winning run");

            await(() -> verdict.getText().startsWith("As expected, the mission ends complete"));
            harness.undo();
            assertThat(harness.asset(Replay.class)).isEqualTo(spoilt);
        }
    }

    @Test
    void theInstrumentsShowTheRunningCartByItsSourceNames() {
        try (EditorHarness harness = EditorHarness.on(STARTER)) {
            play(harness, "eval cons");
            List<Panel> panels = EditorHarness.fx(() -> new TimeTravelExtension().panels(harness));
            harness.show(panels.get(0));
            TableView<?> state = harness.find("#state-table");
            await(() -> state.getItems().toString().contains("name=trace, value=0"));
            assertThat(rows(state::getItems).toString())
                    .contains("name=ending, value=RUNNING", "name=ice-class, value=JUNK ");

            harness.show(panels.get(1));
            TextField prompt = harness.find("#console-prompt");
            TextArea transcript = harness.find("#console-transcript");
            harness.run(() -> {
                prompt.setText("(+ 41 1 (trace))");
                prompt.fireEvent(new ActionEvent());
            });
            await(() -> transcript.getText().endsWith("\n42\n"));

            harness.show(panels.get(2));
            TableView<?> profile = harness.find("#profile-table");
            await(() -> profile.getItems().toString().contains("screens/"));
            assertThat(rows(profile::getItems).toString())
                    .contains("(loading code)")
                    .doesNotContain("pages.lsp");
            Label summary = harness.find("#profile-summary");
            await(() -> summary.getText().startsWith("The last key took"));

            harness.run(() -> {
                int row = 0;
                while (!profile.getItems().get(row).toString().contains("screens/")) {
                    row++;
                }
                profile.getSelectionModel().select(row);
                profile.fireEvent(
                        new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.ENTER, false, false, false, false));
            });
            assertThat(harness.active().getValue().toString()).contains("screens/");
        }
    }

    private static boolean diverges(EditorHarness harness) {
        return harness.problems().getValue().stream()
                .anyMatch(problem -> problem.file().equals(SAVED.path()));
    }

    private static void play(EditorHarness harness, String keys) {
        harness.run(() -> harness.deck().playMission(MISSION, Launch.DEFAULT, Input.parse(keys)));
        await(() -> harness.deck().session().status().phase() == Phase.READY);
    }
}
