package deckline.editors.code.text;

import deckline.editors.code.text.Source.Language;
import deckline.editors.code.text.Token.Kind;
import java.util.List;
import java.util.Optional;

/** Indents as the stock games are: a body by two, and the arguments of a call under the first. */
public record Indents(Source source, Vocabulary vocabulary) {
    private static final int BODY = 2;

    /** Breaks the line in place of a selection, and indents what follows. */
    public Change newLine(int start, int end) {
        if (source.proseAt(start).filter(token -> token.kind() == Kind.STRING).isPresent()) {
            return Change.of(start, end, "\n");
        }
        int from = start;
        while (from > source.lineStart(source.lineOf(start)) && source.text().charAt(from - 1) == ' ') {
            from--;
        }
        int to = end;
        while (source.text().startsWith(" ", to)) {
            to++;
        }
        String opening = "\n" + " ".repeat(column(start, false, new int[source.lines()]));
        boolean opensJson = source.language() == Language.JSON
                && source.tokenAt(to)
                        .filter(token -> token.kind() == Kind.CLOSE)
                        .isPresent();
        String closing = opensJson ? "\n" + " ".repeat(column(start, true, new int[source.lines()])) : "";
        return new Change(from, to, opening + closing, from + opening.length());
    }

    /** Indents each line of a selection afresh. The caret keeps its place in its line's text. */
    public Change lines(int start, int end, int caret) {
        int first = source.lineOf(start);
        int last = source.lineOf(Math.max(start, end - 1));
        int[] shifts = new int[source.lines()];
        StringBuilder text = new StringBuilder();
        int after = caret;
        for (int line = first; line <= last; line++) {
            int lineStart = source.lineStart(line);
            int body = source.textStart(line);
            String indent = source.text().substring(lineStart, body);
            if (source.proseAt(lineStart).isEmpty()) {
                boolean closes = source.tokenAt(body)
                        .filter(token -> token.kind() == Kind.CLOSE)
                        .isPresent();
                boolean blank = body == source.lineEnd(line) && first != last;
                indent = " ".repeat(blank ? 0 : column(lineStart, closes, shifts));
            }
            shifts[line] = indent.length() - (body - lineStart);
            if (caret >= lineStart) {
                after += shifts[line] + Math.max(0, body - caret);
            }
            text.append(line == first ? "" : "\n").append(indent).append(source.text(), body, source.lineEnd(line));
        }
        return new Change(source.lineStart(first), source.lineEnd(last), text.toString(), after);
    }

    /** @param shifts how far each earlier line is about to move */
    private int column(int offset, boolean closes, int[] shifts) {
        Optional<Token> around = source.listAround(offset);
        if (around.isEmpty()) {
            return 0;
        }
        Token open = around.get();
        int line = source.lineOf(open.start());
        int origin = source.lineStart(line) - shifts[line];
        if (source.language() == Language.JSON) {
            return source.textStart(line) - origin + (closes ? 0 : BODY);
        }
        String operator = source.operator(open);
        List<Token> items = source.items(open, 2);
        boolean argumentBeside = items.size() == 2
                && items.get(1).start() < offset
                && source.lineOf(items.get(1).start()) == line;
        if (operator.isEmpty() || isClause(open)) {
            return open.start() - origin + 1;
        }
        return argumentBeside && !vocabulary.takesBody(operator)
                ? items.get(1).start() - origin
                : open.start() - origin + BODY;
    }

    /** Whether a list that starts with a symbol is all the same no call, and its next line belongs under that symbol. */
    private boolean isClause(Token open) {
        boolean quoted = source.text().startsWith("'", open.start() - 1);
        return quoted
                || (source.items(open, 2).stream()
                                .skip(1)
                                .allMatch(item -> source.lineOf(item.start()) > source.lineOf(open.start()))
                        && source.listAround(open.start())
                                .filter(outer -> List.of("cond", "case").contains(source.operator(outer)))
                                .isPresent());
    }
}
