package deckline.studio.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import deckline.content.asset.Problem;
import deckline.content.asset.Project;
import deckline.content.asset.ProjectSettings;
import deckline.content.cart.Cart;
import deckline.content.json.Records;
import deckline.content.project.Starter;
import deckline.content.replay.Replay;
import deckline.editors.kit.EditorHarness;
import deckline.engine.deck.Input;
import deckline.engine.deck.Launch;
import deckline.engine.deck.MissionResult.Outcome;
import deckline.exporters.cart.CartBuilder;
import deckline.exporters.check.CheckReport;
import deckline.exporters.check.Checker;
import deckline.exporters.check.Checking;
import deckline.exporters.export.CartExport;
import deckline.exporters.export.ExportRefused;
import deckline.games.icebreaker.chain.Chain;
import deckline.games.icebreaker.chain.ChainKind;
import deckline.games.icebreaker.chain.ChainSystem;
import deckline.games.icebreaker.chain.IceBreaker;
import deckline.games.icebreaker.chain.Zone;
import deckline.games.takezo.scenario.Scenario;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** The window, check, Export and Flash all ask one {@link Checker}. */
class OneVerdictTest {
    private static final CartBuilder BUILDER = new CartBuilder();
    private static final Chain EASY = new ChainKind().blank("Easy");
    private static final Cart CART = Cart.of("Cart", IceBreaker.ID, List.of("easy"));
    private static final Project SOUND = Project.empty().with("easy", EASY).with("cart", CART);
    private static final Scenario PUZZLE = Starter.project().get(Scenario.class, "four-walls");

    private final Checker checker = new Checker(BUILDER);

    @Test
    void theWindowListsExactlyWhatCheckPrints() {
        Project project = SOUND.with("easy", Records.with(EASY, "/threat", 5))
                .with("hard", guardedBy("black"))
                .with("puzzle", Records.with(PUZZLE, "/maxTurns", 2))
                .with("run", Records.with(run("eval"), "/outcome", Outcome.FAILED))
                .with("cart", Records.with(CART, "/tuning", Map.of("cuts-per-lock", 7)));
        List<Problem> printed = checker.check(project, false).problems();

        assertThat(printed.toString())
                .contains("labelled threat 1 but", "win", "cannot be formed in 2 turns", "the replay diverges");
        try (EditorHarness window = EditorHarness.on(project)) {
            window.keepChecking();
            EditorHarness.await(() -> Set.copyOf(window.problems().getValue()).equals(Set.copyOf(printed)));
        }
    }

    @Test
    void aChainWithNoKnownWinWarnsThoughItsLabelIsRight() {
        Project project = SOUND.with("easy", Records.with(guardedBy("black"), "/threat", 6))
                .with("cart", Records.with(CART, "/tuning", Map.of("cuts-per-lock", 7)));

        assertThat(checker.check(project, false).problems())
                .singleElement()
                .asString()
                .contains("chains/easy.chain.json: warning:", "no win", "the best runs end in system");
        assertThat(checker.verdict(project, "cart").passed()).isTrue();
    }

    @Test
    void anErrorInTextStopsTheExportButNoAnalysisOfPlay() {
        Project project = SOUND.with(
                        "easy", Records.with(Records.with(EASY, "/threat", 5), "/briefing", "x".repeat(300)))
                .with("cart", Records.with(CART, "/name", "Snow \u2603"))
                .with("puzzle", Records.with(Records.with(PUZZLE, "/maxTurns", 2), "/name", "y".repeat(300)))
                .with("run", Records.with(run("eval"), "/outcome", Outcome.FAILED));
        CheckReport report = checker.check(project, false);

        assertThat(report.problems().toString())
                .contains("the briefing has 300", "labelled threat 5", "cannot be formed", "the replay diverges");
        assertThat((List<?>) report.findings().get("budget").details()).hasSize(1);
        assertThat(checker.verdict(project, "cart").errors()).hasSize(2);
    }

    @Test
    void aReplayIsPlayedWhateverIsWrongWithItsCartsVoiceSoundOrOtherMissions() {
        Cart cart = Records.with(Records.with(CART, "/grammar", "lost"), "/machine", "lost");
        Project project = SOUND.with("cart", Records.with(cart, "/missions", List.of("lost", "bad", "easy")))
                .with("bad", EASY.withSystems(List.of()))
                .with("run", run("eval"));

        assertThat(checker.check(project, false).findings().get("replays").summary())
                .containsExactly("replays: 1 of 1 end as saved");
    }

    @Test
    void everyErrorThatCheckFindsInACartRefusesItsExport() {
        Project twins = SOUND.with("Easy", EASY);
        Project cramped =
                SOUND.with(ProjectSettings.REF, Records.with(SOUND.settings(), "/device/memory/arenaObjects", 8000));
        for (Project project : List.of(twins, cramped)) {
            List<Problem> errors = checker.check(project, false).problems().stream()
                    .filter(Problem::isError)
                    .toList();

            assertThatThrownBy(() -> new CartExport(new Checker(BUILDER)).build(project, "cart"))
                    .isInstanceOfSatisfying(
                            ExportRefused.class,
                            refused -> assertThat(refused.problems()).isEqualTo(errors));
        }
    }

    @Test
    void anExportCarriesItsCartsWarnings() {
        Project project = SOUND.with("easy", Records.with(EASY, "/systems/0/name", ""));

        assertThat(new CartExport(checker).build(project, "cart").warnings())
                .isNotEmpty()
                .isEqualTo(checker.check(project, false).problems());
    }

    @Test
    void aThoroughFindingStandsUntilItsInputsChange() {
        Checking quick = checker.begin(SOUND, false);
        List<String> subject = List.of("subject");

        assertThat(quick.remember(subject, List.of(1), String.class, () -> List.of("quick")))
                .containsExactly("quick");
        assertThat(checker.begin(SOUND, true).remember(subject, List.of(1), String.class, () -> List.of("full")))
                .containsExactly("full");
        assertThat(quick.remember(subject, List.of(1), String.class, () -> List.of("quick")))
                .containsExactly("full");
        assertThat(quick.remember(subject, List.of(2), String.class, () -> List.of("edited")))
                .containsExactly("edited");
    }

    private static Replay run(String keys) {
        return Records.with(
                Replay.of("Run", "cart", "easy", Launch.DEFAULT, Input.parse(keys)),
                "/rules",
                IceBreaker.of(SOUND).rulesVersion());
    }

    private static Chain guardedBy(String ice) {
        return EASY.withSystems(Collections.nCopies(5, new ChainSystem("GATE", Collections.nCopies(6, Zone.of(ice)))));
    }
}
