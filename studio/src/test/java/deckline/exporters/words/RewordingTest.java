package deckline.exporters.words;

import static org.assertj.core.api.Assertions.assertThat;

import deckline.content.asset.AssetRef;
import deckline.content.asset.Problem;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.json.Records;
import deckline.content.project.Starter;
import deckline.engine.container.Container;
import deckline.engine.deck.Deck;
import deckline.engine.deck.Input;
import deckline.engine.deck.Launch;
import deckline.exporters.cart.BuiltCart;
import deckline.exporters.cart.CartBuilder;
import deckline.linker.words.Space;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What a wording comes to on the metered deck. */
class RewordingTest {
    private static final Project STARTER = Starter.project();
    private static final CartBuilder BUILDER = new CartBuilder();
    private static final String ICE = "ice-breaker";

    private static Project edited(String cart, int mission, String pointer, String text) {
        AssetRef ref = STARTER.get(Cart.class, cart)
                .mission(STARTER.get(Cart.class, cart).missions().get(mission));
        return STARTER.with(ref, Records.with(STARTER.get(ref), pointer, text));
    }

    private static Project worded(Map<String, String> words) {
        return STARTER.with(ICE, Records.with(STARTER.get(Cart.class, ICE), "/words", words));
    }

    private static List<String> screen(Container cart, Launch launch, String keys) {
        Deck deck = Deck.start(cart, STARTER.profile(), launch);
        deck.play(Input.parse(keys));
        return deck.frame().text();
    }

    private static List<String> firstMission(Project project, String cart, String keys) {
        return screen(BUILDER.build(project, cart).container(), Launch.DEFAULT.withMission(1), keys);
    }

    @Test
    void placeholdersMayBeReorderedAndRepeatedWithTheSameLinkedCode() {
        Project project = worded(Map.of(
                "briefing.trace",
                "{trace} \"a\" \\ beat, to {limit}; {limit}! {not one}",
                "breaker.ghost.name",
                "WRAITH"));

        BuiltCart built = BUILDER.build(project, ICE);

        assertThat(built.symbols()).isSameAs(BUILDER.build(STARTER, ICE).symbols());
        assertThat(String.join("\n", firstMission(project, ICE, "cdr car")))
                .containsPattern("\\d \"a\" \\\\ beat, to 100; 100! \\{not one}")
                .contains("WRAITH: Drops the unit one state.");
    }

    @Test
    void aSentenceFollowsTheNameThatItMentionsUntilItIsRewordedItself() {
        assertThat(firstMission(STARTER, ICE, "")).anyMatch(line -> line.contains("Recon found no BLACK nodes."));
        assertThat(firstMission(worded(Map.of("class.black.name", "ABYSS $1")), ICE, ""))
                .anyMatch(line -> line.contains("Recon found no ABYSS $1 nodes."));
        assertThat(firstMission(worded(Map.of("class.black.name", "ABYSS", "briefing.no-black", "Calm.")), ICE, ""))
                .anyMatch(line -> line.contains("Calm."));
    }

    @Test
    void noStockTextKeepsTheOldNameOfAPiece() {
        for (String cart : List.of(ICE, "takezo")) {
            List<CartText.OfGame> texts = new CartTexts(BUILDER, STARTER, cart).ofGame();
            // The name of an empty zone is an everyday word.
            Map<CartText, String> renamed = texts.stream()
                    .filter(text -> text.key().endsWith(".name") && !text.key().equals("class.gone.name"))
                    .collect(Collectors.toMap(text -> text, text -> "Q"));
            Project project = CartTexts.reworded(STARTER, renamed);
            String oldNames = renamed.keySet().stream()
                    .map(CartText::source)
                    .collect(Collectors.joining("|", "(?i)\\b(", ")\\b"));

            assertThat(texts)
                    .allSatisfy(text ->
                            assertThat(text.wording(project)).as(text.key()).doesNotContainPattern(oldNames));
        }
    }

    @Test
    void aWordingThatIsTooLongLosesWordsAndKeepsItsValues() {
        Project project = worded(Map.of("briefing.trace", "word ".repeat(100_000) + "{limit} and {trace}"));

        assertThat(firstMission(project, ICE, "").get(28)).containsPattern("^ word .*\\.\\.100 and \\d +x4 a lock");
    }

    @Test
    void aKeyThatTheGameLacksIsAWarningAtItsPlace() {
        assertThat(WordsCheck.problems(BUILDER, worded(Map.of("turn.cutt", "Snip.")), ICE))
                .singleElement()
                .matches(problem -> !problem.isError()
                        && problem.pointer().equals("/words/turn.cutt")
                        && problem.message().endsWith("\"turn.cut\"?"));
    }

    @Test
    void aMissionsNameThatWillBeCutHasAWarningAtItsField() {
        assertThat(WordsCheck.problems(BUILDER, edited(ICE, 0, "/name", "Terminus: Dernière Marée"), ICE))
                .singleElement()
                .matches(problem -> problem.file().startsWith("chains/")
                        && problem.pointer().equals("/name"))
                .extracting(Problem::message)
                .asString()
                .startsWith(
                        "\"Terminus: Dernière Marée\" will be cut: it takes 95 columns of large lettering, and there is room for 68");
    }

    @Test
    void namesThatOnlyTheVoiceOrTheOledWouldCutAreWarnedOfToo() {
        Project project = edited(ICE, 0, "/systems/0/name", "IIIIIIIIIIIII");
        project = project.with(ICE, Records.with(project.get(Cart.class, ICE), "/name", "N".repeat(33)));

        assertThat(WordsCheck.problems(BUILDER, project, ICE))
                .extracting(problem -> problem.pointer() + problem.message().replaceFirst(".*:", ":"))
                .containsExactly(
                        "/name: it takes 33 characters, and there is room for 32",
                        "/systems/0/name: it takes 13 characters, and there is room for 12");
    }

    @Test
    void theLibrarysRoomForAMissionsNameAppliesToEveryKindOfMission() {
        assertThat(new CartTexts(BUILDER, STARTER, "takezo").measured())
                .filteredOn(text -> text.key().equals("scenario/sekigahara/name"))
                .flatExtracting(CartText.OfAsset::rooms)
                .extracting(Space::width)
                .contains(36);
    }

    private static List<Integer> rowsOf(List<String> screen, String... texts) {
        return Stream.of(texts)
                .map(text -> IntStream.range(0, screen.size())
                        .filter(row -> screen.get(row).contains(text))
                        .findFirst()
                        .orElse(-1))
                .toList();
    }

    @Test
    void aBriefingKeepsItsParagraphsAndGivesUpTheirEmptyLinesBeforeAnyWords() {
        assertThat(rowsOf(firstMission(edited(ICE, 0, "/briefing", "Alpha.\n\nOmega."), ICE, ""), "Alpha.", "Omega."))
                .containsExactly(9, 13);
        Project three = edited(ICE, 0, "/briefing", "Alpha.\r\n\r\nBeta.\n\n\nOmega.");
        assertThat(rowsOf(firstMission(three, ICE, ""), "Alpha.", "Beta.", "Omega."))
                .containsExactly(9, 11, 13);
        assertThat(WordsCheck.problems(BUILDER, three, ICE)).isEmpty();

        List<Integer> rows = rowsOf(
                firstMission(edited("takezo", 0, "/briefing", "Alpha.\n\nOmega."), "takezo", ""), "Alpha.", "Omega.");
        assertThat(rows.get(1) - rows.get(0)).isEqualTo(4);
    }

    @Test
    void aTextByItselfIsShownInAFrameRoundItsRoom() {
        Project project = worded(Map.of("zone.watches", "Sees {zone}"));
        CartText text = new CartTexts(BUILDER, project, ICE)
                .ofGame().stream()
                        .filter(each -> each.key().equals("zone.watches"))
                        .findFirst()
                        .orElseThrow();

        assertThat(screen(Container.read("specimen", Specimen.cart(project, text)), Launch.DEFAULT, ""))
                .anyMatch(row -> row.contains("│Sees 0   │"));
    }
}
