package deckline.studio.window.picker;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class FuzzyTest {
    @Test
    void wordStartsBeatInsidesWhichBeatScatteredLetters() {
        assertThat(Fuzzy.rank("port", List.of("Pop a cart", "Export", "Save", "Old Port"), name -> name))
                .containsExactly("Old Port", "Export", "Pop a cart");
    }

    @Test
    void aNameBeatsLongerOnesThatStartWithIt() {
        assertThat(Fuzzy.rank("seki", List.of("Sekigahara: a win", "Sekigahara"), name -> name))
                .containsExactly("Sekigahara", "Sekigahara: a win");
    }

    @Test
    void caseAndAccentsAreIgnored() {
        assertThat(Fuzzy.rank("CAFE", List.of("Le Café", "Cart"), name -> name)).containsExactly("Le Café");
    }
}
