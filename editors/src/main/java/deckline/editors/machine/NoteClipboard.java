package deckline.editors.machine;

import deckline.content.json.BadInputException;
import deckline.content.machine.Step;
import java.util.ArrayList;
import java.util.List;

/** Notes travel as a list of steps, with rests between them, so that they can be pasted into any voice or file. */
record NoteClipboard(NoteEditor editor) {
    /** A row of the usual song, for steps that are pasted out of one. */
    private static final double ROW_SECONDS = 0.12;

    List<Step> copy() {
        Sheet sheet = editor.sheet().orElseThrow();
        List<Step> steps = new ArrayList<>();
        int time = editor.selected().get(0).start();
        for (Note note : editor.selected()) {
            if (note.start() > time) {
                steps.add(sized(sheet, Step.rest(0), note.start() - time));
            }
            steps.add(sized(sheet, note.step(), note.length()));
            time = note.end();
        }
        return steps;
    }

    /** At the cursor, which then follows them. */
    void paste(List<Step> steps) {
        Sheet sheet =
                editor.sheet().orElseThrow(() -> new BadInputException("select a state or a cue to paste steps into"));
        boolean inRows = steps.stream().allMatch(step -> step.equals(step.inRows(step.rows())))
                && (sheet.song().isPresent() || steps.stream().anyMatch(step -> step.rows() > 1));
        double unit = sheet.song().isPresent() ? ROW_SECONDS : sheet.seconds(1);
        List<Note> notes = new ArrayList<>();
        int time = editor.cursor().get();
        for (Step step : steps) {
            double seconds = inRows ? step.rows() * ROW_SECONDS : step.seconds();
            int length = (int) Math.max(1, Math.min(Step.MAX_ROWS, Math.round(seconds / unit)));
            if (!step.isRest()) {
                notes.add(new Note(time, length, step));
            }
            time = Math.min(Sheet.LONGEST / 2, time + length);
        }
        editor.replace("Paste notes", null, sheet, List.of(), notes);
        editor.cursor()
                .set(
                        sheet.song().isEmpty()
                                ? time
                                : Math.min(time, editor.sheet().orElseThrow().length()));
    }

    /** The copies come next: in a song, a whole number of beats later if the notes take a beat or more. */
    void duplicate() {
        Sheet sheet = editor.sheet().orElseThrow();
        List<Note> notes = editor.selected();
        int span = notes.get(notes.size() - 1).end() - notes.get(0).start();
        int round = sheet.song()
                .map(song -> 2 * span > song.rowsPerBar()
                        ? song.rowsPerBar()
                        : span >= song.rowsPerBeat() ? song.rowsPerBeat() : 1)
                .orElse(1);
        int by = (span + round - 1) / Math.max(1, round) * round;
        editor.replace(
                "Duplicate notes",
                null,
                sheet,
                List.of(),
                notes.stream().map(note -> note.at(note.start() + by)).toList());
        editor.selected().stream().findFirst().ifPresent(note -> editor.cursor().set(note.start()));
    }

    private static Step sized(Sheet sheet, Step step, int length) {
        return sheet.song().isPresent()
                ? step.inRows(length)
                : step.lasting(sheet.machine().seconds(length));
    }
}
