package deckline.editors.machine;

import static deckline.editors.kit.EditorHarness.await;
import static deckline.editors.kit.EditorHarness.fx;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.event.MissionTrigger;
import deckline.content.event.Triggered;
import deckline.content.files.Bundled;
import deckline.content.json.FileFormat;
import deckline.content.json.Records;
import deckline.content.machine.Cue;
import deckline.content.machine.Envelope;
import deckline.content.machine.Machine;
import deckline.content.machine.State;
import deckline.content.machine.Step;
import deckline.content.machine.Transition;
import deckline.content.machine.Voice;
import deckline.content.machine.rules.MachineKind;
import deckline.content.machine.score.Cost;
import deckline.content.project.Starter;
import deckline.editors.kit.EditorHarness;
import deckline.editors.kit.editor.Editor;
import deckline.exporters.machine.DumpFiles;
import deckline.exporters.machine.Recordings;
import deckline.psg.chip.Registers;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.OptionalLong;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.Slider;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MachineEditorTest {
    private static final AssetRef TAKEZO = AssetRef.of(Machine.class, "takezo");

    /** With a machine of plain steps, which does not change as the starter's music does. */
    private static final Project STARTER = Starter.project()
            .with(
                    TAKEZO,
                    FileFormat.read(
                            Bundled.read("deckline/studio/cli/starter-0.2.0/audio/takezo.psg.json")
                                    .orElseThrow(),
                            Machine.class));

    @Test
    void aNewMachineJoinsACartAndGainsACueFromAnEventThatItIgnored() {
        AssetRef fresh = AssetRef.of(Machine.class, "fresh");
        try (EditorHarness studio = EditorHarness.open(STARTER.with(fresh, new MachineKind().blank("Fresh")), fresh)) {
            studio.run(() -> studio.showPanel("Audition"));
            MenuButton carts = studio.find("#cart-offer");

            studio.run(() -> carts.getItems().stream()
                    .filter(item -> item.getText().toLowerCase(Locale.ROOT).startsWith("takezo"))
                    .findFirst()
                    .orElseThrow()
                    .fire());

            assertThat(studio.project().getValue().get(Cart.class, "takezo").machine())
                    .isEqualTo("fresh");
            assertThat(carts.getParent().isVisible()).isFalse();
            assertThat(studio.robot().lookup("#fire-jack-in").tryQuery()).isEmpty();

            assertThat(studio.asset(Machine.class).cues()).extracting(Cue::on).contains("plan", "victory");

            studio.run(studio.<Button>find("#fire-title")::fire);
            Button offer = studio.find("#audition-add-cue");
            studio.run(offer::fire);

            assertThat(studio.asset(Machine.class).cues()).extracting(Cue::on).endsWith("title");
            assertThat(offer.isVisible()).isFalse();
        }
    }

    @Test
    void thePianoWritesNotesAndTheInspectorShowsAPitchThreeWays() {
        try (EditorHarness studio = EditorHarness.open(STARTER, TAKEZO)) {
            studio.run(() -> studio.editor().reveal("/states/0/a"));
            studio.run(studio.<Node>find("#roll")::requestFocus);

            studio.press(KeyCode.Z, KeyCode.DIGIT1, KeyCode.Z, KeyCode.LEFT, KeyCode.UP, KeyCode.L);

            assertThat(voice(studio).steps())
                    .extracting(step -> String.valueOf(step.note()))
                    .containsExactly("C4", "null", "C#4");
            assertThat(voice(studio).loop()).isEqualTo(2);
            assertThat(studio.<TextField>find("#field-hertz").getText()).isEqualTo("277.18");
            assertThat(studio.<TextField>find("#field-period").getText()).isEqualTo("451");

            studio.type("#field-period", "284");
            studio.run(studio.<ToggleButton>find("#envelope-10")::fire);

            assertThat(studio.<TextField>find("#field-note").getText()).isEqualTo("A4");
            assertThat(studio.<Label>find("#cents").getText()).isEqualTo("Sounds 440.14 Hz, +0.6 cents from A4.");
            assertThat(voice(studio).steps().get(2).envelope()).isEqualTo(new Envelope(10, 0.2, false));
            while (studio.undoSteps() > 0) {
                studio.undo();
            }
            assertThat(studio.asset(Machine.class)).isEqualTo(STARTER.get(TAKEZO));
        }
    }

    @Test
    void eventsAndValuesMoveTheAuditionAndAnEditIsHeardWhileItPlays() {
        try (EditorHarness studio = EditorHarness.open(STARTER, TAKEZO)) {
            studio.run(() -> studio.showPanel("Audition"));
            studio.run(() -> studio.editor().reveal("/states/3/c/steps/1/note"));
            Slider depth = studio.find("#value-plan-depth");
            studio.run(() -> depth.setValue(6));

            studio.run(studio.<Button>find("#fire-plan")::fire);
            await(() -> Registers.tonePeriod(studio.audio().monitor().registers(), 2) == 319);

            studio.type("#field-note", "A4");
            await(() -> Registers.tonePeriod(studio.audio().monitor().registers(), 2) == 284);

            studio.run(studio.<ToggleButton>find("#solo-b")::fire);
            assertThat(studio.audio().muted()).isEqualTo(0b101);
        }
    }

    @Test
    void statesAreSelectedCopiedConnectedAndDeletedByKeyboard() {
        try (EditorHarness studio = EditorHarness.open(STARTER, TAKEZO)) {
            Editor editor = studio.editor().editor();
            assertThat(fx(editor::copy)).singleElement().extracting("id").isEqualTo("planning-sparse");
            studio.press(KeyCode.RIGHT);
            assertThat(fx(editor::copy)).singleElement().extracting("id").isEqualTo("planning-rich");

            studio.run(editor::selectAll);
            studio.run(editor::duplicate);
            studio.act("Add transition");
            Machine doubled = studio.asset(Machine.class);
            assertThat(doubled.stateIds()).hasSize(18).doesNotHaveDuplicates();
            assertThat(doubled.transitions()).last().extracting("to").isEqualTo("game-end-2");

            studio.run(() -> studio.editor().reveal("/states/9"));
            studio.press(KeyCode.DELETE);
            assertThat(studio.asset(Machine.class).transitions())
                    .isEqualTo(STARTER.get(Machine.class, "takezo").transitions());
        }
    }

    @Test
    void aStatesWaysInFollowAnUndoAndAnEmptyListIsNotPasted() {
        Machine two = new Machine(
                "Two",
                50,
                List.of(State.silent("a"), State.silent("b")),
                List.of(new Transition(List.of(), "a", "plan", List.of(), null)),
                List.of(),
                List.of());
        try (EditorHarness studio = EditorHarness.open(STARTER.with(TAKEZO, two), TAKEZO)) {
            studio.run(() -> studio.edit(
                    "Redirect", null, project -> project.with(TAKEZO, Records.with(two, "/transitions/0/to", "b"))));
            studio.run(() -> studio.editor().reveal("/states/1"));
            Node inspector = studio.find(".inspector");
            assertThat(fx(() -> inspector.lookupAll(".hyperlink"))).hasSize(1);

            studio.undo();
            assertThat(fx(() -> inspector.lookupAll(".hyperlink"))).isEmpty();
            assertThatThrownBy(() -> studio.editor().editor().paste("[]")).hasMessageContaining("holds no steps");
        }
    }

    @Test
    void aStretchOfADumpIsPricedAndImported(@TempDir Path folder) {
        Path file = folder.resolve("koto.vgz");
        DumpFiles.write(Recordings.state(STARTER, "takezo", "opponent-middle", OptionalLong.empty()), file);
        try (EditorHarness studio = EditorHarness.open(STARTER, TAKEZO)) {
            studio.run(() -> ((MachineEditor) studio.editor().editor()).dumps().load(file));
            Button take = studio.find("#dump-import");
            await(() -> !take.isDisabled());
            studio.type("#dump-length", "0,3");
            await(() -> !take.isDisabled());

            studio.run(take::fire);

            State state = studio.asset(Machine.class).states().get(9);
            assertThat(state.id()).isEqualTo("koto");
            assertThat(state.c().steps().stream().mapToDouble(Step::seconds).sum())
                    .isCloseTo(0.3, within(1e-9));
            assertThat(studio.<Label>find("#dump-cost").getText())
                    .startsWith("Arena: "
                            + Cost.of(studio.asset(Machine.class), state, 2_000_000)
                                    .orElseThrow());
        }
    }

    private static Voice voice(EditorHarness studio) {
        return studio.asset(Machine.class).states().get(0).a();
    }

    @Test
    void aRenamedStateIsFollowedByTheTriggersThatNameItInOneStep() {
        Project project = Starter.project();
        AssetRef ice = AssetRef.of(Machine.class, "ice-breaker");
        AssetRef mission = project.get(Cart.class, "ice-breaker").mission("cold-storage");
        int state = project.get(Machine.class, ice.id()).indexOf("critical");
        try (EditorHarness studio = EditorHarness.open(project, ice)) {
            studio.run(() -> studio.editor().reveal("/states/" + state + "/id"));
            studio.run(() -> ((TextField) studio.window().getScene().getFocusOwner()).setText("panic"));
            studio.press(KeyCode.ENTER);

            assertThat(((Triggered) studio.project().getValue().get(mission)).triggers())
                    .extracting(MissionTrigger::music)
                    .contains("panic")
                    .doesNotContain("critical");
            studio.undo();
            assertThat(studio.project().getValue()).isEqualTo(project);
        }
    }
}
