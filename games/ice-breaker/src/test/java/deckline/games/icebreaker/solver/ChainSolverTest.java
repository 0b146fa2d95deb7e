package deckline.games.icebreaker.solver;

import static deckline.games.icebreaker.cart.Chains.CART;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import deckline.content.cart.Cart;
import deckline.content.json.BadInputException;
import deckline.engine.deck.Deck;
import deckline.engine.deck.Launch;
import deckline.engine.deck.MissionResult;
import deckline.games.icebreaker.cart.Chains;
import deckline.games.icebreaker.chain.Chain;
import deckline.games.icebreaker.chain.IceBreakerTuning;
import deckline.games.icebreaker.solver.Answer.Verdict;
import java.util.List;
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

        Answer answer = SOLVER.solve(chain, CART, poor);

        assertThat(answer.verdict()).isEqualTo(Verdict.UNAFFORDABLE);
        assertThat(answer.obstacle(poor)).startsWith("there is no perfect run with 0 credits, but one was found");
        Question rich = new Question(
                Goal.PERFECT, Optional.empty(), false, answer.needs().orElseThrow());
        assertThat(SOLVER.solve(chain, CART, rich).verdict()).isEqualTo(Verdict.SOLVED);
    }

    @Test
    void aPerfectRunsKeysEarnItsCreditsOnTheMeteredDeck() {
        Solution run = SOLVER.solve(GUARDED, CART, Question.cheapest(Goal.PERFECT))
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
        Solution run = solve(GUARDED, CART, Goal.WIN, "TAP:3, crack").solution().orElseThrow();

        assertThat(run.price()).isEqualTo(90);
    }

    @Test
    void blackWithNothingToTurnItRulesOutAPerfectRunAndNamesItsSystem() {
        Answer answer = solve(GUARDED, CART, Goal.PERFECT, "ghost:9,shim:2");

        assertThat(answer.verdict()).isEqualTo(Verdict.IMPOSSIBLE);
        assertThat(answer.system()).isEqualTo(1);
    }

    @Test
    void aTuningNumberChangesTheAnswer() {
        Chain chain = Chains.of("J J J J", "J J J J", "J J J J");
        Cart sleepy = CART.withTuning(IceBreakerTuning.number("threshold"), 3);

        assertThat(solve(chain, CART, Goal.PERFECT, "none").verdict()).isEqualTo(Verdict.IMPOSSIBLE);
        assertThat(solve(chain, sleepy, Goal.PERFECT, "none").verdict()).isEqualTo(Verdict.SOLVED);
    }

    @Test
    void aGrainCellChangesTheAnswer() {
        Cart blunt = CART.withCell(IceBreakerTuning.GRAIN, "spike", "black", "wasted");

        assertThat(solve(GUARDED, blunt, Goal.PERFECT, "spike:2,ghost:6").verdict())
                .isEqualTo(Verdict.IMPOSSIBLE);
    }

    @Test
    void aLoadoutThatCannotBeBoughtOrReadIsRefusedWithItsCause() {
        assertThatThrownBy(() -> solve(GUARDED, CART, Goal.WIN, "crack:7"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("stacks 1 to a slot");
        assertThatThrownBy(() -> Loadout.parse("gost:1")).hasMessageContaining("ghost");
        assertThatThrownBy(() -> Loadout.parse("ghost:-1")).hasMessageContaining("needs a count");
    }

    @Test
    void theReportTellsTheBotsApartAndFindsWhereTheyFail() {
        ChainReport report = SOLVER.report(
                Chains.of("J3 J3 J3 J3", "J1 J1 J1 J1", "J3 J3 J3 J3"), CART, Optional.of(Loadout.parse("shim:2")));

        assertThat(report.runs(Player.RUSHING).wins()).isZero();
        assertThat(report.runs(Player.CAREFUL).wins()).isGreaterThan(90);
        assertThat(report.failingSystem()).hasValue(1);
        assertThat(report.win().solution().orElseThrow().trace()).hasSize(report.cuts() + 1);
    }

    @Test
    void theStarterCampaignRisesAndEachChainMeasuresAtItsLabel() {
        List<Chain> chains = CART.missions(Chains.STARTER, Chain.class);
        List<Difficulty> measured =
                chains.stream().map(chain -> SOLVER.difficulty(chain, CART)).toList();

        assertThat(measured.stream().map(Difficulty::score).toList()).isSorted().hasSize(12);
        assertThat(measured.stream().map(Difficulty::threat).toList())
                .isEqualTo(chains.stream().map(Chain::threat).toList());
    }

    @Test
    void aGeneratedChainKeepsWhatIsLockedAndRepeatsForItsSeed() {
        ChainGenerator generator = new ChainGenerator(SOLVER);
        ChainGenerator.Order order = new ChainGenerator.Order(Chains.starter("night-shift"), 2, 86, Set.of(1), true);
        ChainGenerator.Offer offer = generator.generate(order, CART).orElseThrow();

        assertThat(offer.chain().name()).isEqualTo("Night Shift");
        assertThat(offer.chain().systems().get(1))
                .isEqualTo(order.base().systems().get(1));
        assertThat(SOLVER.difficulty(offer.chain(), CART).threat()).isEqualTo(2);
        assertThat(generator.generate(order, CART)).contains(offer);
    }

    @Test
    void anInterruptCancelsASearch() {
        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(() -> solve(GUARDED, CART, Goal.WIN, "none")).isInstanceOf(CancellationException.class);
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
    }

    private static Answer solve(Chain chain, Cart cart, Goal goal, String loadout) {
        return SOLVER.solve(chain, cart, new Question(goal, Optional.of(Loadout.parse(loadout)), false));
    }
}
