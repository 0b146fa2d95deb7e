package deckline.games.icebreaker.solver;

import static deckline.games.icebreaker.cart.Chains.CART;
import static deckline.games.icebreaker.cart.Chains.STARTER;
import static deckline.games.icebreaker.cart.Chains.TUNING;
import static org.assertj.core.api.Assertions.assertThat;

import deckline.content.cart.Tuning;
import deckline.content.json.Records;
import deckline.content.replay.Replay;
import deckline.exporters.difficulty.Mindless;
import deckline.games.icebreaker.cart.Chains;
import deckline.games.icebreaker.chain.Chain;
import deckline.games.icebreaker.chain.Supply;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The starter chains ask something of the player. */
class CampaignTest {
    private static final ChainSolver SOLVER = new ChainSolver(Chains.BUILDER);
    private static final List<Chain> CHAINS = CART.missions(STARTER, Chain.class);

    @Test
    void theCampaignRisesAndEachChainMeasuresAtItsLabel() {
        List<Difficulty> measured =
                CHAINS.stream().map(chain -> SOLVER.difficulty(chain, TUNING)).toList();

        assertThat(measured.stream().map(Difficulty::score).toList()).isSorted().hasSize(12);
        assertThat(measured.stream().map(Difficulty::threat).toList())
                .isEqualTo(CHAINS.stream().map(Chain::threat).toList());
    }

    @Test
    void noMindlessStrategyWinsAfterTheFirstChain() {
        assertThat(SOLVER.mindless(CHAINS.get(0), TUNING).winRate()).isEqualTo(1);
        for (Chain chain : CHAINS.subList(1, CHAINS.size())) {
            Mindless<Solution> best = SOLVER.mindless(chain, TUNING);
            assertThat(best.beats())
                    .as("%s, by %s", chain.name(), best.describe())
                    .isFalse();
        }
    }

    /** The saved replays are the solver's perfect runs. A sloppy win has a unit hunted and leaves a system loud. */
    @Test
    void eachChainsPerfectRunNetsAQuarterMoreThanASloppyWinThatCostNothing() {
        for (String id : CART.missions()) {
            Chain chain = Chains.starter(id);
            Tuning tuning = TUNING.with(chain.tuning());
            int sloppy = chain.payout() * (100 - tuning.number("no-alert-share") - tuning.number("quiet-share")) / 100;

            assertThat(STARTER.get(Replay.class, id + "-win").payout()).as(id).isGreaterThanOrEqualTo(sloppy * 5 / 4);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "red-tape, ghost",
        "crossed-wires, hush",
        "bloodhound, cloak",
        "cold-storage, spike",
        "paper-tiger, shim",
        "undertow, stall",
        "glass-orchard, decoy",
        "dead-reckoning, spike",
        "black-choir, spike decoy crack",
        "kraken, spike decoy crack"
    })
    void theSolverFindsNoWinWithoutTheBreakerThatAChainTeaches(String id, String lesson) {
        Chain chain = Chains.starter(id);
        for (String breaker : lesson.split(" ", -1)) {
            chain = Records.with(chain, "/breakers/" + breaker, new Supply(0, 0));
        }

        assertThat(SOLVER.anyWin(chain, TUNING).solution()).isEmpty();
    }
}
