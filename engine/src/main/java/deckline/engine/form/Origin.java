package deckline.engine.form;

/**
 * Where a list was read.
 *
 * @param name the file, or a label for text that came from no file
 * @param text all of the text that was being read
 * @param offset the index in {@code text} of the list's opening parenthesis
 */
public record Origin(String name, String text, int offset) {
    /** For {@link #part}: the list that stands first in another. */
    public static final int OPERATOR = -1;

    /** The origin of a page, which was built and not read. It has no text, and its offsets stand for paths into it. */
    public static Origin built(int page) {
        return new Origin("page " + page, "", 1);
    }

    public boolean isBuilt() {
        return text.isEmpty() && offset != 0;
    }

    /** Within a built list, the origin of the one that is evaluated in this place, counting only lists. */
    public Origin part(int place) {
        int path = Integer.rotateLeft((offset + place + 2) * 0x9E3779B1, 15);
        return new Origin(name, text, path == 0 ? 1 : path);
    }

    /** The line, counted from 1. */
    public int line() {
        int line = 1;
        for (int at = text.indexOf('\n'); at >= 0 && at < offset; at = text.indexOf('\n', at + 1)) {
            line++;
        }
        return line;
    }

    @Override
    public String toString() {
        return name + ":" + line();
    }
}
