package deckline.content.cart;

import deckline.content.asset.DeckText;
import deckline.content.asset.Problems;
import deckline.content.json.Records;
import deckline.content.json.Spelling;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;

/** Checks that a cart's declarations can be written as Lisp, where each name must read back as one symbol. */
public final class DeclarationRules {
    private static final Pattern NAME =
            Pattern.compile("(?i)(?!(nil|t|inf|infinity|nan)$)[a-z][a-z0-9*/?!<>=+_-]{0,47}");
    private static final Pattern PARAMETER = Pattern.compile("[&:]?" + NAME.pattern());
    private static final String AT = "/declarations";

    private DeclarationRules() {}

    public static boolean isName(String text) {
        return NAME.matcher(text).matches();
    }

    public static boolean isParameter(String text) {
        return PARAMETER.matcher(text).matches();
    }

    static void validate(Declarations declarations, Problems problems) {
        Records.walk(declarations, (pointer, field, value) -> {
            if (value instanceof String text
                    && field.annotation(DeckText.class).isEmpty()
                    && !(field.key().equals("parameters") ? isParameter(text) : isName(text))) {
                problems.error(
                        AT + pointer,
                        Spelling.quote(text)
                                + " is not a Lisp name; start with a letter, and use letters, digits and -");
            }
        });
        Declarations.Capabilities capabilities = declarations.capabilities();
        if (capabilities != null && Integer.bitCount(capabilities.bit()) != 1) {
            problems.warning(
                    AT + "/capabilities/bit", capabilities.bit() + " is not one bit; use 1, 2, 4, 8 and so on");
        }
        Set<String> forms = new HashSet<>();
        for (int i = 0; i < declarations.emacsGrammar().size(); i++) {
            String name = declarations.emacsGrammar().get(i).name();
            if (!forms.add(name)) {
                problems.warning(AT + "/emacsGrammar/" + i + "/name", "the form " + name + " is declared twice");
            }
        }
        Set<String> words = new HashSet<>();
        for (int i = 0; i < declarations.emacsVocabulary().size(); i++) {
            String word = declarations.emacsVocabulary().get(i);
            if (!words.add(word)) {
                problems.warning(
                        AT + "/emacsVocabulary/" + i,
                        Spelling.quote(word) + " is in the vocabulary twice, which doubles its weight");
            }
        }
    }
}
