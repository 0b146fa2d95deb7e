package deckline.player.script;

import deckline.psg.track.SoundCall;
import deckline.psg.track.Track;
import java.util.ArrayList;
import java.util.List;

/** A sound call as numbers, which can cross from the deck's worker to the speaker's. The first says which call it is. */
final class SoundCodes {
    private static final int TONE = 0;
    private static final int NOISE = 1;
    private static final int ENVELOPE = 2;
    private static final int SILENCE = 3;
    private static final int WRITE = 4;
    private static final int DEFINE = 5;
    private static final int PLAY = 6;
    private static final int FADE = 7;
    private static final int STOP = 8;
    private static final int FIRST_ROW = 4;
    private static final int ROW_SIZE = 4;

    private SoundCodes() {}

    static double[] encode(SoundCall call) {
        if (call instanceof SoundCall.Tone tone) {
            return new double[] {TONE, tone.channel(), tone.hertz(), tone.volume()};
        } else if (call instanceof SoundCall.Noise noise) {
            return new double[] {NOISE, noise.period()};
        } else if (call instanceof SoundCall.Envelope envelope) {
            return new double[] {ENVELOPE, envelope.shape(), envelope.period()};
        } else if (call instanceof SoundCall.Write write) {
            return new double[] {WRITE, write.register(), write.value()};
        } else if (call instanceof SoundCall.Define define) {
            return encode(define.handle(), define.track());
        } else if (call instanceof SoundCall.Play play) {
            return new double[] {PLAY, play.handle()};
        } else if (call instanceof SoundCall.Fade fade) {
            return new double[] {FADE, fade.millis()};
        }
        return new double[] {call instanceof SoundCall.Silence ? SILENCE : STOP};
    }

    static SoundCall decode(double[] codes) {
        return switch ((int) codes[0]) {
            case TONE -> new SoundCall.Tone((int) codes[1], codes[2], (int) codes[3]);
            case NOISE -> new SoundCall.Noise((int) codes[1]);
            case ENVELOPE -> new SoundCall.Envelope((int) codes[1], (int) codes[2]);
            case SILENCE -> new SoundCall.Silence();
            case WRITE -> new SoundCall.Write((int) codes[1], (int) codes[2]);
            case DEFINE -> new SoundCall.Define((int) codes[1], track(codes));
            case PLAY -> new SoundCall.Play((int) codes[1]);
            case FADE -> new SoundCall.Fade((int) codes[1]);
            default -> new SoundCall.Stop();
        };
    }

    private static double[] encode(int handle, Track track) {
        double[] codes = new double[FIRST_ROW + ROW_SIZE * track.rows().size()];
        int at = 0;
        codes[at++] = DEFINE;
        codes[at++] = handle;
        codes[at++] = track.loopStart();
        codes[at++] = track.tickMillis();
        for (Track.Row row : track.rows()) {
            codes[at++] = row.channel();
            codes[at++] = row.register();
            codes[at++] = row.value();
            codes[at++] = row.dwell();
        }
        return codes;
    }

    private static Track track(double[] codes) {
        List<Track.Row> rows = new ArrayList<>();
        for (int at = FIRST_ROW; at < codes.length; at += ROW_SIZE) {
            rows.add(new Track.Row((int) codes[at], (int) codes[at + 1], (int) codes[at + 2], (int) codes[at + 3]));
        }
        return new Track((int) codes[2], (int) codes[3], rows);
    }
}
