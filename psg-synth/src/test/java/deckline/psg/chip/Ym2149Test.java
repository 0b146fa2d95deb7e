package deckline.psg.chip;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.sun.management.ThreadMXBean;
import deckline.psg.output.Spectrum;
import java.lang.management.ManagementFactory;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class Ym2149Test {
    private static final int SECOND = Ym2149.SAMPLE_RATE;

    @ParameterizedTest
    @CsvSource({
        "2000000, 284, 440.1",
        "2000000, 956, 130.8",
        "2000000, 4095, 30.5",
        "1773400, 252, 439.8",
        "1000000, 142, 440.1"
    })
    void aToneSoundsAtTheClockOverSixteenPeriods(int clock, int period, double hertz) {
        float[] samples = render(tone(clock, period), 11 * SECOND);

        long rises = IntStream.range(SECOND, samples.length)
                .filter(i -> samples[i - 1] < 0 && samples[i] >= 0)
                .count();

        assertThat(rises / 10.0).isCloseTo(hertz, within(0.11));
    }

    @Test
    void aHighToneHasNothingAudibleButItsFundamental() {
        int size = 8192;
        double[] power = new Spectrum(size).power(render(tone(2_000_000, 11), 3 * size), 2 * size);
        int fundamental = (int) Math.round(125_000.0 / 11 * size / SECOND);

        double loudestOther = IntStream.range(Spectrum.LOBE + 1, 20_000 * size / SECOND)
                .filter(bin -> Math.abs(bin - fundamental) > Spectrum.LOBE + 1)
                .mapToDouble(bin -> power[bin])
                .max()
                .orElseThrow();

        assertThat(Math.sqrt(power[fundamental])).isCloseTo(2 / Math.PI, within(0.03));
        assertThat(10 * Math.log10(loudestOther / power[fundamental])).isLessThan(-90);
    }

    @Test
    void withToneAndNoiseOffAVolumeIsAStepThatTheDcFilterThenRemoves() {
        Ym2149 chip = new Ym2149(2_000_000);
        chip.write(Registers.MIXER, 0b111_111);
        chip.write(Registers.VOLUME, 12);

        float[] samples = render(chip, SECOND);

        assertThat(chip.level(0)).isCloseTo(0.4004, within(1e-9));
        assertThat((double) samples[40]).isCloseTo(0.39, within(0.02));
        assertThat((double) samples[SECOND - 1]).isCloseTo(0, within(1e-6));
    }

    @Test
    void theSamplesDoNotDependOnHowTheyAreAskedFor() {
        float[] whole = render(busy(), 5000);
        Ym2149 chip = busy();
        float[] pieces = new float[whole.length];
        for (int at = 0, size = 1; at < pieces.length; at += size, size = 1 + at % 13) {
            chip.render(pieces, at, Math.min(size, pieces.length - at));
        }

        assertThat(pieces).containsExactly(whole, within(1e-5f));
    }

    @Test
    void aMutedChannelIsSilent() {
        Ym2149 chip = tone(2_000_000, 284);
        chip.mute(0b001);

        assertThat(render(chip, 1000)).containsExactly(new float[1000], within(1e-9f));
    }

    @Test
    void renderingAllocatesNothing() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        Ym2149 chip = busy();
        float[] block = render(chip, SECOND);
        long before = threads.getCurrentThreadAllocatedBytes();

        chip.write(Registers.VOLUME, 3);
        chip.render(block, 0, block.length);

        // Asking for the figure may itself allocate a little; one object a group would be far more.
        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(1024);
    }

    private static Ym2149 tone(int clock, int period) {
        return chip(clock, period & 255, period >> 8, 0, 0, 0, 0, 0, 0b111_110, 15);
    }

    private static Ym2149 busy() {
        return chip(2_000_000, 7, 0, 90, 0, 11, 1, 2, 0b011_000, 16, 9, 16, 3, 0, 10);
    }

    private static Ym2149 chip(int clock, int... registers) {
        Ym2149 chip = new Ym2149(clock);
        for (int register = 0; register < registers.length; register++) {
            chip.write(register, registers[register]);
        }
        return chip;
    }

    private static float[] render(Ym2149 chip, int samples) {
        float[] out = new float[samples];
        chip.render(out, 0, samples);
        return out;
    }
}
