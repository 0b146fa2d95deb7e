package deckline.exporters.words;

import static org.assertj.core.api.Assertions.assertThat;

import deckline.content.asset.Problem;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.game.Figures;
import deckline.content.project.Starter;
import deckline.engine.deck.Key;
import deckline.engine.display.CodePage;
import deckline.engine.display.Frame;
import deckline.engine.form.Form;
import deckline.engine.lisp.Lisp;
import deckline.exporters.cart.CartBuilder;
import deckline.linker.LinkedCode;
import deckline.linker.Target;
import deckline.linker.words.TextUse;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whole carts, reworded. */
class EveryWordTest {
    private static final Project STARTER = Starter.project();
    private static final CartBuilder BUILDER = new CartBuilder();
    private static final Pattern WORD = Pattern.compile("[A-Za-z]{2,}");
    private static final Pattern LETTER = Pattern.compile("\\{[^{}]*}|\\p{L}");
    private static final Pattern LITERAL = Pattern.compile("\"((?:[^\"\\\\]|\\\\.)*+)\"");

    private static final Set<String> KEYS =
            Stream.of(Key.values()).map(Key::name).collect(Collectors.toSet());

    /** The firmware's kinds of contract, and the keywords that nEmacs is given. */
    private static final List<String> NAMES = List.of(
            "PENETRATE EXTRACT SABOTAGE SURVEIL self adversary contracts reflection planning execution".split(" "));

    private static List<CartText> texts(String cart) {
        return new CartTexts(BUILDER, STARTER, cart).all();
    }

    private static Project reworded(List<CartText> texts, UnaryOperator<String> change) {
        return CartTexts.reworded(
                STARTER, texts.stream().collect(Collectors.toMap(text -> text, text -> change.apply(text.source()))));
    }

    private static LinkedCode code(String cart) {
        return BUILDER.code(STARTER.get(Cart.class, cart).rules(STARTER), STARTER.profile(), Target.UNPAGED);
    }

    /** Every line that the cart shows in the runs that the table uses. The firmware's two rows are left out. */
    private static Set<String> shown(Project project, String cart) {
        Set<String> shown = new HashSet<>();
        Onlooker onlooker = new Onlooker(BUILDER, project, cart);
        onlooker.runs()
                .forEach(run -> onlooker.watch(run.get(), (keys, lines) -> {
                    shown.addAll(lines.subList(1, Frame.ROWS - 1));
                    shown.addAll(lines.subList(Frame.ROWS, lines.size()));
                }));
        assertThat(onlooker.faults()).isEmpty();
        return shown;
    }

    private static Stream<String> words(String text) {
        return WORD.matcher(text).results().map(MatchResult::group);
    }

    @ParameterizedTest
    @ValueSource(strings = {"ice-breaker", "takezo", "tail-call"})
    void withEveryLetterReplacedNoStockWordIsShownButTheKeysNames(String cart) {
        Project project = reworded(
                texts(cart),
                text -> LETTER.matcher(text).replaceAll(found -> found.group().length() == 1 ? "é" : "$0"));

        Set<String> shown = shown(project, cart);

        assertThat(shown).filteredOn(line -> line.contains("ééé")).hasSizeGreaterThan(40);
        assertThat(shown.stream().flatMap(EveryWordTest::words).distinct().filter(word -> !KEYS.contains(word)))
                .isEmpty();
    }

    /** This covers the screens that no run reaches. */
    @ParameterizedTest
    @ValueSource(strings = {"ice-breaker", "takezo", "tail-call"})
    void theCodeHoldsNoWordsButNamesForTheFirmware(String cart) {
        Figures figures = STARTER.get(Cart.class, cart).rules(STARTER).figures();
        Set<String> names = new HashSet<>(NAMES);
        figures.definition().tables().keySet().forEach(table -> names.addAll(figures.keys(table)));

        assertThat(LITERAL.matcher(code(cart).code())
                        .results()
                        .map(found -> found.group(1))
                        .filter(text -> WORD.matcher(text).find())
                        .distinct())
                .allMatch(text -> names.contains(text) || KEYS.contains(text));
    }

    @ParameterizedTest
    @ValueSource(strings = {"ice-breaker", "takezo", "tail-call"})
    void theStartersOwnTextsAllFit(String cart) {
        assertThat(texts(cart).stream().flatMap(text -> text.problems(STARTER).stream()))
                .isEmpty();
    }

    private static String longer(String text) {
        StringBuilder longer = new StringBuilder(text);
        while (longer.length() < 1.3 * text.length()) {
            longer.append((longer.length() - text.length()) % 6 == 5 ? ' ' : 'é');
        }
        return longer.toString().strip();
    }

    @ParameterizedTest
    @ValueSource(strings = {"ice-breaker", "takezo", "tail-call"})
    void withTextsThirtyPercentLongerEachOneThatDoesNotFitIsReported(String cart) {
        List<CartText> texts = texts(cart);
        Project project = reworded(texts, EveryWordTest::longer);

        List<Problem> problems = WordsCheck.problems(BUILDER, project, cart);

        Map<Boolean, List<CartText>> reported = texts.stream()
                .collect(Collectors.partitioningBy(text -> problems.stream()
                        .anyMatch(problem -> problem.file().equals(text.asset().path())
                                && problem.pointer().equals(text.pointer()))));
        assertThat(problems)
                .isNotEmpty()
                .allMatch(problem -> !problem.isError() && problem.message().contains("will be cut"));
        assertThat(reported.get(true).stream()
                        .filter(CartText.OfGame.class::isInstance)
                        .map(CartText::key))
                .containsExactlyInAnyOrderElementsOf(cutOnTheDeck(project, cart));
        Project mended = CartTexts.reworded(
                project,
                Objects.requireNonNull(reported.get(true)).stream()
                        .collect(Collectors.toMap(text -> text, CartText::source)));
        assertThat(shown(mended, cart))
                .filteredOn(line -> line.matches(".*[\\p{L} ]\\.\\.([^.].*)?"))
                .isEmpty();
    }

    /** The keys of the game's texts that its Lisp does not give back whole. */
    private static Set<String> cutOnTheDeck(Project project, String cart) {
        LinkedCode code = code(cart);
        Map<String, String> words = project.get(Cart.class, cart).words();
        Lisp lisp = code.loadInto(Lisp.fast(BUILDER.compiled()));
        code.supply(lisp, code.words(words));
        Set<String> cut = new HashSet<>();
        for (int number = 0; number < code.shown().texts().size(); number++) {
            TextUse use = code.shown().texts().get(number);
            Form built =
                    Lisp.form(lisp.call(lisp.global(code.symbols().global("%wording")), number, "@", "@", "@", "@"));
            String whole = TextUse.PLACEHOLDER.matcher(use.wording(words)).replaceAll("@");
            if (!CodePage.decode(((Form.Str) built).text()).strip().equals(whole.strip())) {
                cut.add(use.key());
            }
        }
        return cut;
    }
}
