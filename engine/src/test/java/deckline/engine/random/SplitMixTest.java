package deckline.engine.random;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class SplitMixTest {
    @Test
    void drawsWhatAnIndependentSplitMixDraws() {
        SplitMix ours = new SplitMix(-7);
        SplittableRandom theirs = new SplittableRandom(-7);
        for (int choices = 1; choices < 200; choices++) {
            assertThat(ours.nextLong()).isEqualTo(theirs.nextLong());
            assertThat(ours.nextDouble()).isEqualTo(theirs.nextDouble());
            assertThat(ours.nextInt(choices)).isEqualTo(theirs.nextInt(choices));
        }
    }
}
