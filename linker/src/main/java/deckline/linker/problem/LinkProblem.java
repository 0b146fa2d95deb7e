package deckline.linker.problem;

import deckline.engine.form.Origin;

/**
 * One mistake in a game's Lisp source.
 *
 * @param file as {@code include} names it
 * @param line from 1
 * @param column from 1, of the opening parenthesis of the list at fault
 */
public record LinkProblem(String file, int line, int column, String message) {
    static LinkProblem at(Origin where, String message) {
        int lineStart = where.text().lastIndexOf('\n', where.offset() - 1) + 1;
        return new LinkProblem(where.name(), where.line(), where.offset() - lineStart + 1, message);
    }

    @Override
    public String toString() {
        return file + ":" + line + ": " + message;
    }
}
