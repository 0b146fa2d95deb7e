package deckline.studio.window.settings;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.geometry.Rectangle2D;
import org.junit.jupiter.api.Test;

class PlacementTest {
    private static final Rectangle2D LAPTOP = new Rectangle2D(0, 0, 1280, 800);
    private static final Rectangle2D MONITOR = new Rectangle2D(1280, 0, 1920, 1080);
    private static final Rectangle2D ON_THE_MONITOR = new Rectangle2D(1400, 40, 1600, 1000);

    @Test
    void aWindowGoesBackToItsMonitor() {
        assertThat(Placement.onScreen(ON_THE_MONITOR, List.of(LAPTOP, MONITOR))).isEqualTo(ON_THE_MONITOR);
    }

    @Test
    void aWindowWhoseMonitorHasGoneIsFittedToTheMainScreen() {
        assertThat(Placement.onScreen(ON_THE_MONITOR, List.of(LAPTOP))).isEqualTo(LAPTOP);
    }

    @Test
    void aWindowWhoseTitleBarIsOutOfReachIsCentred() {
        assertThat(Placement.onScreen(new Rectangle2D(50, -300, 1000, 600), List.of(LAPTOP)))
                .isEqualTo(new Rectangle2D(140, 100, 1000, 600));
    }
}
