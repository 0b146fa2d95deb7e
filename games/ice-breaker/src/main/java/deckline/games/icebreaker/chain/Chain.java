package deckline.games.icebreaker.chain;

import deckline.content.asset.DeckText;
import deckline.content.cart.CartTuning;
import deckline.content.event.MissionTrigger;
import deckline.content.event.Triggered;
import deckline.content.json.Default;
import deckline.content.json.Help;
import deckline.content.json.Range;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** An ICE Breaker mission: the systems that the operator cuts through in one sitting. */
public record Chain(
        @DeckText @Help("The contract's name on the mission board.")
        String name,

        @Help("The kind of contract that this chain answers. It changes no rule.")
        ContractKind kind,

        @Range(min = 1, max = Chain.HIGHEST_THREAT)
        @Help("How hard the chain claims to be. It matches contracts to the chain, and is the reputation gained.")
        int threat,

        @Range(min = 0, max = 65_535)
        @Help("The posted sum, in credits. A run earns shares of it, less the price of its loadout.")
        int payout,

        @DeckText @Default("") @Help("What the briefing screen says about the job, in up to 240 characters.")
        String briefing,

        @Help("The breakers that this mission gives, limits or bans, by name.")
        Map<String, Supply> breakers,

        @Help("The numbers of the cart's tuning that this mission changes.")
        Map<String, Integer> tuning,

        @Help("The 3 to 5 systems, in the order they are entered.")
        List<ChainSystem> systems,

        @Help(Triggered.HELP) List<MissionTrigger> triggers)
        implements Triggered {
    public static final int FEWEST_SYSTEMS = 3;
    public static final int MOST_SYSTEMS = 5;
    public static final int HIGHEST_THREAT = 6;

    /** The most characters in a name or a briefing. */
    public static final int LONGEST_TEXT = 240;

    public Chain {
        systems = List.copyOf(systems);
        breakers = CartTuning.canonical(breakers, UnaryOperator.identity());
        tuning = CartTuning.canonical(tuning, UnaryOperator.identity());
        triggers = List.copyOf(triggers);
    }

    /** One with no triggers. */
    public Chain(
            String name,
            ContractKind kind,
            int threat,
            int payout,
            String briefing,
            Map<String, Supply> breakers,
            Map<String, Integer> tuning,
            List<ChainSystem> systems) {
        this(name, kind, threat, payout, briefing, breakers, tuning, systems, List.of());
    }

    public Chain withSystems(List<ChainSystem> newSystems) {
        return new Chain(name, kind, threat, payout, briefing, breakers, tuning, newSystems, triggers);
    }

    public Supply supply(String breaker) {
        return breakers.getOrDefault(breaker, Supply.USUAL);
    }
}
