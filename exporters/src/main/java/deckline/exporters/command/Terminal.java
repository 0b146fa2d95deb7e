package deckline.exporters.command;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;

/**
 * A command's streams.
 *
 * @param out for results
 * @param err for progress and errors
 */
public record Terminal(BufferedReader in, PrintWriter out, PrintWriter err) {
    public static Terminal system() {
        return new Terminal(
                new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8)),
                new PrintWriter(System.out, true, StandardCharsets.UTF_8),
                new PrintWriter(System.err, true, StandardCharsets.UTF_8));
    }

    /** Asks a question. Anything but yes is no, and so is the end of input. */
    public boolean confirm(String question) throws IOException {
        err.print(question + " [y/N] ");
        err.flush();
        String answer = in.readLine();
        if (answer == null) {
            err.println();
        }
        return answer != null && answer.strip().matches("(?i)y|yes");
    }
}
