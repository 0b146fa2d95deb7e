package deckline.content.grammar;

import deckline.content.asset.DeckText;
import deckline.content.event.Condition;
import deckline.content.json.Default;
import deckline.content.json.Help;
import deckline.content.json.Range;
import deckline.engine.cipher.Affect;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Authored lines, said in place of the grammar's when the game raises the event of that name. */
public record Moment(
        @DeckText @Help("The lines, in order. The OLED shows the last two. {name} stands for a value or a pool.")
        List<String> lines,

        @Help("If any is given, the moment is remembered as an event. An anomalous one holds its first line longer.")
        List<Affect> affects,

        @Default("0") @Range(min = 0, max = Moment.MAX_SILENCE) @Help("How many ticks stay silent after the lines.")
        int silence,

        @Default("0")
        @Range(min = 0, max = Moment.MAX_REST)
        @Help("After the lines are said, the event passes this many times before they, or their variants, are again.")
        int rest,

        @Help("Other lines for the same event, which take turns with these or have conditions of their own.")
        List<Variant> variants) {
    public static final int MAX_LINES = 4;
    public static final int MAX_SILENCE = 16;
    public static final int MAX_REST = 255;
    public static final int MAX_VARIANTS = 64;
    public static final Moment NONE = new Moment(List.of(), List.of(), 0);

    public record Variant(
            @DeckText @Help("The lines, in order.") List<String> lines,

            @Help("Conditions on the game's values, all of which must hold.")
            List<Condition> when,

            @Help("The id of the only mission in which they are said.") @Nullable
            String mission) {
        public Variant {
            lines = List.copyOf(lines);
            when = List.copyOf(when);
        }

        public static Variant of(List<String> lines) {
            return new Variant(lines, List.of(), null);
        }

        /** Lower is tried first: one mission's lines, then those with conditions, then the rest. */
        private int rank() {
            return (mission == null ? 2 : 0) + (when.isEmpty() ? 1 : 0);
        }
    }

    /**
     * The lines that take turns under one set of conditions.
     *
     * @param turns each by the pointer of its lines within the moment
     */
    public record Group(List<Condition> when, @Nullable String mission, Map<String, List<String>> turns) {}

    public Moment {
        lines = List.copyOf(lines);
        affects = List.copyOf(affects);
        variants = List.copyOf(variants);
    }

    public Moment(List<String> lines, List<Affect> affects, int silence) {
        this(lines, affects, silence, 0, List.of());
    }

    /** The moment's own lines and then its variants, each by its pointer within the moment. */
    public Map<String, Variant> takes() {
        Map<String, Variant> takes = new LinkedHashMap<>(Map.of("", Variant.of(lines)));
        for (int index = 0; index < variants.size(); index++) {
            takes.put("/variants/" + index, variants.get(index));
        }
        return takes;
    }

    /** In the order in which they are tried. With variants, a moment's own lines count only if it has some. */
    public List<Group> groups() {
        Map<Variant, Group> groups = new LinkedHashMap<>();
        takes().entrySet().stream()
                .filter(take -> !take.getKey().isEmpty() || !lines.isEmpty() || variants.isEmpty())
                .limit(MAX_VARIANTS + 1)
                .sorted(Comparator.comparingInt(take -> take.getValue().rank()))
                .forEach(take -> {
                    Variant variant = take.getValue();
                    groups.computeIfAbsent(
                                    new Variant(List.of(), variant.when(), variant.mission()),
                                    terms -> new Group(terms.when(), terms.mission(), new LinkedHashMap<>()))
                            .turns()
                            .put(take.getKey() + "/lines", variant.lines());
                });
        return List.copyOf(groups.values());
    }

    /** Its own lines, or if it has none those of its first variant. */
    public List<String> firstLines() {
        return lines.isEmpty() && !variants.isEmpty() ? variants.get(0).lines() : lines;
    }

    /** With each of its lines, and each of its variants', changed. */
    public Moment reworded(UnaryOperator<String> change) {
        return new Moment(
                lines.stream().map(change).toList(),
                affects,
                silence,
                rest,
                variants.stream()
                        .map(old -> new Variant(old.lines().stream().map(change).toList(), old.when(), old.mission()))
                        .toList());
    }
}
