package deckline.exporters.playtest;

import deckline.content.json.Default;
import deckline.engine.deck.Input;
import deckline.engine.deck.Launch;
import deckline.engine.deck.MissionResult.Outcome;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * All that a tester did from one power-on, as {@link RunLog} writes it.
 *
 * @param places as {@link Trace} reads them, or null if the run was not followed as it was played
 * @param tester the name on the file that it came in. Only the studio's own copies have it here
 */
public record Run(
        String id,
        long cart,
        String build,
        @Default("0") int mission,
        int seed,
        @Default("0") int reputation,
        @Default("1000") int credits,
        @Default("") String save,
        @Default("moves") String clock,
        String keys,
        List<Long> times,
        @Nullable List<Integer> places,
        List<Integer> falls,
        @Default("0") long end,
        List<Go> attempts,
        List<Note> notes,
        @Nullable String fault,
        @Default("") String tester) {

    /** An attempt as it was recorded, from after input {@code from} to after input {@code to}. */
    public record Go(
            int mission,
            @Nullable String id,
            int from,
            int to,
            @Nullable Outcome outcome) {}

    public record Note(int after, @Default("0") long time, String text) {}

    public Run {
        times = List.copyOf(times);
        attempts = List.copyOf(attempts);
        notes = List.copyOf(notes);
    }

    public List<Input> inputs() {
        return Input.parse(keys);
    }

    public Launch launch() {
        return new Launch(seed, null, reputation, credits, save);
    }

    Optional<Trace> trace() {
        return Optional.ofNullable(places).map(known -> new Trace(known, falls));
    }

    /** Roughly what it takes in a file. */
    long characters() {
        long numbers = times.size() + falls.size() + (places == null ? 0L : places.size());
        return keys.length()
                + save.length()
                + clock.length()
                + 8 * numbers
                + 100L * attempts.size()
                + notes.stream().mapToLong(note -> 40 + note.text().length()).sum();
    }

    /** Whether this is the other run, as it was or saved again later. One that was rewound and played otherwise is not. */
    boolean covers(Run other) {
        return id.equals(other.id)
                && cart == other.cart
                && seed == other.seed
                && notes.size() >= other.notes.size()
                && keys.startsWith(other.keys)
                && times.size() >= other.times.size();
    }
}
