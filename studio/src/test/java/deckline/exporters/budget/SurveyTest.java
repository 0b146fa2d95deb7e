package deckline.exporters.budget;

import static org.assertj.core.api.Assertions.assertThat;

import deckline.content.asset.Problem;
import deckline.content.asset.Project;
import deckline.content.asset.ProjectSettings;
import deckline.content.cart.Cart;
import deckline.content.json.Records;
import deckline.content.project.Starter;
import deckline.exporters.cart.CartBuilder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SurveyTest {
    private static final CartBuilder BUILDER = new CartBuilder();
    private static final Project STARTER = Starter.project();
    private static final String ICE = "ice-breaker";

    private static Budget survey(Project project, String cart) {
        return Survey.of(BUILDER, project, BUILDER.build(project, cart), false);
    }

    /** The starter project, on a deck that leaves a cart this many objects. */
    private static Project withRoomFor(long objects) {
        int arena = STARTER.profile().memory().arenaObjects()
                - STARTER.profile().memory().cartObjects()
                + (int) objects;
        return STARTER.with(
                ProjectSettings.REF, Records.with(STARTER.settings(), "/device/memory/arenaObjects", arena));
    }

    @ParameterizedTest
    @ValueSource(strings = {ICE, "takezo"})
    void aStarterCartFitsWithItsMargins(String cart) {
        Budget budget = survey(STARTER, cart);

        assertThat(budget.problems()).isEmpty();
        assertThat(budget.arena().used()).isBetween(4000L, 9071L);
        assertThat(budget.missions())
                .extracting(Budget.Share::name)
                .isEqualTo(STARTER.get(Cart.class, cart).missions());
        assertThat(budget.parts()).extracting(Budget.Share::name).contains("missions", "sound", "grammar");
    }

    @Test
    void aThinMarginIsAWarningThatSaysWhatToCut() {
        long needed = survey(STARTER, ICE).arena().used();

        Budget budget = survey(withRoomFor(needed + 300), ICE);

        assertThat(budget.fits()).isTrue();
        assertThat(budget.problems())
                .first()
                .extracting(Problem::message)
                .asString()
                .contains("thin margin", "To make room");
    }

    @Test
    void aCartThatFillsTheArenaDoesNotFit() {
        Budget budget = survey(withRoomFor(5000), ICE);

        assertThat(budget.fits()).isFalse();
        assertThat(budget.problems().get(0).message()).contains("would stop on the deck", "filled the arena");
    }
}
