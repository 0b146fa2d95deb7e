package deckline.content.grammar;

import deckline.engine.cipher.Item;
import deckline.engine.form.Keywords;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * An alternative's items as one line of text: {@code {subject}. {heading?}}. Terseness counts items, so {@code {}}
 * keeps two neighbouring texts apart.
 */
public final class Phrase {
    private static final Pattern MARK = Pattern.compile("\\{\\{|}}|\\{([^{}]*+)}");

    private Phrase() {}

    /** Never empty: no text at all is one empty text. A brace that pairs with none is text. */
    public static List<Item> parse(String phrase) {
        List<Item> items = new ArrayList<>();
        StringBuilder text = new StringBuilder();
        Matcher mark = MARK.matcher(phrase);
        int copied = 0;
        while (mark.find()) {
            text.append(phrase, copied, mark.start());
            copied = mark.end();
            String name = mark.group(1);
            if (name == null) {
                text.append(phrase.charAt(mark.start()));
                continue;
            }
            if (!text.isEmpty()) {
                items.add(new Item.Text(text.toString()));
                text.setLength(0);
            }
            if (!name.isBlank()) {
                items.add(new Item.Ref(Keywords.bare(name.strip())));
            }
        }
        text.append(phrase, copied, phrase.length());
        if (!text.isEmpty() || items.isEmpty()) {
            items.add(new Item.Text(text.toString()));
        }
        return items;
    }

    public static String print(List<Item> items) {
        StringBuilder phrase = new StringBuilder();
        boolean afterText = false;
        for (Item item : items) {
            if (item instanceof Item.Ref ref) {
                phrase.append('{').append(ref.name()).append('}');
                afterText = false;
            } else if (item instanceof Item.Text text && !text.text().isEmpty()) {
                phrase.append(afterText ? "{}" : "")
                        .append(text.text().replace("{", "{{").replace("}", "}}"));
                afterText = true;
            }
        }
        return phrase.toString();
    }

    static boolean hasStrayBrace(String phrase) {
        return MARK.matcher(phrase).replaceAll("").chars().anyMatch(c -> c == '{' || c == '}');
    }
}
