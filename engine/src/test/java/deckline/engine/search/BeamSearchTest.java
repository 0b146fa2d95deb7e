package deckline.engine.search;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class BeamSearchTest {
    @Test
    void aPuzzleWhoseAdvancesNeverEndIsGivenUp() {
        record Treadmill(byte[] state, int positionBytes) implements Puzzle {
            @Override
            public int moves(int[] into) {
                return Puzzle.listed(1, into);
            }

            @Override
            public float play(int move) {
                return 0;
            }
        }

        assertThat(new BeamSearch(new Treadmill(new byte[2], 1), 1).run(4, new float[1]))
                .isInstanceOf(Outcome.GaveUp.class);
    }
}
