package deckline.psg.chip;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The chip tick by tick, against the datasheet's figures. */
class MixerTest {
    private static final List<Integer> DAC = List.of(
            0, 0, 47, 77, 110, 140, 170, 200, 244, 297, 351, 404, 485, 583, 681, 778, 925, 1111, 1297, 1485, 1767, 2116,
            2464, 2811, 3337, 4004, 4674, 5344, 6352, 7580, 8799, 10_000);

    private final Mixer mixer = new Mixer();

    @ParameterizedTest
    @CsvSource({
        "0, down 0 0",
        "1, down 0 0",
        "2, down 0 0",
        "3, down 0 0",
        "4, up 0 0",
        "5, up 0 0",
        "6, up 0 0",
        "7, up 0 0",
        "8, down down down",
        "9, down 0 0",
        "10, down up down",
        "11, down 31 31",
        "12, up up up",
        "13, up 31 31",
        "14, up down up",
        "15, up 0 0"
    })
    void eachEnvelopeShapeMakesItsRampsWithToneAndNoiseOff(int shape, String ramps) {
        List<Integer> expected = new ArrayList<>();
        for (String ramp : ramps.split(" ", -1)) {
            for (int step = 0; step < 32; step++) {
                int level = ramp.equals("up") ? step : ramp.equals("down") ? 31 - step : Integer.parseInt(ramp);
                expected.addAll(Collections.nCopies(3, DAC.get(level)));
            }
        }
        startEnvelope(3, shape);

        // The third tick is the first to fire.
        assertThat(run(expected.size() - 1)).isEqualTo(expected.subList(1, expected.size()));
    }

    @Test
    void writingTheSameShapeAgainRestartsTheRampAndItsCounter() {
        startEnvelope(10, 9);
        List<Integer> first = run(105);

        mixer.write(Registers.ENVELOPE_SHAPE, 9);

        assertThat(run(105)).isEqualTo(first).startsWith(10_000).endsWith(DAC.get(21));
    }

    @Test
    void noiseIsTheSeventeenBitSequenceAndRepeatsAfter131071Shifts() {
        mixer.write(Registers.MIXER, 0b110_111);
        mixer.write(Registers.VOLUME, 15);
        int cycle = 131_071;
        List<Integer> ticks = run(2 * (cycle + 100));
        int[] bits = IntStream.range(0, cycle + 100)
                .map(shift -> ticks.get(2 * shift) / 10_000)
                .toArray();

        assertThat(Arrays.copyOf(bits, 18)).containsExactly(1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1);
        assertThat(IntStream.range(0, cycle).allMatch(i -> bits[i + 17] == (bits[i] ^ bits[i + 3])))
                .isTrue();
        assertThat(Arrays.copyOfRange(bits, cycle, cycle + 100)).isEqualTo(Arrays.copyOf(bits, 100));
        assertThat(Arrays.stream(bits, 0, cycle).sum()).isEqualTo(65_536);
    }

    @Test
    void periodZeroActsAsOne() {
        mixer.write(Registers.MIXER, 0b111_110);
        mixer.write(Registers.VOLUME, 15);

        assertThat(run(4)).containsExactly(10_000, 0, 10_000, 0);
    }

    @Test
    void aPeriodWriteLeavesTheCounterAlone() {
        mixer.write(Registers.MIXER, 0b111_110);
        mixer.write(Registers.VOLUME, 15);
        mixer.write(0, 100);
        run(60);

        mixer.write(0, 63);

        assertThat(run(4)).containsExactly(0, 0, 10_000, 10_000);
    }

    @Test
    void anyWritesGiveWhatCountingEveryTickGives() {
        Random random = new Random(2149);
        Counting reference = new Counting();
        for (int round = 0; round < 20_000; round++) {
            int register = random.nextInt(Registers.COUNT);
            boolean coarse = register < 6 ? register % 2 == 1 : register == 12;
            int value = coarse ? random.nextInt(20) / 19 : random.nextInt(random.nextBoolean() ? 4 : 256);
            mixer.write(register, value);
            reference.write(register, value);
            int ticks = 1 + random.nextInt(90);

            List<Integer> expected =
                    IntStream.range(0, ticks).mapToObj(tick -> reference.tick()).toList();
            assertThat(run(ticks)).as("round %d", round).isEqualTo(expected);
            assertThat(mixer.level(0) + mixer.level(1) + mixer.level(2))
                    .isCloseTo(expected.get(ticks - 1) / 1e4, within(1e-9));
        }
    }

    private void startEnvelope(int period, int shape) {
        mixer.write(Registers.MIXER, 0b111_111);
        mixer.write(Registers.VOLUME, Registers.USE_ENVELOPE);
        mixer.write(Registers.ENVELOPE_PERIOD, period);
        mixer.write(Registers.ENVELOPE_SHAPE, shape);
    }

    /** The summed output at each tick, in ten-thousandths. */
    private List<Integer> run(int ticks) {
        List<Integer> out = new ArrayList<>();
        double[] levels = new double[Mixer.MOST_TICKS];
        while (out.size() < ticks) {
            int count = Math.min(Mixer.MOST_TICKS, ticks - out.size());
            long changes = mixer.advance(count, levels);
            for (int tick = 0; tick < count; tick++) {
                out.add(((changes >>> tick) & 1) == 1 ? (int) Math.round(levels[tick] * 1e4) : out.get(out.size() - 1));
            }
        }
        return out;
    }

    /** The chip as the datasheet describes it. */
    private static final class Counting {
        private final int[] registers = new int[Registers.COUNT];
        private final int[] counts = new int[5];
        private final boolean[] tones = new boolean[3];
        private int noise = 1;
        private int envelopeSteps;

        void write(int register, int value) {
            registers[register] = Registers.mask(register, value);
            if (register == Registers.ENVELOPE_SHAPE) {
                counts[4] = 0;
                envelopeSteps = 0;
            }
        }

        int tick() {
            if (fires(3, 2 * Math.max(1, registers[Registers.NOISE_PERIOD]))) {
                noise = (noise >> 1) | (((noise ^ (noise >> 3)) & 1) << 16);
            }
            envelopeSteps += fires(4, Registers.envelopePeriod(registers)) ? 1 : 0;
            int sum = 0;
            for (int channel = 0; channel < 3; channel++) {
                tones[channel] ^= fires(channel, Registers.tonePeriod(registers, channel));
                boolean open = (tones[channel] || !Registers.toneOn(registers, channel))
                        && ((noise & 1) == 1 || !Registers.noiseOn(registers, channel));
                int volume = registers[Registers.VOLUME + channel];
                int level = volume >= 16
                        ? EnvelopeShape.level(registers[Registers.ENVELOPE_SHAPE], envelopeSteps)
                        : 2 * volume + 1;
                sum += open ? DAC.get(level) : 0;
            }
            return sum;
        }

        private boolean fires(int counter, int period) {
            counts[counter] = counts[counter] + 1 >= period ? 0 : counts[counter] + 1;
            return counts[counter] == 0;
        }
    }
}
