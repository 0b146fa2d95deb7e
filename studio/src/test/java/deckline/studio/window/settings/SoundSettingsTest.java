package deckline.studio.window.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import deckline.psg.output.AudioOut;
import deckline.psg.output.Speaker;
import java.nio.file.Path;
import java.util.List;
import javax.sound.sampled.LineUnavailableException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SoundSettingsTest {
    private record Plugged(List<String> names) implements Speaker.Devices {
        @Override
        public Speaker open(String name) throws LineUnavailableException {
            throw new LineUnavailableException("nothing plays in this test");
        }
    }

    @TempDir
    private Path folder;

    @BeforeEach
    void listenVeryQuietlyOnHeadphones() {
        try (AudioOut audio = AudioOut.to(new Plugged(List.of("Headphones")))) {
            audio.volume(0.0004);
            audio.device("Headphones");
            Settings settings = new Settings(folder);
            SoundSettings.remember(audio, settings);
            settings.save();
        }
    }

    @Test
    void theNextRunHasTheSameVolumeAndDevice() {
        try (AudioOut audio = AudioOut.to(new Plugged(List.of("Speakers", "Headphones")))) {
            SoundSettings.restore(audio, new Settings(folder), Runnable::run);
            assertThat(audio.volume()).isCloseTo(0.0004, within(1e-6));
            assertThat(audio.device()).isEqualTo("Headphones");
        }
    }

    @Test
    void aDeviceThatHasGoneGivesWayToTheDefault() {
        try (AudioOut audio = AudioOut.to(new Plugged(List.of("Speakers")))) {
            SoundSettings.restore(audio, new Settings(folder), Runnable::run);
            assertThat(audio.device()).isEmpty();
        }
    }
}
