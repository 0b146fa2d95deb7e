package deckline.benchmarks.budget;

import static org.assertj.core.api.Assertions.assertThat;

import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.json.Records;
import deckline.content.project.Starter;
import deckline.engine.deck.Deck;
import deckline.engine.deck.DeckListener;
import deckline.engine.deck.Engine;
import deckline.engine.deck.Input;
import deckline.engine.deck.Launch;
import deckline.exporters.budget.Budget;
import deckline.exporters.budget.Explorer;
import deckline.exporters.cart.CartBuilder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The short version of the benchmark. */
class FullCartTest {
    private static final CartBuilder BUILDER = new CartBuilder();

    @Test
    void readingTheLongestAccessCodeStaysWithinTheBudgetOfManyMissions() {
        FullCart many = new FullCart(BUILDER, "ice-breaker", Starter.project()).withCopies(200);
        Deck deck = new Deck(
                many.built().container(),
                many.project().profile(),
                Launch.DEFAULT,
                Engine.METERED,
                new DeckListener() {});
        deck.boot();

        deck.play(Input.parse("sys " + "pad-1 ".repeat(72) + "eval"));

        assertThat(deck.frame().toString()).contains("That is not a code for this cart.");
        assertThat(deck.lastCost().blobBytes())
                .isLessThanOrEqualTo(many.budget().blobs().used());
    }

    @ParameterizedTest
    @ValueSource(strings = {"ice-breaker", "takezo"})
    void aCartFilledToTheLimitNeverPassesItsBudget(String id) {
        Cart cart = Starter.project().get(Cart.class, id);
        Project opening = Starter.project()
                .with(id, Records.with(cart, "/missions", cart.missions().subList(0, 4)));
        FullCart full = FullCart.of(BUILDER, opening, id, 2);
        Budget budget = full.budget();
        assertThat(budget.fits()).isTrue();
        assertThat(budget.arena().left()).isLessThan(FullCart.OBJECTS_A_NOTE);

        Explorer explorer =
                new Explorer(full.project(), full.built(), full.project().profile(), 2, stopper -> {});
        explorer.play(1000);

        assertThat(explorer.crash()).isEmpty();
        assertThat((long) explorer.peak().objects())
                .isBetween(2L * budget.arena().used() / 3, budget.arena().used());
        assertThat((long) explorer.peak().stack())
                .isLessThanOrEqualTo(budget.stack().used());
        assertThat(explorer.peak().blobBytes())
                .isLessThanOrEqualTo(budget.blobs().used());
    }
}
