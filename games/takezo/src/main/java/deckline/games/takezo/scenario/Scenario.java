package deckline.games.takezo.scenario;

import deckline.content.asset.DeckText;
import deckline.content.cart.CartTuning;
import deckline.content.event.MissionTrigger;
import deckline.content.event.Triggered;
import deckline.content.json.Default;
import deckline.content.json.Help;
import deckline.content.json.Key;
import deckline.content.json.Range;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** A Takezo mission: a board, two sides and an objective. */
public record Scenario(
        @DeckText @Help("The contract's name on the mission board.")
        String name,

        @Key("class")
        @Help("The class of contract. It sets the reputation needed, and in a Mastery Challenge losing any unit fails.")
        ContractClass contractClass,

        @Help("Cells along each edge of the board: 5, 7, 9 or 11.")
        int size,

        @Range(min = 1, max = Scenario.MOST_TURNS)
        @Help(
                "The turn limit. There an unmet capture or pattern loses; for shares, more shares wins, then more health.")
        int maxTurns,

        @Range(min = 0, max = 65_535)
        @Help("The posted sum, in credits. A win earns most of it, and no losses and speed earn the rest.")
        int payout,

        @DeckText @Default("") @Help("What the deck says about the job, in up to 240 characters.")
        String briefing,

        @Help("How the operator wins.") Objective objective,

        @Help("A side gains a share when it holds more of these cells as its turn begins.")
        List<Square> controlPoints,

        @Help("Cells that no unit can enter. Influence and supply pass over them.")
        List<Square> blocked,

        @Help("The operator's forts at the start.") List<Square> fortified,

        @Help("The player's side, which moves first.") Operator operator,

        @Default("{}") @Help("The side that the cart plays. A puzzle has a threat but no units.")
        Opponent opponent,

        @Help(
                "The numbers of the cart's tuning that this scenario changes, such as legal-mobility or defensive-attack.")
        Map<String, Integer> tuning,

        @Help(Triggered.HELP) List<MissionTrigger> triggers)
        implements Triggered {
    public static final List<Integer> SIZES = List.of(5, 7, 9, 11);
    public static final int HIGHEST_THREAT = 5;

    // What the cart's state and screens have room for.
    public static final int MOST_TURNS = 100;
    public static final int MOST_UNITS = 11;
    public static final int MOST_CONTROL_POINTS = 8;
    public static final int MOST_FORTS = 6;
    public static final int LONGEST_NAME = 40;
    public static final int LONGEST_BRIEFING = 240;

    public record Operator(
            @Help("Up to 11 units, in the order in which CDR selects them.")
            List<Unit> units) {
        public Operator {
            units = List.copyOf(units);
        }
    }

    public record Opponent(
            @Default("aggressive")
            @Help("Aggressive attacks, Defensive digs in, Adaptive answers the operator's last five moves, and"
                    + " Asymmetric consolidates, then expands, then severs supply.")
            Personality personality,

            @Default("1")
            @Range(min = 1, max = Scenario.HIGHEST_THREAT)
            @Help("Threat 1 moves at random but for adjacent enemies. Threats 2 to 5 look 2, 3, 5 and 7 plies ahead.")
            int threat,

            @Help("Up to 11 units.") List<Unit> units,

            @Help("The opponent's forts at the start.") List<Square> fortified) {
        public Opponent {
            units = List.copyOf(units);
            fortified = List.copyOf(fortified);
        }
    }

    public Scenario {
        controlPoints = List.copyOf(controlPoints);
        blocked = List.copyOf(blocked);
        fortified = List.copyOf(fortified);
        tuning = CartTuning.canonical(tuning, UnaryOperator.identity());
        triggers = List.copyOf(triggers);
    }

    /** One with no triggers. */
    public Scenario(
            String name,
            ContractClass contractClass,
            int size,
            int maxTurns,
            int payout,
            String briefing,
            Objective objective,
            List<Square> controlPoints,
            List<Square> blocked,
            List<Square> fortified,
            Operator operator,
            Opponent opponent,
            Map<String, Integer> tuning) {
        this(
                name,
                contractClass,
                size,
                maxTurns,
                payout,
                briefing,
                objective,
                controlPoints,
                blocked,
                fortified,
                operator,
                opponent,
                tuning,
                List.of());
    }

    public List<Unit> units(Side side) {
        return side == Side.OPERATOR ? operator.units() : opponent.units();
    }

    public List<Square> forts(Side side) {
        return side == Side.OPERATOR ? fortified : opponent.fortified();
    }

    /** The JSON pointer of a side's list of units. */
    public static String unitsPointer(Side side) {
        return side == Side.OPERATOR ? "/operator/units" : "/opponent/units";
    }

    /** The JSON pointer of a side's list of forts. */
    public static String fortsPointer(Side side) {
        return side == Side.OPERATOR ? "/fortified" : "/opponent/fortified";
    }

    /** Moves everything on the board, and with it each mention of a unit by its cell. */
    public Scenario moved(UnaryOperator<Square> move) {
        return new Scenario(
                name,
                contractClass,
                size,
                maxTurns,
                payout,
                briefing,
                objective instanceof Objective.Capture capture
                        ? new Objective.Capture(move.apply(capture.unit()))
                        : objective,
                controlPoints.stream().map(move).toList(),
                blocked.stream().map(move).toList(),
                fortified.stream().map(move).toList(),
                new Operator(moved(operator.units(), move)),
                new Opponent(
                        opponent.personality(),
                        opponent.threat(),
                        moved(opponent.units(), move),
                        opponent.fortified().stream().map(move).toList()),
                tuning,
                Arrival.moved(triggers, move));
    }

    private static List<Unit> moved(List<Unit> units, UnaryOperator<Square> move) {
        return units.stream()
                .map(unit -> new Unit(
                        unit.type(),
                        move.apply(unit.at()),
                        unit.health(),
                        unit.pairedWith() == null ? null : move.apply(unit.pairedWith())))
                .toList();
    }
}
