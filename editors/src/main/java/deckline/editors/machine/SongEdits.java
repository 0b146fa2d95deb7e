package deckline.editors.machine;

import deckline.content.json.BadInputException;
import deckline.content.json.Pointers;
import deckline.content.json.Records;
import deckline.content.machine.Bars;
import deckline.content.machine.Song;
import deckline.content.machine.Step;
import deckline.content.machine.Voice;
import deckline.editors.kit.editor.Indices;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Changes to a song's order and patterns that keep the names between them true, and the loop at its place. */
final class SongEdits {
    private SongEdits() {}

    /** Plays an empty pattern after a place, as long as that place's. */
    static Song addPattern(Song song, int place) {
        int bars = place < 0 || song.barsAt(place) == 0 ? 4 : song.barsAt(place);
        Bars pattern = Bars.empty(freeId(song), bars);
        return insert(Records.with(song, "/patterns/-", pattern), place + 1, Song.Place.of(pattern.id()));
    }

    /** Plays a place's pattern again after it. */
    static Song repeat(Song song, int place) {
        return insert(song, place + 1, song.order().get(place));
    }

    /** Plays a copy of a place's pattern after it, which can then be changed alone. */
    static Song copy(Song song, int place) {
        Bars pattern = Records.with(song.patternAt(place).orElse(Bars.empty("", 4)), "/id", freeId(song));
        return insert(
                Records.with(song, "/patterns/-", pattern),
                place + 1,
                Records.with(song.order().get(place), "/pattern", pattern.id()));
    }

    /** A pattern that is then played nowhere goes too. */
    static Song remove(Song song, int place) {
        List<Song.Place> order = Indices.without(song.order(), List.of(place));
        String id = song.order().get(place).pattern();
        boolean played = order.stream().anyMatch(other -> other.pattern().equals(id));
        Song shorter = ordered(song, order, song.loop() > place ? song.loop() - 1 : song.loop());
        return Records.with(
                shorter,
                "/patterns",
                song.patterns().stream()
                        .filter(pattern -> played || !pattern.id().equals(id))
                        .toList());
    }

    static Song move(Song song, int place, int to) {
        return ordered(song, Indices.moved(song.order(), List.of(place), to), song.loop());
    }

    /** One place, round and round. */
    static Song only(Song song, int place) {
        return ordered(Records.with(song, "/once", false), List.of(song.order().get(place)), 0);
    }

    static Song rename(Song song, int pattern, String id) {
        String old = song.patterns().get(pattern).id();
        if (id.isBlank() || (!id.equals(old) && song.patternIds().contains(id))) {
            throw new IllegalArgumentException(
                    id.isBlank() ? "a pattern needs a name" : "another pattern has that name");
        }
        List<Song.Place> order = song.order().stream()
                .map(place -> place.pattern().equals(old) ? Records.with(place, "/pattern", id) : place)
                .toList();
        return ordered(Records.with(song, Pointers.of("patterns", pattern, "id"), id), order, song.loop());
    }

    /** Each note keeps its time, as nearly as the new rows allow. */
    static Song withRowsPerBeat(Song song, int rows) {
        double scale = (double) rows / Math.max(1, song.rowsPerBeat());
        List<Bars> patterns = song.patterns().stream()
                .map(bars -> new Bars(
                        bars.id(),
                        bars.bars(),
                        scaled(bars.a(), scale),
                        scaled(bars.b(), scale),
                        scaled(bars.c(), scale)))
                .toList();
        return Records.with(Records.with(song, "/rowsPerBeat", rows), "/patterns", patterns);
    }

    private static Voice scaled(Voice voice, double scale) {
        List<Step> steps = new ArrayList<>();
        long end = 0;
        long written = 0;
        for (Step step : voice.steps()) {
            end += step.rows();
            long rows = Math.max(step.isRest() ? 0 : 1, Math.round(end * scale) - written);
            if (rows > 0) {
                steps.add(step.inRows((int) Math.min(Step.MAX_ROWS, rows)));
                written += rows;
            }
        }
        return voice.withSteps(steps);
    }

    private static Song insert(Song song, int at, Song.Place place) {
        if (song.order().size() >= Song.MOST_PLACES) {
            throw new BadInputException("a song's order holds at most " + Song.MOST_PLACES + " places");
        }
        List<Song.Place> order = new ArrayList<>(song.order());
        order.add(at, place);
        return ordered(song, order, song.loop() >= at && at > 0 ? song.loop() + 1 : song.loop());
    }

    private static Song ordered(Song song, List<Song.Place> order, int loop) {
        return Records.with(
                Records.with(song, "/order", order), "/loop", Math.max(0, Math.min(loop, order.size() - 1)));
    }

    private static String freeId(Song song) {
        return IntStream.iterate(1, number -> number + 1)
                .mapToObj(String::valueOf)
                .filter(id -> !song.patternIds().contains(id))
                .findFirst()
                .orElseThrow();
    }
}
