package deckline.studio.window.frame;

import static org.assertj.core.api.Assertions.assertThat;

import deckline.editors.kit.editor.Layout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArrangementTest {
    @ParameterizedTest
    @CsvSource({
        "BESIDE_DECK, 1280, 1, 400",
        "BESIDE_DECK, 1920, 1, 656",
        "BESIDE_DECK, 3840, 1, 1040",
        "BESIDE_DECK, 1440, 2, 464",
        "BESIDE_DECK, 1920, 2, 528",
        "DECK_FIRST, 1280, 1, 528",
        "DECK_FIRST, 1920, 1, 1040",
        "DECK_FIRST, 1707, 1.5, 699"
    })
    void theDeckHasExactPixelsOrWholeEighthsInTheRoomThatItsLayoutLeaves(
            Layout layout, double window, double scale, double deck) {
        assertThat(Arrangement.usualDeck(layout, window, 176, scale)).isEqualTo(deck);
    }
}
