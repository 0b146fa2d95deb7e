package deckline.editors.sound;

import deckline.editors.kit.look.Palette;
import deckline.preview.sound.Readings;
import deckline.psg.chip.Registers;
import deckline.psg.chip.Ym2149;
import deckline.psg.output.AudioOut;
import deckline.psg.output.Monitor;
import deckline.psg.output.Spectrum;
import java.util.Arrays;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.text.Font;

/** Paints the scopes and the spectrum from the output's recent past. */
final class Traces {
    /** 23 ms: a whole wave of the lowest notes. */
    private static final int SCOPE_SAMPLES = 1024;

    private static final int SPECTRUM_SAMPLES = 8192;
    private static final double LOWEST_HERTZ = 40;
    private static final double HIGHEST_HERTZ = 20_000;
    private static final double RANGE_DB = 84;

    private final AudioOut audio;
    private final Spectrum spectrum = new Spectrum(SPECTRUM_SAMPLES);
    private final float[] samples = new float[SPECTRUM_SAMPLES];
    private final float[] wave = new float[3 * SCOPE_SAMPLES];

    Traces(AudioOut audio) {
        this.audio = audio;
    }

    void scopes(GraphicsContext g, double width, double height, Palette palette) {
        double lane = height / Registers.CHANNELS;
        g.setFont(Font.font(10));
        for (int channel = 0; channel < Registers.CHANNELS; channel++) {
            double bottom = (channel + 1) * lane - 5;
            g.setFill(palette.surface());
            g.fillRect(0, channel * lane + 1, width, lane - 2);
            audio.monitor().trace(channel, wave);
            int first = Readings.trigger(wave, SCOPE_SAMPLES);
            g.setFill(palette.accent());
            int columns = (int) width - 16;
            for (int x = 0; x < columns; x++) {
                double least = 1;
                double most = 0;
                for (int i = x * (SCOPE_SAMPLES - 1) / columns; i <= (x + 1) * (SCOPE_SAMPLES - 1) / columns; i++) {
                    // The root keeps quiet notes visible.
                    least = Math.min(least, Math.sqrt(wave[first + i]));
                    most = Math.max(most, Math.sqrt(wave[first + i]));
                }
                g.fillRect(
                        x + 16,
                        Math.rint(bottom - most * (lane - 10)),
                        1,
                        1.0 + Math.round((most - least) * (lane - 10)));
            }
            g.setFill(palette.muted());
            g.fillText(
                    Registers.channelName(channel) + (((audio.muted() >> channel) & 1) == 0 ? "" : "   muted"),
                    4,
                    channel * lane + 13);
        }
    }

    void spectrum(GraphicsContext g, double width, double height, Palette palette) {
        g.setFill(palette.surface());
        g.fillRect(0, 1, width, height - 2);
        g.setFont(Font.font(10));
        double span = Math.log(HIGHEST_HERTZ / LOWEST_HERTZ);
        for (int hertz = 100; hertz < HIGHEST_HERTZ; hertz *= 10) {
            double x = Math.floor(width * Math.log(hertz / LOWEST_HERTZ) / span);
            g.setFill(palette.line());
            g.fillRect(x, 1, 1, height - 2);
            g.setFill(palette.muted());
            g.fillText(hertz < 1000 ? hertz + " Hz" : hertz / 1000 + "k", Math.min(x + 2, width - 20), 12);
        }
        audio.monitor().trace(Monitor.MIX, samples);
        double[] power = spectrum.power(samples, 0);
        double lowestBin = LOWEST_HERTZ * SPECTRUM_SAMPLES / Ym2149.SAMPLE_RATE;
        g.setFill(palette.accent());
        for (int x = 0; x < width; x++) {
            int from = (int) Math.round(lowestBin * Math.exp(span * x / width));
            int to = (int) Math.round(lowestBin * Math.exp(span * (x + 1) / width));
            double loudest = Arrays.stream(power, from, Math.min(power.length, to + 1))
                    .max()
                    .orElse(0);
            double bar = (height - 2) * Math.max(0, 1 + 10 * Math.log10(loudest + 1e-20) / RANGE_DB);
            g.fillRect(x, height - 1 - bar, 1, bar);
        }
    }
}
