package deckline.editors.grammar;

import java.util.Locale;

/** Numbers as the grammar editor words them. */
final class Figures {
    private Figures() {}

    static String count(int number, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : "s");
    }
}
