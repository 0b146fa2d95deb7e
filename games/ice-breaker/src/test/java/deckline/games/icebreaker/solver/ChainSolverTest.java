package deckline.games.icebreaker.solver;

import static deckline.games.icebreaker.cart.Chains.CART;
import static deckline.games.icebreaker.cart.Chains.GAME;
import static deckline.games.icebreaker.cart.Chains.TUNING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import deckline.content.asset.Problem;
import deckline.content.cart.Tuning;
import deckline.content.json.BadInputException;
import deckline.content.json.Records;
import deckline.engine.deck.Deck;
import deckline.engine.deck.Launch;
import deckline.engine.deck.MissionResult;
import deckline.exporters.difficulty.Mission;
import deckline.games.icebreaker.cart.Chains;
import deckline.games.icebreaker.chain.Chain;
import deckline.games.icebreaker.chain.Supply;
import deckline.games.icebreaker.solver.Answer.Verdict;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;

class ChainSolverTest {
    private static final ChainSolver SOLVER = new ChainSolver(Chains.BUILDER);
    private static final Chain GUARDED = Chains.of("J J J J", "J R B J", "J J J J");

    @Test
    void aGoalThatOnlyTheCreditsRuleOutIsNotCalledImpossible() {
        Chain chain = Chains.of("R1 R1 R1 R1", "J J J J", "J J J J");
        Question poor = new Question(Goal.PERFECT, Optional.empty(), false, 0);

        Answer answer = SOLVER.solve(chain, TUNING, poor);

        assertThat(answer.verdict()).isEqualTo(Verdict.UNAFFORDABLE);
        assertThat(answer.obstacle(poor)).startsWith("there is no perfect run with 0 credits, but one was found");
        Question rich = new Question(
                Goal.PERFECT, Optional.empty(), false, answer.needs().orElseThrow());
        assertThat(SOLVER.solve(chain, TUNING, rich).verdict()).isEqualTo(Verdict.SOLVED);
    }

    @Test
    void aPerfectRunsKeysEarnItsCreditsOnTheMeteredDeck() {
        Solution run = SOLVER.solve(GUARDED, TUNING, Question.cheapest(Goal.PERFECT))
                .solution()
                .orElseThrow();
        Deck deck = Chains.deck(Chains.startingWith(GUARDED), Launch.DEFAULT.withMission(1));
        deck.play(run.keys());

        assertThat(run.loadout().toString()).contains("spike:1");
        assertThat(deck.result()).contains(new MissionResult(MissionResult.Outcome.COMPLETE, run.credits(), 1));
        assertThat(String.join("", deck.frame().text())).contains("PERFECT RUN");
    }

    @Test
    void aGivenLoadoutIsBoughtWhole() {
        Solution run =
                solve(GUARDED, TUNING, Goal.WIN, "TAP:3, crack").solution().orElseThrow();

        assertThat(run.price()).isEqualTo(90);
    }

    @Test
    void blackWithNothingToTurnItRulesOutAPerfectRunAndNamesItsSystem() {
        Answer answer = solve(GUARDED, TUNING, Goal.PERFECT, "ghost:9,shim:2");

        assertThat(answer.verdict()).isEqualTo(Verdict.IMPOSSIBLE);
        assertThat(answer.system()).isEqualTo(1);
    }

    @Test
    void aTuningNumberChangesTheAnswer() {
        Chain chain = Chains.of("J J J J", "J J J J", "J J J J");
        Tuning sleepy = TUNING.with(Map.of("threshold", 3));

        assertThat(solve(chain, TUNING, Goal.PERFECT, "none").verdict()).isEqualTo(Verdict.IMPOSSIBLE);
        assertThat(solve(chain, sleepy, Goal.PERFECT, "none").verdict()).isEqualTo(Verdict.SOLVED);
    }

    @Test
    void aGrainCellChangesTheAnswer() {
        Tuning blunt = Tuning.of(GAME, CART.withCell(GAME.tables().get(0), "spike", "black", "wasted"));

        assertThat(solve(GUARDED, blunt, Goal.PERFECT, "spike:2,ghost:6").verdict())
                .isEqualTo(Verdict.IMPOSSIBLE);
    }

    @Test
    void aLoadoutThatCannotBeBoughtOrReadIsRefusedWithItsCause() {
        assertThatThrownBy(() -> solve(GUARDED, TUNING, Goal.WIN, "crack:7"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("stacks 1 to a slot");
        assertThatThrownBy(() -> Loadout.parse("gost:1", GAME)).hasMessageContaining("ghost");
        assertThatThrownBy(() -> Loadout.parse("ghost:-1", GAME)).hasMessageContaining("needs a count");
    }

    @Test
    void theReportTellsTheBotsApartAndFindsWhereTheyFail() {
        ChainReport report = SOLVER.report(
                Chains.of("J3 J3 J3 J3", "J1 J1 J1 J1", "J3 J3 J3 J3"),
                TUNING,
                Optional.of(Loadout.parse("shim:2", GAME)));

        assertThat(report.runs(Player.RUSHING).wins()).isZero();
        assertThat(report.runs(Player.CAREFUL).wins()).isGreaterThan(90);
        assertThat(report.failingSystem()).hasValue(1);
        assertThat(report.win().solution().orElseThrow().trace()).hasSize(report.cuts() + 1);
    }

    @Test
    void aChainsOwnTuningAndSuppliesChangeTheAnswerAndTheDeckAgrees() {
        Chain chain = Records.with(
                Records.with(GUARDED, "/tuning", Map.of("threshold", 3, "decoy-price", 7)),
                "/breakers",
                Map.of("spike", new Supply(0, 0), "tap", new Supply(4, null)));
        Solution run = SOLVER.solve(chain, TUNING, Question.cheapest(Goal.PERFECT))
                .solution()
                .orElseThrow();
        Deck deck = Chains.deck(Chains.startingWith(chain), Launch.DEFAULT.withMission(1));
        deck.play(run.keys());

        assertThat(run.loadout() + " for " + run.price()).isEqualTo("decoy:1 for 7");
        assertThat(deck.result()).contains(new MissionResult(MissionResult.Outcome.COMPLETE, run.credits(), 1));
        assertThatThrownBy(() -> solve(chain, TUNING, Goal.WIN, "spike")).hasMessageContaining("sells no SPIKE");
    }

    @Test
    void checkNamesTheMindlessStrategyThatWinsAboveThreatOneAndGiftsThatDoNotFit() {
        Chain mashed = Chains.of("J J J J", "J J J J", "J J J J");
        Chain spammed = Records.with(Chains.of("B J3 J3 J3", "B J3 J3 J3", "B J3 J3 J3"), "/threat", 3);

        assertThat(warnings(mashed)).isEmpty();
        assertThat(warnings(Records.with(mashed, "/threat", 2)))
                .singleElement()
                .asString()
                .contains("threat 2 is won without thought, by cutting each lock and moving on");
        assertThat(warnings(spammed))
                .singleElement()
                .asString()
                .containsPattern("spending (SPIKE|DECOY|CRACK) blindly");
        assertThat(warnings(Records.with(mashed, "/breakers/crack", new Supply(7, null))))
                .singleElement()
                .asString()
                .contains("no room for all of the CRACK");
    }

    private static List<String> warnings(Chain chain) {
        return WinCheck.problems(SOLVER, new Mission(CART.mission("test"), chain, GAME, CART)).stream()
                .map(Problem::message)
                .toList();
    }

    @Test
    void aGeneratedChainKeepsWhatIsLockedAndRepeatsForItsSeed() {
        ChainGenerator generator = new ChainGenerator(SOLVER);
        ChainGenerator.Order order = new ChainGenerator.Order(Chains.starter("night-shift"), 2, 86, Set.of(1), true);
        ChainGenerator.Offer offer = generator.generate(order, TUNING).orElseThrow();

        assertThat(offer.chain().name()).isEqualTo("Night Shift");
        assertThat(offer.chain().systems().get(1))
                .isEqualTo(order.base().systems().get(1));
        assertThat(SOLVER.difficulty(offer.chain(), TUNING).threat()).isEqualTo(2);
        assertThat(generator.generate(order, TUNING)).contains(offer);
    }

    @Test
    void anInterruptCancelsASearch() {
        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(() -> solve(GUARDED, TUNING, Goal.WIN, "none"))
                    .isInstanceOf(CancellationException.class);
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
    }

    private static Answer solve(Chain chain, Tuning tuning, Goal goal, String loadout) {
        return SOLVER.solve(chain, tuning, new Question(goal, Optional.of(Loadout.parse(loadout, GAME)), false));
    }
}
