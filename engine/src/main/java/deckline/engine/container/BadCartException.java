package deckline.engine.container;

/** A file is not a cart that the deck would load. The message names the file, the place and the cause. */
public final class BadCartException extends RuntimeException {
    private static final long serialVersionUID = 1;

    BadCartException(String file, String cause) {
        super(file + ": " + cause);
    }

    BadCartException(String file, int offset, String cause) {
        this(file, String.format("at byte 0x%02X: %s", offset, cause));
    }
}
