package deckline.editors.code.text;

/** A stretch of source, from its start up to its end. */
public record Token(Kind kind, int start, int end) {
    public enum Kind {
        OPEN,
        CLOSE,
        SYMBOL,
        NUMBER,
        STRING,
        COMMENT,
        /** A quote mark in Lisp, or a comma or colon in JSON. */
        MARK
    }
}
