package deckline.exporters.command;

import java.util.function.Supplier;

/** The options make no sense together. */
public final class UsageException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public UsageException(String message) {
        super(message);
    }

    public static void require(boolean holds, String message) {
        if (!holds) {
            throw new UsageException(message);
        }
    }

    /** Runs an option's parser, whose IllegalArgumentException says what is wrong with the value. */
    public static <T> T parsing(String option, Supplier<T> parser) {
        try {
            return parser.get();
        } catch (IllegalArgumentException wrong) {
            throw new UsageException(option + ": " + wrong.getMessage());
        }
    }
}
