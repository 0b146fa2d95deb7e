package deckline.engine.deck;

import java.util.Locale;
import java.util.Optional;

/** The keys that reach a cart, in the order of the KEY- constants of firmware.lsp. */
public enum Key {
    PAD_0,
    PAD_1,
    PAD_2,
    PAD_3,
    PAD_4,
    PAD_5,
    PAD_6,
    PAD_7,
    PAD_8,
    PAD_9,
    CAR,
    CDR,
    CONS,
    NIL,
    EVAL,
    QUOTE,
    LAMBDA,
    APPLY,
    ATOM,
    EQ,
    BACK,
    LINK,
    SYS,
    INFO;

    private final String event = name().toLowerCase(Locale.ROOT).replace('_', '-');

    /** The key's name in key lists and in the firmware's events, such as {@code pad-1}. */
    public String event() {
        return event;
    }

    /** What is printed on the key. */
    public String legend() {
        return name().replace("PAD_", "");
    }

    public static Key digit(int digit) {
        return values()[digit];
    }

    public static Optional<Key> ofEvent(String event) {
        for (Key key : values()) {
            if (key.event.equals(event)) {
                return Optional.of(key);
            }
        }
        return Optional.empty();
    }
}
