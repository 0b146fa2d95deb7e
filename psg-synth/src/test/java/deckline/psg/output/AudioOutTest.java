package deckline.psg.output;

import static org.assertj.core.api.Assertions.assertThat;

import deckline.psg.chip.Registers;
import deckline.psg.stream.RegisterStream;
import deckline.psg.track.SoundCall;
import deckline.psg.track.TrackPlayer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import javax.sound.sampled.LineUnavailableException;
import org.junit.jupiter.api.Test;

class AudioOutTest {
    private final Monitor monitor = new Monitor();
    private final Playback playback = new Playback(monitor);
    private final TrackPlayer player = new TrackPlayer(2_000_000, (sample, register, value) -> {});

    @Test
    void aSoundIsInTheVeryNextBlock() {
        next();
        playback.send(new SoundCall.Tone(0, 1000, 15));

        assertThat(IntStream.of(next()).max().orElseThrow()).isGreaterThan(5000);
    }

    @Test
    void startingAndStoppingRampInsteadOfJumping() {
        // A steady level has no edges of its own, so any jump would be a click.
        player.call(new SoundCall.Write(Registers.VOLUME, 15));
        playback.follow(player);
        int[] start = next();
        playback.stop();
        int[] end = next();

        assertThat(start[AudioOut.BLOCK - 1]).isGreaterThan(5000);
        assertThat(end[AudioOut.BLOCK - 1]).isZero();
        assertThat(largestJump(start)).isLessThan(400);
        assertThat(largestJump(end)).isLessThan(400);
        assertThat(playback.isIdle()).isTrue();
    }

    @Test
    void followingAnEditWritesOnlyWhatChangedAndLeavesTheEnvelopeRinging() {
        player.call(new SoundCall.Envelope(9, 3125));
        player.call(new SoundCall.Tone(0, 440, 12));
        playback.follow(player);
        next();
        long before = monitor.writesSeen();

        player.call(new SoundCall.Write(Registers.VOLUME, 11));
        playback.follow(player);
        next();

        assertThat(monitor.writesSince(before)).extracting("register").containsExactly(Registers.VOLUME);
    }

    @Test
    void aStreamPlaysFromWhereItIsAskedToAndEndsByItself() {
        RegisterStream.Recorder recorder = new RegisterStream.Recorder();
        recorder.write(10, Registers.VOLUME, 7);
        playback.play(recorder.stream(1_773_400, 1400), 1000);

        next();
        assertThat(monitor.registers()[Registers.VOLUME]).isEqualTo(7);
        assertThat(playback.dumpPosition()).isEqualTo(1000 + AudioOut.BLOCK);

        next();
        assertThat(playback.isIdle()).isTrue();
    }

    @Test
    void withNoDeviceItSaysSoAndOnlyItsOwnerCanStopIt() throws Exception {
        CompletableFuture<String> said = new CompletableFuture<>();
        try (AudioOut out = AudioOut.to(new NoDevices())) {
            out.onTrouble(said::complete);
            out.follow("deck", player);
            out.stop("audition");

            assertThat(said.get(30, TimeUnit.SECONDS)).contains("No sound device", "silent");
            assertThat(out.isOwner("deck")).isTrue();
        }
    }

    @Test
    void aSoundThatFailsIsReportedAndTheNextIsPlayed() throws Exception {
        AtomicBoolean first = new AtomicBoolean(true);
        BlockingQueue<String> said = new LinkedBlockingQueue<>();
        try (AudioOut out = AudioOut.to(new NoDevices())) {
            out.onTrouble(news -> {
                said.add(news);
                if (first.getAndSet(false)) {
                    throw new IllegalStateException("a listener's fault");
                }
            });
            out.follow("deck", player);
            assertThat(said.poll(30, TimeUnit.SECONDS)).contains("No sound device");
            assertThat(said.poll(30, TimeUnit.SECONDS)).startsWith("The sound failed");

            out.follow("deck", player);
            assertThat(said.poll(30, TimeUnit.SECONDS)).contains("No sound device");
        }
    }

    private int[] next() {
        byte[] block = new byte[2 * AudioOut.BLOCK];
        playback.render(block);
        ByteBuffer samples = ByteBuffer.wrap(block).order(ByteOrder.LITTLE_ENDIAN);
        return IntStream.range(0, AudioOut.BLOCK)
                .map(i -> samples.getShort(2 * i))
                .toArray();
    }

    private static int largestJump(int[] samples) {
        return IntStream.range(1, samples.length)
                .map(i -> Math.abs(samples[i] - samples[i - 1]))
                .max()
                .orElseThrow();
    }

    private static final class NoDevices implements Speaker.Devices {
        @Override
        public List<String> names() {
            return List.of();
        }

        @Override
        public Speaker open(String name) throws LineUnavailableException {
            throw new LineUnavailableException("none was found");
        }
    }
}
