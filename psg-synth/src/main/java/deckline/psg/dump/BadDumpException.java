package deckline.psg.dump;

/** A register dump that cannot be read. The message gives the cause and the place, but not the file's name. */
public final class BadDumpException extends RuntimeException {
    private static final long serialVersionUID = 1;

    BadDumpException(String message) {
        super(message);
    }

    static BadDumpException truncated(String inside, long at) {
        return new BadDumpException("the file is truncated: it ends at byte " + at + ", inside " + inside);
    }

    static BadDumpException tooLarge() {
        return new BadDumpException(
                "it unpacks to more than " + (Dump.MAX_BYTES >> 20) + " MiB, the limit for a register dump");
    }
}
