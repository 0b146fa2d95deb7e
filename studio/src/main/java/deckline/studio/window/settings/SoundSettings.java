package deckline.studio.window.settings;

import deckline.psg.output.AudioOut;
import java.util.Locale;
import java.util.concurrent.Executor;

/** The sound's volume and device, from one run to the next. */
public final class SoundSettings {
    private static final String VOLUME = "sound.volume";
    private static final String DEVICE = "sound.device";

    private SoundSettings() {}

    /** A device that has gone gives way to the default one. Listing the devices is slow, hence the executor. */
    public static void restore(AudioOut audio, Settings settings, Executor background) {
        audio.volume(settings.number(VOLUME, audio.volume()));
        String device = settings.text(DEVICE, "");
        if (!device.isEmpty()) {
            audio.device(device);
            background.execute(() -> {
                if (!audio.deviceNames().contains(device) && audio.device().equals(device)) {
                    audio.device("");
                }
            });
        }
    }

    public static void remember(AudioOut audio, Settings settings) {
        // A very low volume would print with an exponent, which is not read back.
        settings.put(VOLUME, String.format(Locale.ROOT, "%.6f", audio.volume()));
        settings.put(DEVICE, audio.device());
    }
}
