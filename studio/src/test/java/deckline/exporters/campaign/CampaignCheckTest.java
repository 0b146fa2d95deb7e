package deckline.exporters.campaign;

import static deckline.exporters.campaign.Player.BUILDER;
import static deckline.exporters.campaign.Player.CART;
import static deckline.exporters.campaign.Player.STARTER;
import static deckline.exporters.campaign.Player.after;
import static deckline.exporters.campaign.Player.ending;
import static deckline.exporters.campaign.Player.mission;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import deckline.content.asset.AssetRef;
import deckline.content.asset.Problem;
import deckline.content.asset.Project;
import deckline.content.asset.Validation;
import deckline.content.campaign.Campaign;
import deckline.content.campaign.Campaign.Link;
import deckline.content.campaign.Campaign.Node;
import deckline.content.campaign.Outcome;
import deckline.content.cart.Cargo;
import deckline.content.cart.Cart;
import deckline.content.cart.Game;
import deckline.content.history.Edit;
import deckline.content.json.Records;
import deckline.exporters.check.Checker;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class CampaignCheckTest {
    private static final AssetRef OWN = AssetRef.of(Campaign.class, CART);
    private static final List<String> CHAINS = List.of("first-lesson", "night-shift", "red-tape");

    private static List<Problem> check(Project project) {
        Project alone = project;
        for (String other : STARTER.all(Cart.class).keySet()) {
            alone = alone.without(AssetRef.of(Cart.class, other));
        }
        return new CampaignCheck().run(new Checker(BUILDER).begin(alone, false)).problems();
    }

    @Test
    void aCircleIsAnErrorAtItsOwnNodesUnlessThereIsAWayIn() {
        Node second = mission(
                "night-shift", List.of(new Link("first-lesson", Outcome.WIN), new Link("red-tape", Outcome.WIN)));
        Node third = mission("red-tape", after("night-shift", Outcome.WIN));
        Node end = ending("End", new Link("red-tape", Outcome.WIN));

        assertThat(Validation.of(Player.project("ice-breaker", CHAINS, second, third, end), OWN))
                .extracting(Problem::isError, Problem::pointer)
                .containsExactly(tuple(true, "/nodes/0"), tuple(true, "/nodes/1"));
        assertThat(Validation.of(
                        Player.project("ice-breaker", CHAINS, Records.with(second, "/atLeast", 1), third, end), OWN))
                .isEmpty();
    }

    @Test
    void reputationMustBeEarnedByMissionsThatCanComeFirst() {
        Node third = mission("red-tape", List.of());

        assertThat(check(Player.project("ice-breaker", CHAINS, Records.with(third, "/reputation", 2))))
                .isEmpty();
        assertThat(check(Player.project("ice-breaker", CHAINS, Records.with(third, "/reputation", 3))))
                .singleElement()
                .asString()
                .contains("\"red-tape\" cannot be reached", "needs reputation 3", "earns 2");
    }

    @Test
    void aGamesOwnLockCountsToo() {
        assertThat(check(Player.project(
                        "takezo",
                        List.of("three-stones", "proxy-fight", "four-walls"),
                        mission("four-walls", after("proxy-fight", Outcome.WIN)))))
                .singleElement()
                .asString()
                .contains("\"proxy-fight\" cannot be reached", "needs reputation 5");
    }

    /** Cold Storage needs several breakers, and here each costs nearly all that a new deck has. */
    @Test
    void aLoadoutMustBePaidForByTheMissionsBeforeIt() {
        Map<String, Integer> prices = new HashMap<>();
        Game.stock("ice-breaker").figures().keys("breaker").forEach(breaker -> prices.put(breaker + "-price", 999));
        Project project = Player.project(
                "ice-breaker",
                List.of("first-lesson", "cold-storage"),
                mission("cold-storage", after("first-lesson", Outcome.WIN)));
        Cart cart = Records.with(project.get(Cart.class, CART), "/tuning", prices);
        AssetRef first = cart.mission("first-lesson");
        Project dear = project.with(CART, cart);

        assertThat(check(dear.with(first, Records.with(dear.get(first), "/payout", 50))))
                .singleElement()
                .asString()
                .contains("\"cold-storage\" cannot be afforded", "1,050 credits");
        assertThat(check(dear.with(first, Records.with(dear.get(first), "/payout", 30_000))))
                .isEmpty();
    }

    @Test
    void aMissionThatLeavesTheCartIsPassedOverAndOneThatIsDeletedOrRenamedLeavesNoHole() {
        Project project = Player.project(
                "ice-breaker",
                CHAINS,
                mission("night-shift", after("first-lesson", Outcome.PERFECT)),
                mission("red-tape", after("night-shift", Outcome.WIN)));
        Cart cart = project.get(Cart.class, CART);
        AssetRef second = cart.mission("night-shift");

        assertThat(check(project.with(CART, Records.with(cart, "/missions/1", null))))
                .singleElement()
                .asString()
                .contains("\"night-shift\" is not on the cart");
        assertThat(Cargo.unloaded(project, second).get(Campaign.class, CART).nodes())
                .containsExactly(mission("red-tape", after("first-lesson", Outcome.PERFECT)));
        assertThat(Validation.of(
                        project.with(Edit.rename(project, second, "late").assets()), OWN))
                .isEmpty();
    }
}
