package deckline.content.machine.score;

import deckline.psg.chip.EnvelopeShape;
import deckline.psg.chip.Registers;

/**
 * What one channel does for one tick, in the chip's own numbers.
 *
 * @param tone the tone period, or 0 for no tone
 * @param noise the noise period, or 0 for no noise
 * @param volume the volume register; the envelope's fields are 0 unless this selects it
 * @param strikes whether the envelope starts again, or on a lent channel whether a note does
 */
public record Sound(int tone, int noise, int volume, int shape, int envelopePeriod, boolean strikes) {
    public static final Sound SILENT = new Sound(0, 0, 0, 0, 0, false);

    /** The channel is not written at all. */
    public static final Sound UNTOUCHED = new Sound(0, 0, -1, 0, 0, false);

    public static Sound fixed(int tone, int noise, int volume) {
        return volume <= 0 || (tone == 0 && noise == 0) ? SILENT : new Sound(tone, noise, volume, 0, 0, false);
    }

    public boolean isAudible() {
        return volume > 0;
    }

    public boolean usesEnvelope() {
        return volume == Registers.USE_ENVELOPE;
    }

    boolean buzzes() {
        return usesEnvelope() && EnvelopeShape.repeats(shape);
    }

    /** The same sound a tick later. */
    public Sound held() {
        return strikes ? new Sound(tone, noise, volume, shape, envelopePeriod, false) : this;
    }
}
