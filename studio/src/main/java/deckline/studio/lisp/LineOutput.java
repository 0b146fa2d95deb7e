package deckline.studio.lisp;

import deckline.engine.lisp.Utf8;
import java.io.PrintWriter;
import java.util.function.Consumer;

/** Passes on what a program prints a line at a time, because it may print a character one byte at a time. */
final class LineOutput implements Consumer<String> {
    private static final int LONGEST_LINE = 1 << 20;

    private final PrintWriter out;
    private final StringBuilder bytes = new StringBuilder();

    LineOutput(PrintWriter out) {
        this.out = out;
    }

    @Override
    public void accept(String printed) {
        bytes.append(printed);
        if (printed.endsWith("\n") || bytes.length() > LONGEST_LINE) {
            flush();
        }
    }

    void flush() {
        out.print(Utf8.textOf(bytes.toString()));
        out.flush();
        bytes.setLength(0);
    }
}
