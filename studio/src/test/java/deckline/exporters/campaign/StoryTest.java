package deckline.exporters.campaign;

import static deckline.exporters.campaign.Player.BUILDER;
import static deckline.exporters.campaign.Player.CART;
import static deckline.exporters.campaign.Player.STARTER;
import static deckline.exporters.campaign.Player.after;
import static deckline.exporters.campaign.Player.ending;
import static deckline.exporters.campaign.Player.mission;
import static deckline.exporters.campaign.Player.page;
import static deckline.exporters.campaign.Player.win;
import static org.assertj.core.api.Assertions.assertThat;

import deckline.content.asset.Project;
import deckline.content.campaign.Campaign;
import deckline.content.campaign.Campaign.Link;
import deckline.content.campaign.Campaign.Node;
import deckline.content.campaign.Outcome;
import deckline.content.cart.Cart;
import deckline.content.json.Records;
import deckline.content.project.NewGame;
import deckline.engine.deck.Launch;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A campaign, played on each game's real cart. */
class StoryTest {
    private static final String BOARD = "QUOTE story";

    /**
     * @param won the keys that win the first of the three missions perfectly, and go on towards the board
     * @param giveUp the keys from a mission's first screen towards the board
     */
    record Game(String id, List<String> missions, String won, String giveUp) {
        String first() {
            return missions.get(0);
        }

        /** The second mission waits for a win of the first, and the third, a secret, for a loss. */
        Project branching() {
            return Player.project(
                    id,
                    missions,
                    mission(
                            first(),
                            List.of(),
                            page(Outcome.WIN, "Well done."),
                            page(null, "Once upon a time."),
                            page(null, "And then."),
                            page(Outcome.FLAWED, "Only just."),
                            page(Outcome.LOSS, "Never mind.")),
                    mission(missions.get(1), after(first(), Outcome.WIN), page(null, "The high road.")),
                    Records.with(
                            mission(missions.get(2), after(first(), Outcome.LOSS), page(null, "The low road.")),
                            "/secret",
                            true),
                    ending("A spotless end.", new Link(first(), Outcome.PERFECT)),
                    ending("A muddy end.", new Link(first(), Outcome.FLAWED)));
        }

        @Override
        public String toString() {
            return id;
        }
    }

    static Stream<Game> games() {
        return Stream.of(
                new Game(
                        "ice-breaker",
                        List.of("first-lesson", "night-shift", "red-tape"),
                        win("first-lesson") + "eval",
                        "eval back eval eval"),
                new Game(
                        "takezo",
                        List.of("three-stones", "the-corner", "four-walls"),
                        win("three-stones") + "cdr",
                        "back eval"),
                new Game(
                        "tail-call",
                        List.of("first-atom", "last-in", "loose-end"),
                        " pad-6 pad-8 pad-8 pad-2 " + "pad-6 ".repeat(5) + "eval",
                        "back"));
    }

    @ParameterizedTest
    @MethodSource("games")
    void aWinTellsItsPagesAndItsEndingOnceAndOpensItsBranch(Game game) {
        Player player = Player.of(game.branching(), Launch.DEFAULT);
        assertThat(player.press("cdr eval").screen()).contains(BOARD, "□ A win in");
        assertThat(player.press("cdr cdr eval").screen()).contains("Once upon a time.");
        assertThat(player.press("eval swap").screen()).contains("And then.");
        assertThat(player.press("car").screen()).contains("Once upon a time.");

        assertThat(player.press("back" + game.won()).screen()).contains("Well done.");
        assertThat(player.press("eval").screen()).contains("A spotless end.", "THE END");
        assertThat(player.press("eval").screen()).contains(BOARD);

        assertThat(player.press("cdr eval").screen()).contains(BOARD, "The story has not come this way.");
        assertThat(player.press("swap cdr cdr eval" + game.won()).screen()).contains(BOARD);
        assertThat(player.press("eval").screen()).contains("The high road.");
    }

    @ParameterizedTest
    @MethodSource("games")
    void aLossOpensItsOwnBranchAndQuoteTellsAgainWhatWasEarned(Game game) {
        Player player = Player.of(game.branching(), Launch.DEFAULT);
        assertThat(player.press("eval back " + game.giveUp()).screen()).contains("Never mind.");

        assertThat(player.press("eval quote").screen()).contains("Once upon a time.");
        assertThat(player.press("eval eval").screen()).contains("Never mind.");
        assertThat(player.press("eval cdr eval").screen()).contains("□ A win in");
        assertThat(player.press("cdr eval").screen()).contains("The low road.");
    }

    @ParameterizedTest
    @MethodSource("games")
    void aContractTellsNoStoryButItsWinCounts(Game game) {
        Player player = Player.of(game.branching(), Launch.DEFAULT.withMission(1));

        assertThat(player.press(game.won()).screen()).contains(BOARD);
        assertThat(player.deck().result()).isPresent();
        assertThat(player.press("eval").screen()).contains("The high road.");
    }

    @ParameterizedTest
    @MethodSource("games")
    void progressOutlastsANewCampaignAndMissionsThatAreAddedAndReordered(Game game) {
        Player before = Player.of(Player.project(game.id(), game.missions().subList(0, 2)), Launch.DEFAULT);
        assertThat(before.press("eval" + game.won()).screen()).doesNotContain(BOARD);
        String added = game.missions().get(2);
        Project later = Player.project(
                game.id(),
                List.of(added, game.missions().get(1), game.first()),
                mission(game.first(), after(added, Outcome.WIN), page(null, "Still open.")),
                Records.with(
                        mission(game.missions().get(1), after(game.first(), Outcome.PERFECT), page(null, "Earned.")),
                        "/reputation",
                        1));

        assertThat(Player.of(later, before.later()).press("cdr eval").screen()).contains("Earned.");
        assertThat(Player.of(later, before.later()).press("cdr cdr quote").screen())
                .contains("Still open.");
        assertThat(Player.of(later, Launch.DEFAULT).press("cdr eval").screen()).contains("□ Reach reputation 1");
    }

    @Test
    void aGameWithNoMissionsHasAnOpeningAndAnEnding() {
        Project project = NewGame.add(Project.empty(), CART, "Own");
        Cart cart = Records.with(project.get(Cart.class, CART), "/tuning/packets", 1);
        Project told = project.with(CART, Records.with(cart, "/campaign", CART))
                .with(
                        CART,
                        new Campaign(
                                "Own",
                                CART,
                                List.of(
                                        mission(CART, List.of(), page(null, "Launch.")),
                                        ending("Home.", new Link(CART, Outcome.WIN)))));
        Player player = Player.of(told, Launch.DEFAULT);
        assertThat(player.screen()).contains("Launch.");

        String sweep = ("pad-6 ".repeat(14) + "pad-8 " + "pad-4 ".repeat(14) + "pad-8 ").repeat(5);
        assertThat(player.press("eval " + sweep + "eval").screen()).contains("Home.");
        assertThat(player.press("eval").screen()).contains("PACKETS 0");
    }

    @Test
    void aLongPageGoesOnToMoreScreensAndLosesNoWord() {
        List<String> words =
                IntStream.range(0, 900).mapToObj(n -> "w" + n + "\")").toList();
        String text = words.stream()
                .map(word -> word + (word.endsWith("77\")") ? "\r\n\r\n" : " "))
                .collect(Collectors.joining());
        Player player = Player.of(
                Player.project("tail-call", List.of("first-atom"), mission("first-atom", List.of(), page(null, text))),
                Launch.DEFAULT);
        StringBuilder read = new StringBuilder();
        while (player.press("eval").screen().contains("EVAL next")) {
            read.append(player.screen());
        }

        assertThat(Pattern.compile("w\\d+\"\\)").matcher(read).results().map(MatchResult::group))
                .isEqualTo(words);
    }

    @ParameterizedTest
    @MethodSource("games")
    void theDeckStartsAtAnyPageWithTheWayThereWon(Game game) {
        Project project = STARTER.with(CART, STARTER.get(Cart.class, game.id()));
        Cart cart = project.get(Cart.class, CART);
        List<Node> nodes =
                project.get(Campaign.class, String.valueOf(cart.campaign())).nodes();
        Node end = nodes.get(nodes.size() - 1);

        Player player = Player.of(
                project, StartingPoints.of(BUILDER, project, cart).orElseThrow().atPage(Launch.DEFAULT, end, 0));

        assertThat(player.screen()).contains(end.pages().get(0).text().substring(0, 20), "THE END");
        assertThat(player.press("eval").screen()).contains(BOARD);
    }
}
