package deckline.engine.cipher;

/** A call that the voice refuses. The message is for the cart's author. */
public final class CipherException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public CipherException(String message) {
        super(message);
    }
}
