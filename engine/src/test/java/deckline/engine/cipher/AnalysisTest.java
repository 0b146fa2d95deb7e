package deckline.engine.cipher;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import deckline.engine.profile.Cipher;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class AnalysisTest {
    private static final List<String> TEXTS =
            List.of("", " ", "a", "t", "he ", "the", " and ", "so", ".", "x y z ", "long-long-word");

    private static ModeAnalysis observe(String grammar) {
        return new Analysis(Blocks.of(grammar), Cipher.DEFAULT, Beat.IDLE).mode(Mode.OBSERVE);
    }

    @Property(seed = "5", tries = 150)
    void everyFigureEqualsThatOfListingAllDerivations(@ForAll long seed) {
        Block block = randomBlock(new Random(seed));
        Map<String, Double> lines = new HashMap<>();
        listed(block, "mode-observe").forEach((text, chance) -> lines.merge(text.stripTrailing(), chance, Double::sum));
        ModeAnalysis figures = new Analysis(block, Cipher.DEFAULT, Beat.IDLE).mode(Mode.OBSERVE);

        assertThat(figures.clipChance())
                .isCloseTo(chance(lines, text -> !silenced(text) && text.length() > 32), within(1e-9));
        assertThat(figures.silenceChance()).isCloseTo(chance(lines, AnalysisTest::silenced), within(1e-9));
        assertThat(lines).containsKey(figures.longest());
        assertThat(lines.keySet())
                .allMatch(text -> text.length() <= figures.longest().length());
        lines.remove("");
        assertThat(figures.lineCount()).isEqualTo(lines.size());
        for (int index = 0; index < lines.size(); index += 1 + lines.size() / 40) {
            ModeAnalysis.Line line = figures.line(BigInteger.valueOf(index));
            assertThat(line.chance()).isCloseTo(Objects.requireNonNull(lines.remove(line.text())), within(1e-12));
        }
    }

    @Test
    void aMillionMillionLinesAreCountedAndAnyOneCanBeNamed() {
        ModeAnalysis figures =
                observe("(:d \"0\" \"1\" \"2\" \"3\" \"4\" \"5\" \"6\" \"7\" \"8\" \"9\") (:mode-observe (1"
                        + " (:d)".repeat(12) + "))");
        assertThat(figures.lineCount()).isEqualTo(1_000_000_000_000L);
        assertThat(figures.line(BigInteger.valueOf(8_600_000_086L)).text()).isEqualTo("008600000086");
        assertThat(figures.line("008600000086").chance()).isCloseTo(1e-12, within(1e-20));
    }

    @Test
    void recursionGetsABoundThatHoldsTheTrueFigure() {
        ModeAnalysis figures = observe("(:mode-observe (1 \"x\") (9 \"x\" (:mode-observe)))");
        assertThat(figures.precision()).isEqualTo(ModeAnalysis.Precision.AT_LEAST);
        assertThat(figures.unaccounted()).isCloseTo(Math.pow(0.9, figures.depth()), within(1e-9));
        assertThat(Math.pow(0.9, 32))
                .isBetween(figures.clipChance(), figures.clipChance() + figures.unaccounted() + 1e-9);
    }

    @Test
    void linesTooTangledToTellApartGetAnUpperBound() {
        // The 25th letter from the end is an "a", which takes 2^25 states to recognise.
        ModeAnalysis figures = observe("(:l \"a\" \"b\") (:o \"a\" \"b\" \"\") (:mode-observe (1" + " (:o)".repeat(30)
                + " \"a\"" + " (:l)".repeat(24) + "))");
        assertThat(figures.precision()).isEqualTo(ModeAnalysis.Precision.AT_MOST);
        assertThat(figures.clipChance()).isBetween(0.99, 1.0);
    }

    @Test
    void anUndefinedSymbolCountsAsSilence() {
        assertThat(observe("(:mode-observe (1 \"x\") (3 (:missing)))").silenceChance())
                .isCloseTo(0.75, within(1e-12));
    }

    @Test
    void fiveLinesOrFewerFallSilentForGood() {
        Analysis analysis =
                new Analysis(Blocks.of("(:mode-drift \"a\" \"b\" \"c\" \"d\" \"e\")"), Cipher.DEFAULT, Beat.IDLE);
        assertThat(analysis.heard().orElseThrow().values()).hasSize(5).containsOnly(0.0);
    }

    private static Block randomBlock(Random random) {
        Map<String, List<Block.Choice>> productions = new LinkedHashMap<>();
        for (String name : List.of("p", "q", "mode-observe")) {
            List<String> earlier = List.copyOf(productions.keySet());
            Supplier<Item> item = () -> earlier.isEmpty() || random.nextBoolean()
                    ? new Item.Text(TEXTS.get(random.nextInt(TEXTS.size())))
                    : new Item.Ref(earlier.get(random.nextInt(earlier.size())));
            productions.put(
                    name,
                    Stream.generate(() -> new Block.Choice(
                                    1 + random.nextInt(4),
                                    Stream.generate(item)
                                            .limit(random.nextInt(5))
                                            .toList()))
                            .limit(3)
                            .toList());
        }
        return new Block(Map.of(), productions, Map.of(), Map.of(), Map.of());
    }

    private static Map<String, Double> listed(Block block, String symbol) {
        List<Block.Choice> choices = block.productions().getOrDefault(symbol, List.of());
        double total = choices.stream().mapToDouble(Block.Choice::weight).sum();
        Map<String, Double> all = new HashMap<>();
        for (Block.Choice choice : choices) {
            Map<String, Double> soFar = Map.of("", choice.weight() / total);
            for (Item item : choice.items()) {
                Map<String, Double> part = item instanceof Item.Ref ref
                        ? listed(block, ref.name())
                        : Map.of(((Item.Text) item).text(), 1.0);
                Map<String, Double> next = new HashMap<>();
                soFar.forEach((a, p) -> part.forEach((b, q) -> next.merge(a + b, p * q, Double::sum)));
                soFar = next;
            }
            soFar.forEach((text, chance) -> all.merge(text, chance, Double::sum));
        }
        return all;
    }

    /** The checks stated afresh, without the machine under test. */
    private static boolean silenced(String text) {
        List<String> words = List.of(text.split("[ .]+", -1));
        Stream<Boolean> failed = Stream.of(
                text.length() > 32,
                text.strip().split(" +", -1).length >= 8,
                words.stream().anyMatch(Wording.ARTICLES::contains),
                words.stream().anyMatch(Wording.CONNECTIVES::contains));
        return text.isEmpty() || failed.filter(each -> each).count() >= 3;
    }

    private static double chance(Map<String, Double> lines, Predicate<String> which) {
        return lines.entrySet().stream()
                .filter(line -> which.test(line.getKey()))
                .mapToDouble(Map.Entry::getValue)
                .sum();
    }
}
