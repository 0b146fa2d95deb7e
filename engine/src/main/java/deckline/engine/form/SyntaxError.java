package deckline.engine.form;

/** Text that is not Lisp. The message starts with the file and line. */
public final class SyntaxError extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final String reason;
    private final transient Origin origin;

    SyntaxError(String reason, Origin origin) {
        super(origin + ": " + reason);
        this.reason = reason;
        this.origin = origin;
    }

    /** The cause alone, in the deck's words. */
    public String reason() {
        return reason;
    }

    public Origin origin() {
        return origin;
    }
}
