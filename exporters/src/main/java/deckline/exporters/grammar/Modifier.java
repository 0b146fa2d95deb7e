package deckline.exporters.grammar;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tracery's English modifiers, and the end of a phrase that each changes. */
enum Modifier {
    S,
    ED,
    A,
    CAPITALIZE,
    CAPITALIZE_ALL,
    /** {@link #CAPITALIZE_ALL} for a text that starts inside a word. */
    CAPITALIZE_REST,
    UPPERCASE,
    LOWERCASE;

    private static final Map<String, Modifier> NAMED = Map.of(
            "s",
            S,
            "ed",
            ED,
            "a",
            A,
            "capitalize",
            CAPITALIZE,
            "capitalizeAll",
            CAPITALIZE_ALL,
            "uppercase",
            UPPERCASE,
            "lowercase",
            LOWERCASE);
    private static final Pattern CONSONANT_Y = Pattern.compile("(?i)(?<![aeiou])y$");
    private static final Pattern LATER_INITIAL = Pattern.compile("(?<=[^\\p{L}\\p{N}'])\\p{L}");

    static Optional<Modifier> named(String name) {
        return Optional.ofNullable(NAMED.get(name));
    }

    boolean changesEnd() {
        return this == S || this == ED;
    }

    boolean changesStart() {
        return this == A || this == CAPITALIZE;
    }

    String apply(String text) {
        return switch (this) {
            case S -> suffixed(text, "ies", text.matches("(?is).*[shx]") ? "es" : "s");
            case ED -> suffixed(text, "ied", text.matches("(?is).*e") ? "d" : "ed");
            case A -> (text.matches("(?is)(?!u.i)[aeiou].*") ? "an " : "a ") + text;
            case CAPITALIZE -> text.isEmpty() ? text : Character.toUpperCase(text.charAt(0)) + text.substring(1);
            case CAPITALIZE_ALL -> CAPITALIZE.apply(CAPITALIZE_REST.apply(text));
            case CAPITALIZE_REST -> LATER_INITIAL.matcher(text).replaceAll(letter -> CAPITALIZE.apply(letter.group()));
            case UPPERCASE -> text.toUpperCase(Locale.ROOT);
            case LOWERCASE -> text.toLowerCase(Locale.ROOT);
        };
    }

    private static String suffixed(String text, String forY, String usual) {
        Matcher y = CONSONANT_Y.matcher(text);
        return y.find() ? y.replaceFirst(forY) : text + usual;
    }
}
