package deckline.engine.deck;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/** One thing that happens to a deck. A launch and a list of inputs replay exactly. */
public sealed interface Input {
    /** The word for this input in a key list. */
    String word();

    enum Gesture {
        TAP(""),
        DOUBLE(":double"),
        LONG(":long");

        private final String suffix;

        Gesture(String suffix) {
            this.suffix = suffix;
        }
    }

    record Press(Key key, Gesture gesture) implements Input {
        @Override
        public String word() {
            return key.event() + gesture.suffix;
        }
    }

    /** What happens to a deck apart from its keys. */
    enum Event implements Input {
        /** The runtime's sweep beat. */
        BEAT,
        /** The cart is pulled and put back. */
        SWAP;

        @Override
        public String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    static Input tap(Key key) {
        return new Press(key, Gesture.TAP);
    }

    /**
     * Reads a key list such as {@code cdr cons pad-1 info:double beat swap}.
     *
     * @throws IllegalArgumentException naming the first word that is no input
     */
    static List<Input> parse(String keys) {
        List<Input> inputs = new ArrayList<>();
        for (String word : keys.split("[\\s,]+", -1)) {
            if (!word.isEmpty()) {
                inputs.add(ofWord(word.toLowerCase(Locale.ROOT))
                        .orElseThrow(() -> new IllegalArgumentException("key " + (inputs.size() + 1) + " is \"" + word
                                + "\"; use car, cdr, cons, nil, eval, quote, lambda, apply, atom, eq, back, info, link,"
                                + " sys or pad-0 to pad-9, each with an optional :double or :long, or beat or swap")));
            }
        }
        return List.copyOf(inputs);
    }

    static String print(List<? extends Input> inputs) {
        return inputs.stream().map(Input::word).collect(Collectors.joining(" "));
    }

    private static Optional<Input> ofWord(String word) {
        for (Event event : Event.values()) {
            if (event.word().equals(word)) {
                return Optional.of(event);
            }
        }
        for (Gesture gesture : List.of(Gesture.DOUBLE, Gesture.LONG)) {
            if (word.endsWith(gesture.suffix)) {
                return Key.ofEvent(word.substring(0, word.length() - gesture.suffix.length()))
                        .map(key -> new Press(key, gesture));
            }
        }
        return Key.ofEvent(word).map(Input::tap);
    }
}
