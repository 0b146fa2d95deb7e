package deckline.content.machine.rules;

import deckline.content.asset.Problems;
import deckline.content.json.Pointers;
import deckline.content.json.Spelling;
import deckline.content.machine.Machine;
import deckline.content.machine.Song;
import deckline.content.machine.State;
import deckline.content.machine.Voice;
import deckline.content.machine.score.Compiled;
import java.util.List;
import java.util.stream.IntStream;

/** Checks a song's order against its patterns, and what it promises to cues. */
record SongRules(Machine machine, State state, Song song, Problems problems) {
    void check(Compiled.Piece piece, String statePointer) {
        String at = statePointer + "/song";
        if (state.voices().stream().anyMatch(voice -> !voice.equals(Voice.SILENT))) {
            problems.warning(statePointer, "the state plays its song, so its own voices are not played");
        }
        if (!song.once() && song.loop() >= Math.max(1, song.order().size())) {
            problems.error(
                    at + "/loop",
                    "the song loops to place " + song.loop() + ", but its order has "
                            + song.order().size() + " places, counted from 0");
        }
        List<String> ids = song.patternIds();
        for (int i = 0; i < song.order().size(); i++) {
            String id = song.order().get(i).pattern();
            if (!ids.contains(id)) {
                problems.error(
                        at + Pointers.of("order", i, "pattern"),
                        "there is no pattern " + Spelling.quote(id) + Spelling.advice(id, ids));
            }
        }
        for (int i = 0; i < ids.size(); i++) {
            if (ids.indexOf(ids.get(i)) < i) {
                problems.error(
                        at + Pointers.of("patterns", i, "id"),
                        "two patterns are called " + Spelling.quote(ids.get(i)) + "; rename one");
            }
        }
        if (IntStream.range(0, song.order().size())
                .anyMatch(place -> song.rowSeconds(place) < machine.seconds(1) - 1e-9)) {
            problems.warning(
                    at + "/tempo",
                    "a row is shorter than the machine's tick, so some short notes are lost; shorten the tick, or use fewer rows");
        }
        if (song.lend() != Song.Lent.NONE) {
            checkLending(piece, at + "/lend");
        }
    }

    private void checkLending(Compiled.Piece piece, String at) {
        int channel = song.lend().ordinal();
        if (piece.score().filter(score -> score.open() == 0).isPresent()) {
            problems.warning(at, "a song that uses the envelope, or has a timed successor, cannot lend a channel");
        }
        if (song.patterns().stream()
                .flatMap(bars -> bars.voices().get(channel).steps().stream())
                .anyMatch(step -> step.noise() > 0
                        || machine.instrument(step.instrument()).noise().values().stream()
                                .anyMatch(noise -> noise > 0))) {
            problems.warning(
                    at,
                    "channel " + song.lend() + " is lent, so its noise is not heard; lend a channel that has no drums");
        }
    }
}
