package deckline.exporters.campaign;

import static deckline.exporters.campaign.Player.BUILDER;
import static deckline.exporters.campaign.Player.CART;
import static deckline.exporters.campaign.Player.STARTER;
import static org.assertj.core.api.Assertions.assertThat;

import deckline.content.asset.Project;
import deckline.content.campaign.Campaign;
import deckline.content.campaign.Campaign.Node;
import deckline.content.campaign.Campaign.Page;
import deckline.content.campaign.Outcome;
import deckline.content.cart.Cart;
import deckline.content.json.Records;
import deckline.content.picture.Picture;
import deckline.content.picture.Sheet;
import deckline.engine.deck.Launch;
import deckline.exporters.budget.Budget;
import deckline.exporters.budget.Survey;
import deckline.exporters.cart.BuiltCart;
import deckline.linker.Data;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Times here are the deck's estimate, which is counted and not clocked. */
class LargeCampaignTest {
    private static final int MISSIONS = 40;
    private static final int PICTURES = 20;

    /** The starter's cart with 40 missions in a line, a full page before each, and 20 whole screens of dither. */
    static Project large(String game) {
        Cart starter = STARTER.get(Cart.class, game);
        Project project = STARTER;
        Random random = new Random(1);
        for (int i = 0; i < PICTURES; i++) {
            Sheet sheet = new Sheet(Picture.WIDEST, Picture.TALLEST);
            for (int half = 0; half < 2 * Picture.WIDEST * Picture.TALLEST; half++) {
                sheet.setHalf(half % Picture.WIDEST, half / Picture.WIDEST, random.nextBoolean());
            }
            project = project.with("art-" + i, sheet.picture("Art"));
        }
        List<Node> nodes = new ArrayList<>();
        for (int i = 0; i < MISSIONS; i++) {
            String copied = starter.missions().get(i % starter.missions().size());
            project = project.with("job-" + i, STARTER.get(starter.mission(copied)));
            nodes.add(Player.mission(
                    "job-" + i,
                    i == 0 ? List.of() : Player.after("job-" + (i - 1), Outcome.WIN),
                    new Page(
                            null,
                            "Chapter " + i,
                            "The tide came in over the line. ".repeat(20),
                            "art-" + i % PICTURES)));
        }
        Cart cart =
                Records.with(starter, "/missions", nodes.stream().map(Node::id).toList());
        return project.with(CART, Records.with(cart, "/campaign", CART)).with(CART, new Campaign("Large", game, nodes));
    }

    private static double kilobytes(BuiltCart built) {
        return built.data().values().stream().mapToInt(Data::size).sum() / 1024.0;
    }

    @ParameterizedTest
    @ValueSource(strings = {"ice-breaker", "takezo"})
    void itFitsKeepsItsScreensQuickAndAddsToTheStartOnlyWhatTheBudgetShows(String game) {
        Project project = large(game);
        BuiltCart built = BUILDER.build(project, CART);
        Player player = Player.of(project, Launch.DEFAULT);
        double added = player.deck().lastCost().millis()
                - Player.of(STARTER.with(CART, STARTER.get(Cart.class, game)), Launch.DEFAULT)
                        .deck()
                        .lastCost()
                        .millis();
        double more = kilobytes(built) - kilobytes(BUILDER.build(STARTER, game));

        Budget budget = Survey.of(BUILDER, project, built, false);

        assertThat(budget.fits()).isTrue();
        assertThat(added / more).isLessThan(5);
        assertThat(budget.parts())
                .filteredOn(part -> part.name().equals("story"))
                .singleElement()
                .satisfies(story -> assertThat(story.startMillis()).isBetween(0.7 * added, 1.1 * added));
        assertThat(player.press("eval").screen()).contains("The tide came in");
        assertThat(player.deck().lastCost().millis()).isLessThan(150);
    }
}
