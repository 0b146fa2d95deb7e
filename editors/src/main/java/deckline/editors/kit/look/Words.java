package deckline.editors.kit.look;

import java.util.List;
import java.util.regex.Pattern;

/** A list as it is typed into one field. */
public record Words(List<String> words) {
    /** Lisp names, between commas or spaces. */
    public static Words names(String text) {
        return split(text, "[,;\\s]+");
    }

    /** Phrases, which may hold spaces, between commas or line breaks. */
    public static Words phrases(String text) {
        return split(text, "[,\\n]");
    }

    private static Words split(String text, String separator) {
        return new Words(Pattern.compile(separator)
                .splitAsStream(text)
                .map(String::strip)
                .filter(word -> !word.isEmpty())
                .toList());
    }

    @Override
    public String toString() {
        return String.join(", ", words);
    }
}
