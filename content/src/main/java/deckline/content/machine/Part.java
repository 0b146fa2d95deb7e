package deckline.content.machine;

import java.util.List;

/** Something with three voices, one for each of the chip's channels. */
public sealed interface Part permits State, Cue, Bars {
    /** The voices' keys in the file, by channel. */
    List<String> VOICE_KEYS = List.of("a", "b", "c");

    String id();

    Voice a();

    Voice b();

    Voice c();

    default List<Voice> voices() {
        return List.of(a(), b(), c());
    }
}
