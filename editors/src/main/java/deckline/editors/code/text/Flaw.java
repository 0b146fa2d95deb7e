package deckline.editors.code.text;

import deckline.editors.code.text.Token.Kind;
import java.util.List;

/** A stretch to underline, and why. */
public record Flaw(int start, int end, String message, boolean error) {
    /**
     * Of the list at fault, the name that the message is about, or else as much as is on its line.
     *
     * @param line from 1
     * @param column from 1, or 0 for the whole line
     */
    public static Flaw at(Source source, int line, int column, String message, boolean error) {
        int lineEnd = source.lineEnd(line - 1);
        int start =
                column == 0 ? source.textStart(line - 1) : Math.min(lineEnd, source.lineStart(line - 1) + column - 1);
        List<Token> list = source.tokenAt(start)
                .filter(token -> column > 0 && token.kind() == Kind.OPEN)
                .map(source::within)
                .orElse(List.of());
        String subject = message.split("[\\s,:]", 2)[0].replace("\"", "");
        return list.stream()
                .filter(token ->
                        token.kind() == Kind.SYMBOL && source.text(token).equals(subject))
                .findFirst()
                .map(name -> new Flaw(name.start(), name.end(), message, error))
                .orElseGet(() -> new Flaw(
                        start,
                        list.isEmpty()
                                ? lineEnd
                                : Math.min(lineEnd, list.get(list.size() - 1).end()),
                        message,
                        error));
    }

    public Flaw after(Change change) {
        return new Flaw(change.shifted(start), change.shifted(end), message, error);
    }
}
