package deckline.games.icebreaker.editor;

import static org.assertj.core.api.Assertions.assertThat;

import deckline.games.icebreaker.chain.Zone;
import java.util.List;
import org.junit.jupiter.api.Test;

class RingsTest {
    private static final Zone JUNK = Zone.of("junk");
    private static final Zone BLACK = Zone.of("black");
    private static final Zone RED = Zone.of("red");
    private static final List<Zone> RING = List.of(RED.withWatch(2), JUNK, BLACK, JUNK);

    @Test
    void aWatchFollowsItsZoneRoundTheRing() {
        assertThat(Rings.moved(RING, 2, 0)).containsExactly(BLACK, RED.withWatch(0), JUNK, JUNK);
    }

    @Test
    void aWatchComesHomeWhenItsZoneIsDeleted() {
        assertThat(Rings.without(RING, List.of(2))).containsExactly(RED, JUNK, JUNK);
        assertThat(Rings.without(RING, List.of(1))).containsExactly(RED.withWatch(1), BLACK, JUNK);
    }

    @Test
    void aCopyWatchesWhatItsOriginalDoesUnlessThatIsNotInTheRing() {
        assertThat(Rings.inserted(RING, 1, List.of(RING.get(0), JUNK.withWatch(5))))
                .containsExactly(RED.withWatch(4), RED.withWatch(4), JUNK, JUNK, BLACK, JUNK);
    }
}
