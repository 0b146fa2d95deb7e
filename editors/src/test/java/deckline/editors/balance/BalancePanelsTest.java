package deckline.editors.balance;

import static deckline.editors.kit.EditorHarness.await;
import static deckline.editors.kit.EditorHarness.fx;
import static org.assertj.core.api.Assertions.assertThat;

import deckline.content.asset.AssetKind;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.chain.Chain;
import deckline.content.json.Records;
import deckline.content.project.Starter;
import deckline.content.scenario.ContractClass;
import deckline.content.scenario.Objective;
import deckline.content.scenario.Scenario;
import deckline.editors.kit.EditorHarness;
import deckline.exporters.balance.Bout;
import java.util.List;
import java.util.concurrent.Callable;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class BalancePanelsTest {
    private static final AssetRef REF = AssetRef.of(Scenario.class, "test");
    private static final Scenario BLANK =
            Records.with(AssetKind.of(Scenario.class).blank("Test"), "/maxTurns", 6);

    @Test
    void anEditWithdrawsTheFiguresAtOnceButARenameDoesNot() {
        try (EditorHarness harness = played(BLANK)) {
            harness.run(() -> harness.<CheckBox>find("#balance-live").setSelected(false));
            harness.type("#field-name", "Another");
            assertThat(note(harness)).startsWith("200 games");

            harness.type("#field-turn-limit", "7");
            assertThat(note(harness)).isEqualTo("Out of date");
            assertThat(harness.find("#balance-list").isDisabled()).isTrue();

            harness.undo();
            assertThat(note(harness)).startsWith("200 games");
        }
    }

    @Test
    void aGameOpensOnTheDeckWithItsSeed() {
        try (EditorHarness harness = played(BLANK)) {
            ListView<Bout> games = harness.find("#balance-list");
            harness.run(() -> {
                games.getSelectionModel().select(2);
                games.requestFocus();
            });
            harness.press(KeyCode.ENTER);

            await(() -> harness.deck().session().timeline().launch().seed()
                    == games.getItems().get(2).seed());
            assertThat(fx(() -> harness.deck().session().timeline().steps())).isNotEmpty();
        }
    }

    @Test
    void aPuzzleThatCannotBeSolvedIsAProblem() {
        Scenario puzzle = Records.with(Starter.project().get(Scenario.class, "four-walls"), "/maxTurns", 2);
        try (EditorHarness harness = played(puzzle)) {
            assertThat(harness.<Label>find("#balance-puzzle").getText()).contains("no solution within the limit");
            await(() -> harness.problems().getValue().stream()
                    .anyMatch(problem -> problem.message().contains("cannot be formed")));
        }
    }

    @Test
    void aGeneratedScenarioReplacesTheOpenOneInOneStep() {
        Scenario puzzle = Records.with(BLANK, "/class", ContractClass.PATTERN_RECOGNITION);
        try (EditorHarness harness = EditorHarness.open(Starter.project().with(REF, puzzle), REF)) {
            harness.act("Generate a scenario…");
            await(() -> harness.robot().lookup(".generator-use").tryQuery().isPresent());
            harness.run(
                    () -> harness.robot().lookup(".generator-use").queryButton().fire());

            assertThat(harness.asset(Scenario.class).objective()).isInstanceOf(Objective.Pattern.class);
            assertThat(harness.undoSteps()).isEqualTo(1);
        }
    }

    @Test
    void aMislabelledMissionIsAProblemUntilItIsEdited() {
        Project starter = Starter.project();
        Chain easy = starter.get(Chain.class, "first-lesson");
        AssetRef cart = AssetRef.of(Cart.class, "ice-breaker");
        Project project = starter.with("first-lesson", Records.with(easy, "/threat", 6))
                .with(cart, Records.with(starter.get(cart), "/missions", List.of("first-lesson")));
        try (EditorHarness harness = EditorHarness.open(project, cart)) {
            harness.show(harness.editor().panels().stream()
                    .filter(panel -> panel.title().equals("Difficulty"))
                    .findFirst()
                    .orElseThrow());
            Callable<Boolean> listed = () -> harness.problems().getValue().stream()
                    .anyMatch(problem -> problem.message().contains("labelled threat 6 but plays as 1"));
            await(listed);

            harness.run(() -> {
                harness.editor().setShowing(false);
                harness.edit("Relabel", null, now -> now.with("first-lesson", easy));
            });

            assertThat(fx(listed)).isFalse();
        }
    }

    private static EditorHarness played(Scenario scenario) {
        EditorHarness harness = EditorHarness.open(Starter.project().with(REF, scenario), REF);
        harness.show(harness.editor().panels().get(0));
        harness.act("Run balance games");
        await(() -> harness.<Label>find("#balance-note").getText().startsWith("200 games"));
        return harness;
    }

    private static String note(EditorHarness harness) {
        return fx(() -> harness.<Label>find("#balance-note").getText());
    }
}
