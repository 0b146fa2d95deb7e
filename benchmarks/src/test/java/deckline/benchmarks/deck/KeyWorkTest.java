package deckline.benchmarks.deck;

import static org.assertj.core.api.Assertions.assertThat;

import deckline.benchmarks.Timings;
import deckline.content.asset.Project;
import deckline.content.project.Starter;
import deckline.exporters.cart.BuiltCart;
import deckline.exporters.cart.CartBuilder;
import org.junit.jupiter.api.Test;

/** The deck's times are counted here, and not clocked, so they are the same on any machine. */
class KeyWorkTest {
    @Test
    void iceBreakersKeysKeepUnderTheMakersCeiling() {
        Project project = Starter.project();
        BuiltCart cart = new CartBuilder().build(project, "ice-breaker");

        double[] keys = Session.of(project, "ice-breaker").stream()
                .filter(Session::saved)
                .flatMap(session -> Sample.play(cart, project.profile(), session).stream())
                .filter(sample -> !sample.newScreen())
                .mapToDouble(sample -> sample.cost().millis())
                .toArray();

        assertThat(keys).hasSizeGreaterThan(1000);
        assertThat(Timings.percentile(95, keys)).isLessThan(10);
    }
}
