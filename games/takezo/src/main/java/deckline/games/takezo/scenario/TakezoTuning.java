package deckline.games.takezo.scenario;

import deckline.content.cart.TuningField;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Every number in Takezo's rules and opponent. Each fits a byte. */
public final class TakezoTuning {
    /** Numbers that lie side by side in the cart, where the Lisp reads them as {@code (tuned NAME INDEX)}. */
    public record Series(String name, List<TuningField> fields) {}

    /** A column of a table. Its cells are the fields {@code ROW-COLUMN}. */
    private record Column(String name, int min, int max, String help) {}

    /** A row of a table, with its standard value in each column. */
    private record Row(String label, List<Integer> values) {}

    private static final String COMBAT = "Combat";
    private static final String GROUND = "Influence and supply";
    private static final String PAY = "Payout and reputation";
    private static final String GAINS = "What the opponent values";
    private static final String SEARCH = "The opponent's search";
    private static final String TOOLS = "Analysis tools";
    private static final String CLASSES = "Contract classes";
    private static final int BYTE = 255;

    public static final TuningField FULL_HEALTH = field(
            COMBAT,
            "Full health",
            100,
            1,
            BYTE,
            "A unit's health when unhurt. A strike takes this over its capture cost.");
    public static final TuningField MOST_FORTS =
            field(COMBAT, "Most forts", 3, 0, Scenario.MOST_FORTS, "How many cells a side may fortify.");

    private static final List<TuningField> SINGLES = List.of(
            FULL_HEALTH,
            field(COMBAT, "Flank damage", 20, 0, 100, "Added to a strike for each other attacker beside the target."),
            field(COMBAT, "Least damage", 5, 1, 100, "What a strike takes however great the defence."),
            field(COMBAT, "Fort defence", 10, 0, 100, "Defence of a unit on its own side's fort."),
            MOST_FORTS,
            field(COMBAT, "Pattern defence", 5, 0, 100, "Defence of each unit in a line, a triangle or a square."),
            field(GROUND, "Influence", 3, 1, 5, "A unit's influence on its own cell. It falls by one with each step."),
            field(GROUND, "Supply link", 2, 1, 20, "The longest link in a chain of supply back to an Executive."),
            field(GROUND, "Supply penalty", 1, 0, 5, "Mobility that an unsupplied unit loses, down to 1."),
            field(
                    GROUND,
                    "Shares percent",
                    50,
                    0,
                    99,
                    "With no count given, one share more than this part of the turn limit wins."),
            field(
                    PAY,
                    "Win pay",
                    70,
                    0,
                    100,
                    "Percent of the posted sum for a win. With its bonuses, a win pays at most 100."),
            field(PAY, "Clean pay", 15, 0, 100, "Percent of the posted sum for a win with no losses."),
            field(PAY, "Speed pay", 15, 0, 100, "Percent of the posted sum for a quick win."),
            field(PAY, "Speed percent", 75, 0, 100, "A win is quick within this part of the turn limit."),
            field(PAY, "Draw pay", 30, 0, 100, "Percent of the posted sum for a draw."),
            field(PAY, "Reputation per threat", 2, 0, 20, "Reputation won for each level of threat."),
            field(PAY, "Reputation less", 1, 0, 20, "Taken once from the reputation won."),
            field(
                    GAINS,
                    "Value base",
                    100,
                    0,
                    BYTE,
                    "A strike gains damage x (the target's value + this) / the divisor."),
            field(
                    GAINS,
                    "Value divisor",
                    64,
                    16,
                    BYTE,
                    "A strike gains damage x (the target's value + the base) / this."),
            field(GAINS, "Kill gain", 80, 0, BYTE, "For taking a unit."),
            field(GAINS, "Quarry gain", 60, 0, BYTE, "For striking the unit to capture, a straggler or a supply link."),
            field(GAINS, "Share gain", 60, 0, BYTE, "For a share."),
            field(GAINS, "Step gain", 4, 0, 50, "For each step toward the nearest control point."),
            field(GAINS, "Point gain", 10, 0, 100, "For each control point held."),
            field(GAINS, "Margin gain", 4, 0, 50, "For each point of lead in influence on a control point."),
            field(GAINS, "Margin cap", 4, 0, 20, "A lead in influence counts up to this."),
            field(GAINS, "Wounded", 50, 0, BYTE, "At this health or less, a style that retreats pulls the unit back."),
            field(SEARCH, "Moves per unit", 2, 1, 8, "The most moves of one unit that the search tries in a position."),
            field(SEARCH, "Ply discount", 12, 0, 16, "Percent taken off a gain for each ply before it."),
            field(SEARCH, "Think limit", 22, 1, 100, "About how many million evals the opponent may spend on a turn."),
            field(SEARCH, "Consolidation ends", 10, 0, 100, "The last turn on which Asymmetric consolidates."),
            field(SEARCH, "Expansion ends", 25, 0, 100, "The last turn on which Asymmetric expands. Then it severs."));

    public static final List<Series> SERIES = Stream.of(
                    SINGLES.stream()
                            .map(field -> new Series(field.key(), List.of(field)))
                            .toList(),
                    units(),
                    synergies(),
                    thresholds(),
                    styles(),
                    List.of(whims(), widths()))
            .flatMap(List::stream)
            .toList();

    static final List<TuningField> FIELDS = byGroup();

    /** What a scenario may change for itself: all but what reputation unlocks, which belongs to the whole cart. */
    public static final List<TuningField> OF_A_SCENARIO = FIELDS.stream()
            .filter(field -> !List.of(TOOLS, CLASSES).contains(field.group()))
            .toList();

    private TakezoTuning() {}

    private static List<TuningField> byGroup() {
        List<TuningField> all =
                SERIES.stream().flatMap(series -> series.fields().stream()).toList();
        List<String> groups = all.stream().map(TuningField::group).distinct().toList();
        return all.stream()
                .sorted(Comparator.comparing(field -> groups.indexOf(field.group())))
                .toList();
    }

    private static List<Series> units() {
        return table(
                "Unit",
                List.of(
                        new Column("mobility", 1, 5, "Cells that it moves in a turn."),
                        new Column("capture cost", 1, 20, "Plain strikes that take it from full health."),
                        new Column("value", 0, BYTE, "How much the other side's search wants it.")),
                row("Finance", 2, 3, 90),
                row("IP", 1, 2, 80),
                row("Comms", 3, 2, 50),
                row("Executive", 2, 3, 100),
                row("Military", 2, 4, 40),
                row("Acquisition", 2, 3, 40),
                row("Legal", 1, 4, 50),
                row("Engineering", 2, 3, 50),
                row("Security", 2, 4, 40));
    }

    private static List<Series> synergies() {
        return table(
                "Synergy",
                List.of(
                        new Column("defence", 0, 100, "Added to both units while they are paired and adjacent."),
                        new Column("mobility", 0, 2, "Added to both units while they are paired and adjacent."),
                        new Column("influence", 0, 2, "Added to both units while they are paired and adjacent.")),
                row("Finance Legal", 5, 1, 0),
                row("Executive Comms", 0, 0, 0),
                row("IP Engineering", 0, 1, 0),
                row("Finance Comms", 0, 0, 1));
    }

    private static List<Series> thresholds() {
        Column band = new Column("from", 1, BYTE, "The least damage that counts as this band of threat.");
        Column needed = new Column("reputation", 0, BYTE, "The reputation that unlocks it.");
        return List.of(
                column(
                        "Band",
                        "Threat bands",
                        band,
                        row("Low", 1),
                        row("Medium", 25),
                        row("High", 50),
                        row("Critical", 100)),
                column(
                        "Tool",
                        TOOLS,
                        needed,
                        row("Threat assessment", 0),
                        row("Lookahead", 5),
                        row("Pattern hints", 15),
                        row("Risk", 25),
                        row("Counter strategy", 35)),
                column(
                        "Class",
                        CLASSES,
                        needed,
                        row(ContractClass.PATTERN_RECOGNITION.label(), 0),
                        row(ContractClass.TACTICAL_ANALYSIS.label(), 5),
                        row(ContractClass.STRATEGIC_PLANNING.label(), 15),
                        row(ContractClass.ADVERSARIAL_WARGAME.label(), 25),
                        row(ContractClass.MASTERY_CHALLENGE.label(), 35),
                        row(ContractClass.TACTICAL_PUZZLE.label(), 0)));
    }

    /** Adaptive's four rows are the spec's weights. The studio's bots play Balanced. */
    private static List<Series> styles() {
        return table(
                "Style",
                List.of(
                        new Column("attack", 0, BYTE, "Percent of their gain at which it counts its own strikes."),
                        new Column("caution", 0, BYTE, "Percent of their gain at which it counts the other side's."),
                        new Column("fort", 0, BYTE, "Its gain for fortifying."),
                        new Column("pair", 0, BYTE, "Its gain for pairing two units."),
                        new Column("hunt", 0, 50, "Its gain for each step toward an enemy."),
                        new Column("retreat", 0, 50, "Its gain for each step that takes a wounded unit away.")),
                row("Balanced", 100, 100, 8, 10, 0, 0),
                row("Aggressive", 150, 60, 0, 4, 6, 0),
                row("Defensive", 25, 150, 40, 24, 0, 10),
                row("Versus guard", 100, 100, 0, 10, 1, 0),
                row("Versus attack", 80, 150, 12, 14, 0, 6),
                row("Versus encircling", 30, 200, 24, 20, 0, 10),
                row("Versus sacrifice", 180, 50, 0, 4, 6, 0),
                row("Consolidation", 35, 150, 3, 40, 0, 8),
                row("Expansion", 100, 80, 0, 6, 2, 0),
                row("Severance", 30, 20, 0, 4, 8, 0));
    }

    private static Series whims() {
        return column(
                "Level",
                SEARCH,
                new Column("whim", 0, BYTE, "The most that luck adds to the score of each move that it weighs."),
                row("Threat 1", 0),
                row("Threat 2", 56),
                row("Threat 3", 24),
                row("Threat 4", 18),
                row("Threat 5", 2));
    }

    private static Series widths() {
        int[][] standard = {{4, 1}, {4, 3, 1}, {6, 3, 2, 2, 1}, {10, 5, 3, 2, 1, 1, 1}};
        int plies = standard[standard.length - 1].length;
        List<TuningField> fields = new ArrayList<>();
        for (int level = 0; level < standard.length; level++) {
            String threat = "Threat " + (level + 2);
            int[] widths = Arrays.copyOf(standard[level], plies);
            for (int ply = 0; ply < plies; ply++) {
                fields.add(field(
                        threat + " search",
                        threat + " ply " + (ply + 1),
                        widths[ply],
                        ply < 2 ? 1 : 0,
                        12,
                        "Moves tried at this depth. The search stops at the first 0."));
            }
        }
        return new Series("search-width", fields);
    }

    private static List<Series> table(String name, List<Column> columns, Row... rows) {
        List<Series> table = new ArrayList<>();
        for (int i = 0; i < columns.size(); i++) {
            int at = i;
            Column column = columns.get(i);
            Row[] cells = Arrays.stream(rows)
                    .map(row -> row(row.label(), row.values().get(at)))
                    .toArray(Row[]::new);
            table.add(column(name, name + " " + column.name(), column, cells));
        }
        return table;
    }

    private static Series column(String table, String group, Column column, Row... rows) {
        List<TuningField> fields = Arrays.stream(rows)
                .map(row -> field(
                        group,
                        row.label() + " " + column.name(),
                        row.values().get(0),
                        column.min(),
                        column.max(),
                        column.help()))
                .toList();
        return new Series(key(table + " " + column.name()), fields);
    }

    private static Row row(String label, Integer... values) {
        return new Row(label, List.of(values));
    }

    private static TuningField field(String group, String label, int standard, int min, int max, String help) {
        return new TuningField(key(label), group, label, standard, min, max, help);
    }

    private static String key(String label) {
        return label.toLowerCase(Locale.ROOT).replace(' ', '-');
    }
}
