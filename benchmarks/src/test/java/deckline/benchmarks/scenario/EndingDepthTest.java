package deckline.benchmarks.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.json.Records;
import deckline.content.project.Starter;
import deckline.engine.deck.Deck;
import deckline.engine.deck.Input;
import deckline.engine.deck.Launch;
import deckline.exporters.budget.Budget;
import deckline.exporters.budget.Survey;
import deckline.exporters.cart.BuiltCart;
import deckline.exporters.cart.CartBuilder;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The root stack is deepest where the opponent looks for an ending and both sides have a pair that acts twice. */
class EndingDepthTest {
    private static final CartBuilder BUILDER = new CartBuilder();

    @ParameterizedTest
    @ValueSource(ints = {53, 70, 184})
    void itStaysWithinTheBudgetAndWellWithinTheDeck(int seed) {
        Cart cart = Records.with(Starter.project().get(Cart.class, "takezo"), "/campaign", null);
        Project project = Starter.project()
                .with("takezo", Records.with(cart, "/missions", List.of("crowded")))
                .with("crowded", CrowdedBoards.of(new Random(seed * 0x9E3779B97F4A7C15L)));
        BuiltCart built = BUILDER.build(project, "takezo");
        Budget budget = Survey.of(BUILDER, project, built, false);
        Deck deck = Deck.start(
                built.container(),
                project.profile(),
                Launch.DEFAULT.withMission(1).withReputation(99));

        for (Input key : Input.parse("cdr info info info info info info nil pad-0 eval pad-0 eval pad-0 eval")) {
            deck.play(key);
            assertThat((long) deck.lastCost().stack())
                    .isLessThanOrEqualTo(budget.stack().used());
        }
        assertThat(budget.stack().used()).isLessThanOrEqualTo(budget.stack().comfortable());
    }
}
