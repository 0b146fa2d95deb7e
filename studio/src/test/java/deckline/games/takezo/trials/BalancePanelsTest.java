package deckline.games.takezo.trials;

import static deckline.editors.kit.EditorHarness.await;
import static deckline.editors.kit.EditorHarness.fx;
import static org.assertj.core.api.Assertions.assertThat;

import deckline.content.asset.AssetKind;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.cart.Game;
import deckline.content.json.Records;
import deckline.content.project.Starter;
import deckline.editors.kit.EditorHarness;
import deckline.engine.deck.Input;
import deckline.games.icebreaker.chain.Chain;
import deckline.games.icebreaker.chain.ChainKind;
import deckline.games.icebreaker.chain.IceBreaker;
import deckline.games.takezo.balance.Bout;
import deckline.games.takezo.scenario.ContractClass;
import deckline.games.takezo.scenario.Objective;
import deckline.games.takezo.scenario.Personality;
import deckline.games.takezo.scenario.Scenario;
import deckline.games.takezo.scenario.Takezo;
import java.util.List;
import java.util.concurrent.Callable;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class BalancePanelsTest {
    private static final AssetRef REF = AssetRef.of(Scenario.class, "test");
    private static final Scenario BLANK =
            Records.with(AssetKind.of(Scenario.class).blank("Test"), "/maxTurns", 3);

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
    void aGameIsReviewedMoveByMoveOnTheBoardAndOnADeckWithEveryTool() {
        try (EditorHarness harness = played(BLANK)) {
            ListView<Bout> games = harness.find("#balance-list");
            harness.run(() -> {
                games.getSelectionModel().select(2);
                games.requestFocus();
            });
            harness.press(KeyCode.ENTER);

            await(() -> harness.deck().session().timeline().launch().seed()
                    == games.getItems().get(2).seed());
            assertThat(fx(() -> harness.deck().session().timeline().launch().reputation()))
                    .isEqualTo(255);
            assertThat(harness.<Label>find("#review-outcome").getText())
                    .matches("(Won|Lost|Drawn) on turn \\d: .*(shares|turn limit).*");

            harness.run(() -> harness.<Button>find("#review-next-move").fire());
            assertThat(harness.<Label>find("#scenario-caption").getText()).startsWith("Reviewing turn 1");
            assertThat(fx(() -> harness.deck().session().timeline().isAtEnd())).isFalse();

            harness.type("#field-turn-limit", "7");
            assertThat(harness.<Label>find("#scenario-caption").getText()).doesNotContain("Reviewing");
        }
    }

    @Test
    void aMindlessWinIsNamedAndCanBeWatched() {
        try (EditorHarness harness = opened(Records.with(BLANK, "/objective", new Objective.Survive()))) {
            harness.act("Solve the scenario");
            await(() -> harness.robot().lookup("#answers-mindless").tryQuery().isPresent());
            assertThat(harness.<Label>find("#answers-mindless").getText())
                    .contains("passing every turn (40 of 40 runs)");

            harness.run(() -> harness.<Button>find("#answers-watch-mindless").fire());

            await(() ->
                    Input.print(harness.deck().session().timeline().inputs()).startsWith("pad-0 eval pad-0 eval"));
            assertThat(harness.<Label>find("#review-outcome").getText()).contains("survived to the turn limit");
        }
    }

    @Test
    void aCellOfTheGridGivesTheScenarioThatOpponent() {
        try (EditorHarness harness = played(Records.with(BLANK, "/maxTurns", 1))) {
            harness.run(() -> harness.showPanel("Opponents"));
            harness.act("Play every opponent");
            await(() -> harness.<Label>find("#opponents-note").getText().startsWith("Wins in 20 games"));

            harness.run(() -> harness.<Button>find("#opponent-adaptive-4").fire());

            assertThat(harness.asset(Scenario.class).opponent().personality()).isEqualTo(Personality.ADAPTIVE);
            assertThat(harness.asset(Scenario.class).opponent().threat()).isEqualTo(4);
        }
    }

    @Test
    void aPuzzleThatCannotBeSolvedIsAProblem() {
        Scenario puzzle = Records.with(Starter.project().get(Scenario.class, "four-walls"), "/maxTurns", 2);
        try (EditorHarness harness = opened(puzzle)) {
            harness.act("Solve the scenario");
            await(() -> harness.robot().lookup("#answers-forced").tryQuery().isPresent());
            assertThat(harness.<Label>find("#answers-forced").getText()).contains("no solution within the limit");
            harness.keepChecking();
            await(() -> harness.problems().getValue().stream()
                    .anyMatch(problem -> problem.message().contains("cannot be formed")));
            harness.run(() -> harness.showPanel("Opponents"));
            assertThat(harness.<Button>find("#opponents-run").isDisabled()).isTrue();
        }
    }

    @Test
    void aGeneratedScenarioReplacesTheOpenOneInOneStep() {
        Scenario puzzle = Records.with(BLANK, "/class", ContractClass.PATTERN_RECOGNITION);
        try (EditorHarness harness = EditorHarness.open(
                Project.empty()
                        .with("takezo", Game.stock(Takezo.ID).standardCart())
                        .with(REF, puzzle),
                REF)) {
            harness.act("Generate a scenario…");
            await(() -> harness.robot().lookup(".generator-use").tryQuery().isPresent());
            harness.run(
                    () -> harness.robot().lookup(".generator-use").queryButton().fire());

            assertThat(harness.asset(Scenario.class).objective()).isInstanceOf(Objective.Pattern.class);
            assertThat(harness.asset(Scenario.class).name()).isEqualTo(puzzle.name());
            assertThat(harness.undoSteps()).isEqualTo(1);
        }
    }

    @Test
    void aMislabelledMissionIsAProblemUntilItIsEdited() {
        Chain easy = Starter.project().get(Chain.class, "first-lesson");
        AssetRef cart = AssetRef.of(Cart.class, "ice-breaker");
        Project project = Project.empty()
                .with("first-lesson", Records.with(easy, "/threat", 6))
                .with(cart, Cart.of("Chains", IceBreaker.ID, List.of("first-lesson")));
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

    @Test
    void leftStartsFromTheLastMissionOfTheCurve() {
        AssetRef cart = AssetRef.of(Cart.class, "two");
        Project project = Project.empty()
                .with("a", new ChainKind().blank("First"))
                .with("b", new ChainKind().blank("Last"))
                .with(cart, Cart.of("Two", IceBreaker.ID, List.of("a", "b")));
        try (EditorHarness harness = EditorHarness.open(project, cart)) {
            harness.run(() -> harness.showPanel("Difficulty"));
            harness.run(harness.<Node>find("#difficulty-chart")::requestFocus);
            harness.press(KeyCode.LEFT);
            assertThat(harness.<Label>find("#difficulty-note").getText()).startsWith("Last is labelled");
        }
    }

    private static EditorHarness opened(Scenario scenario) {
        return EditorHarness.open(
                Project.empty()
                        .with("takezo", Game.stock(Takezo.ID).standardCart())
                        .with(REF, scenario),
                REF);
    }

    private static EditorHarness played(Scenario scenario) {
        EditorHarness harness = opened(scenario);
        harness.run(() -> harness.showPanel("Balance"));
        harness.act("Run balance games");
        await(() -> harness.<Label>find("#balance-note").getText().startsWith("200 games"));
        return harness;
    }

    private static String note(EditorHarness harness) {
        return fx(() -> harness.<Label>find("#balance-note").getText());
    }
}
