package deckline.exporters.grammar;

import deckline.content.json.Spelling;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Turns text pasted from a document into Lisp that the reader takes, line for line: typography is made plain, a table
 * of biases becomes lists, and prose is noted and left out.
 */
final class PastedLisp {
    private static final Pattern LISP_START = Pattern.compile("['‘’]?[()].*|:[a-z-]+\\s*(['‘’]?[(;].*)?");
    private static final String DOUBLE_QUOTES = "\"“”„‟";
    private static final int MAX_NESTING = 32;

    private final Notes notes;
    private final StringBuilder out = new StringBuilder();
    private final Deque<Integer> openLines = new ArrayDeque<>();
    private final BiasTable table = new BiasTable();
    private int number;

    private PastedLisp(Notes notes) {
        this.notes = notes;
    }

    static String cleaned(String text, Notes notes) {
        PastedLisp pasted = new PastedLisp(notes);
        text.lines().forEach(pasted::line);
        if (!pasted.openLines.isEmpty()) {
            throw notes.refusal(pasted.openLines.getFirst(), "the ( that opens here is never closed; add a )");
        }
        return pasted.out.toString();
    }

    private void line(String raw) {
        number++;
        String line = raw.replaceAll("\\h", " ").strip();
        Optional<String> row = openLines.isEmpty() ? table.row(raw) : Optional.empty();
        if (row.isPresent()) {
            out.append(row.get());
        } else if (!openLines.isEmpty() || LISP_START.matcher(line).matches()) {
            lisp(raw);
        } else if (!line.isEmpty() && !line.startsWith(";") && !line.startsWith("```")) {
            notes.add(number, "left out, as it is not Lisp: " + Spelling.quote(line));
        }
        out.append('\n');
    }

    private void lisp(String line) {
        for (int at = 0; at < line.length() && line.charAt(at) != ';'; at++) {
            char c = line.charAt(at);
            if (DOUBLE_QUOTES.indexOf(c) >= 0) {
                at = string(line, at + 1);
            } else if (c == '(' || c == ')') {
                parenthesis(c);
            } else if (c == ',' && isDigit(line, at - 1) && isDigit(line, at + 1)) {
                out.append('.');
            } else {
                out.append(plain(c));
            }
        }
    }

    private static boolean isDigit(String line, int at) {
        return at >= 0 && at < line.length() && Character.isDigit(line.charAt(at));
    }

    private static String plain(char c) {
        return switch (c) {
            case '−', '–', '—', '‐', '‑' -> "-";
            case '→' -> " -> ";
            case ',', '\'', '‘', '’', '`', '\u200B' -> " ";
            default -> Character.isSpaceChar(c) || Character.isISOControl(c) ? " " : String.valueOf(c);
        };
    }

    private void parenthesis(char c) {
        if (c == '(') {
            openLines.push(number);
        } else if (openLines.poll() == null) {
            throw notes.refusal(number, "this ) closes nothing; remove it");
        }
        if (openLines.size() > MAX_NESTING) {
            throw notes.refusal(number, "lists are nested more than " + MAX_NESTING + " deep");
        }
        out.append(c);
    }

    /** Copies a string, and returns the index of its closing quote. Documents mix the kinds of quote freely. */
    private int string(String line, int from) {
        out.append(" \"");
        for (int at = from; at < line.length(); at++) {
            char c = line.charAt(at);
            if (DOUBLE_QUOTES.indexOf(c) >= 0) {
                out.append("\" ");
                return at;
            } else if (c == '\\' && at + 1 < line.length()) {
                out.append(c).append(line.charAt(++at));
            } else {
                out.append(c == '‘' || c == '’' ? '\'' : Character.isSpaceChar(c) ? ' ' : c);
            }
        }
        throw notes.refusal(number, "a string is not closed on its line; add a \"");
    }
}
