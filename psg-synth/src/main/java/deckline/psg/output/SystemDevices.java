package deckline.psg.output;

import deckline.psg.chip.Ym2149;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.DataLine;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.Mixer;
import javax.sound.sampled.SourceDataLine;

/** This machine's sound devices, through javax.sound. */
public final class SystemDevices implements Speaker.Devices {
    /** 41 ms. With the block being rendered, a sound waits 46 ms at most. */
    private static final int QUEUE_SAMPLES = 7 * AudioOut.BLOCK;

    private static final AudioFormat FORMAT = new AudioFormat(Ym2149.SAMPLE_RATE, 16, 1, true, false);

    @Override
    public List<String> names() {
        return playable().map(Mixer.Info::getName).toList();
    }

    @Override
    public Speaker open(String name) throws LineUnavailableException {
        Mixer.Info device = playable()
                .filter(info -> name.isEmpty() || info.getName().equals(name))
                .findFirst()
                .orElseThrow(() -> new LineUnavailableException("none was found"));
        SourceDataLine line =
                name.isEmpty() ? AudioSystem.getSourceDataLine(FORMAT) : AudioSystem.getSourceDataLine(FORMAT, device);
        line.open(FORMAT, 2 * QUEUE_SAMPLES);
        line.start();
        return new Line(line);
    }

    private static Stream<Mixer.Info> playable() {
        DataLine.Info wanted = new DataLine.Info(SourceDataLine.class, FORMAT);
        return Arrays.stream(AudioSystem.getMixerInfo())
                .filter(info -> AudioSystem.getMixer(info).isLineSupported(wanted));
    }

    private record Line(SourceDataLine line) implements Speaker {
        @Override
        public boolean write(byte[] samples) {
            return line.write(samples, 0, samples.length) == samples.length;
        }

        @Override
        public int capacity() {
            return line.getBufferSize() / 2;
        }

        @Override
        public boolean isStarved() {
            return line.available() >= line.getBufferSize();
        }

        @Override
        public void close() {
            line.drain();
            line.close();
        }
    }
}
