package deckline.engine.form;

/**
 * Where a list was read.
 *
 * @param name the file, or a label for text that came from no file
 * @param text all of the text that was being read
 * @param offset the index in {@code text} of the list's opening parenthesis
 */
public record Origin(String name, String text, int offset) {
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
