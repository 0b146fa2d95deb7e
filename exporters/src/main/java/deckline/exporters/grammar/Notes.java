package deckline.exporters.grammar;

import deckline.content.json.BadInputException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntSupplier;

/** Collects the notes of an import, in the order of their lines. */
final class Notes {
    private static final int MOST = 200;

    private record Note(int line, String message) {}

    private final String source;
    private final List<Note> notes = new ArrayList<>();
    private int unlisted;

    Notes(String source) {
        this.source = source;
    }

    void add(int line, String message) {
        add(() -> line, message);
    }

    /** Finding a line can be slow, so it is asked for only if the note is listed. */
    void add(IntSupplier line, String message) {
        if (notes.size() < MOST) {
            notes.add(new Note(line.getAsInt(), message));
        } else {
            unlisted++;
        }
    }

    BadInputException refusal(int line, String message) {
        return new BadInputException(source + ":" + line + ": " + message);
    }

    List<String> list() {
        List<String> lines = new ArrayList<>();
        notes.stream()
                .sorted(Comparator.comparingInt(Note::line))
                .forEach(note -> lines.add(source + ":" + note.line + ": " + note.message));
        if (unlisted > 0) {
            lines.add(source + ": " + unlisted + " more parts were left out");
        }
        return List.copyOf(lines);
    }
}
