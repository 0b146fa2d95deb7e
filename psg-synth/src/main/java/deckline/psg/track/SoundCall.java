package deckline.psg.track;

/** One of the firmware's sound calls, as a value that any {@link TrackPlayer} can be given. */
public sealed interface SoundCall {
    /** {@code psg-tone}: sets pitch and volume, and opens the channel's tone in the mixer. */
    record Tone(int channel, double hertz, int volume) implements SoundCall {}

    /** {@code psg-noise}. */
    record Noise(int period) implements SoundCall {}

    /** {@code psg-envelope}. */
    record Envelope(int shape, int period) implements SoundCall {}

    /** {@code psg-silence}: zeroes the volumes and closes the mixer. A track plays on. */
    record Silence() implements SoundCall {}

    /** {@code psg-reg-write}. */
    record Write(int register, int value) implements SoundCall {}

    /** {@code music-define}. A track that is playing under this handle plays on unchanged. */
    record Define(int handle, Track track) implements SoundCall {}

    /** {@code music-play}. */
    record Play(int handle) implements SoundCall {}

    /** {@code music-fade}: lowers the volumes over that time, then stops. */
    record Fade(int millis) implements SoundCall {}

    /** {@code music-stop}. */
    record Stop() implements SoundCall {}
}
