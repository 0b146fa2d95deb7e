package deckline.psg.track;

import static org.assertj.core.api.Assertions.assertThat;

import deckline.psg.stream.RegisterWrite;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class TrackPlayerTest {
    private final List<RegisterWrite> writes = new ArrayList<>();
    private final TrackPlayer player = new TrackPlayer(
            2_000_000, (sample, register, value) -> writes.add(new RegisterWrite(sample, register, value)));

    @Test
    void aToneSetsItsPeriodAndVolumeAndOpensTheMixer() {
        player.call(new SoundCall.Tone(1, 440, 99));

        assertThat(writes).containsExactly(write(0, 2, 0x1C), write(0, 3, 1), write(0, 7, 0b111_101), write(0, 9, 15));
    }

    @Test
    void aTrackWritesThenWaitsAndLoopsToItsLoopRow() {
        play(1, row(0, 10, 0), row(8, 15, 2), row(8, 0, 1));

        player.advanceTo(TrackPlayer.samples(150));

        assertThat(writes).containsExactly(write(0, 0, 10), write(0, 8, 15), write(4410, 8, 0), write(6615, 8, 15));
        assertThat(player.current()).hasValue(2);
    }

    @Test
    void aLoopThatTakesNoTimePlaysOnce() {
        play(0, row(8, 15, 0));

        player.advanceTo(1_000_000);

        assertThat(writes).hasSize(1);
    }

    @Test
    void aFadeLowersTheVolumeThenStops() {
        play(0, row(8, 15, 200));
        player.call(new SoundCall.Fade(1500));

        player.advanceTo(TrackPlayer.samples(500));
        assertThat(player.read(8)).isEqualTo(10);

        player.advanceTo(TrackPlayer.samples(1500));
        assertThat(player.read(8)).isZero();
        assertThat(player.current()).isEmpty();
    }

    @Test
    void whatTheFirmwareWouldRefuseWritesNothing() {
        assertThat(player.call(new SoundCall.Play(0))).isFalse();
        assertThat(player.call(new SoundCall.Write(14, 1))).isFalse();
        assertThat(player.call(new SoundCall.Tone(3, 440, 1))).isFalse();
        assertThat(player.call(new SoundCall.Define(4, new Track(0, 50, List.of(row(8, 1, 1))))))
                .isFalse();
        assertThat(Track.of(1, 50, List.of(row(8, 1, 1)))).isEmpty();
        assertThat(Track.of(0, 50, List.of(row(14, 1, 1)))).isEmpty();
        assertThat(writes).isEmpty();
    }

    @Test
    void aCopyCarriesOnExactlyAsTheOriginalDoes() {
        play(0, row(8, 15, 2), row(8, 0, 1));
        player.advanceTo(5000);
        writes.clear();
        List<RegisterWrite> copied = new ArrayList<>();
        TrackPlayer copy = player.copy((sample, register, value) -> copied.add(write(sample, register, value)));

        player.advanceTo(30_000);
        copy.advanceTo(30_000);

        assertThat(copied).isNotEmpty().isEqualTo(writes);
    }

    private void play(int loopStart, Track.Row... rows) {
        player.call(
                new SoundCall.Define(2, Track.of(loopStart, 50, List.of(rows)).orElseThrow()));
        player.call(new SoundCall.Play(2));
    }

    private static Track.Row row(int register, int value, int dwell) {
        return new Track.Row(Track.RAW, register, value, dwell);
    }

    private static RegisterWrite write(long sample, int register, int value) {
        return new RegisterWrite(sample, register, value);
    }
}
