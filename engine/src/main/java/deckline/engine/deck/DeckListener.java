package deckline.engine.deck;

import deckline.psg.stream.RegisterSink;
import deckline.psg.track.SoundCall;

/** Hears what a deck does while a handler is still running, on the deck's thread. */
public interface DeckListener {
    DeckListener NONE = new DeckListener() {};

    /** A listener that only records the sound chip's writes. */
    static DeckListener writingTo(RegisterSink sink) {
        return new DeckListener() {
            @Override
            public void wrote(long sample, int register, int value) {
                sink.write(sample, register, value);
            }
        };
    }

    /** A handler has ended: "load", a hook by its name, or a key, as in "key cons". */
    default void handled(String handler, Cost cost) {}

    /** The cart called {@code present}: {@link Deck#frame} is a frame of an animation. */
    default void presented() {}

    /** The deck's track player has just accepted this call. */
    default void sounded(SoundCall call) {}

    /** A register of the sound chip is written, at a sample counted from power-on. */
    default void wrote(long sample, int register, int value) {}
}
