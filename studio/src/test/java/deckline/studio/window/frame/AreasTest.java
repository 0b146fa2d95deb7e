package deckline.studio.window.frame;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AreasTest {
    @ParameterizedTest
    @CsvSource({"1280, 1, 400", "1920, 1, 1052", "3840, 1, 1052", "1707, 1.5, 711", "1440, 2, 540", "1920, 2, 1052"})
    void theDeckStartsAtAWholeNumberOfPhysicalPixelsWhenThereIsRoom(double window, double scale, double deck) {
        assertThat(Areas.usualDeck(window, scale)).isEqualTo(deck);
    }
}
