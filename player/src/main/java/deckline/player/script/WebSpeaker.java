package deckline.player.script;

import deckline.psg.chip.Ym2149;
import deckline.psg.track.TrackPlayer;
import org.teavm.jso.JSExport;

/** A sound driver and chip that follow the deck's calls in their own time, and so play on while a handler runs. */
public final class WebSpeaker {
    private static final float FULL_SCALE = 32_768;

    private final Ym2149 chip;
    private final TrackPlayer player;

    @JSExport
    public WebSpeaker(String setup) {
        int clock = Setup.decode(setup).profile().sound().clockHz();
        chip = new Ym2149(clock);
        player = new TrackPlayer(clock, (sample, register, value) -> chip.write(register, value));
    }

    /** @param codes what {@link WebDeck.Page#sound} was given */
    @JSExport
    public void hear(double[] codes) {
        player.call(SoundCodes.decode(codes));
    }

    /** The next samples at 44.1 kHz, from -1 to 1. */
    @JSExport
    public float[] render(int count) {
        float[] samples = new float[count];
        for (int done = 0; done < count; ) {
            int run = (int) Math.min(count - done, player.nextWrite() - player.now());
            chip.render(samples, done, run);
            player.advanceTo(player.now() + run);
            done += run;
        }
        for (int at = 0; at < count; at++) {
            samples[at] = Ym2149.pcm(samples[at]) / FULL_SCALE;
        }
        return samples;
    }
}
