package deckline.content.grammar;

import deckline.content.asset.Problems;
import deckline.content.json.Pointers;
import deckline.content.json.Spelling;
import deckline.engine.cipher.Item;
import deckline.engine.cipher.Wording;
import deckline.engine.display.CodePage;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Each word and alternative by itself: its characters, its wording and its twins. */
final class TextChecks {
    private final Grammar grammar;
    private final Problems problems;
    private final Wording wording = new Wording();

    TextChecks(Grammar grammar, Problems problems) {
        this.grammar = grammar;
        this.problems = problems;
    }

    void run() {
        grammar.pools().forEach(this::pool);
        grammar.productions().forEach(this::production);
    }

    private void pool(String name, List<String> words) {
        Set<String> seen = new HashSet<>();
        for (int index = 0; index < words.size(); index++) {
            String word = words.get(index);
            String at = Pointers.of("pools", name, index);
            characters(at, word);
            listedWords(at, word, word);
            if (!seen.add(word)) {
                problems.warning(
                        at,
                        "pool " + Spelling.quote(name) + " has a duplicate word, " + Spelling.quote(word)
                                + ", which makes it likelier than the others");
            }
        }
    }

    private void production(String name, List<Alternative> alternatives) {
        Set<String> seen = new HashSet<>();
        for (int index = 0; index < alternatives.size(); index++) {
            Alternative alternative = alternatives.get(index);
            String at = Pointers.of("productions", name, index, "text");
            StringBuilder own = new StringBuilder();
            // A letter stands for each reference, so that the "a" of "{subject}a" is not a word.
            alternative.items().forEach(item -> own.append(item instanceof Item.Text text ? text.text() : "x"));
            characters(at, own.toString());
            listedWords(at, own.toString(), alternative.text());
            if (!seen.add(alternative.text())) {
                problems.warning(
                        at,
                        "production " + Spelling.quote(name) + " has a duplicate alternative, "
                                + Spelling.quote(alternative.text()) + "; keep one, and raise its weight");
            }
        }
    }

    private void characters(String at, String text) {
        List<String> lacking = Spoken.text(text).equals(text) ? List.of() : CodePage.unshowable(text);
        if (!lacking.isEmpty()) {
            String first = lacking.get(0);
            problems.error(
                    at,
                    "the OLED has no character " + Spelling.quote(first)
                            + String.format(" (U+%04X)", first.codePointAt(0)) + ", and would show \"?\"; replace it");
        }
    }

    private void listedWords(String at, String text, String shown) {
        Set<Wording.Check> failures = wording.failures(text);
        if (failures.contains(Wording.Check.ARTICLE)) {
            problems.warning(at, avoided(shown, "an article", found(text, Wording.ARTICLES)));
        }
        if (failures.contains(Wording.Check.CONNECTIVE)) {
            problems.warning(at, avoided(shown, "a connective", found(text, Wording.CONNECTIVES)));
        }
    }

    private static List<String> found(String text, List<String> listed) {
        List<String> words = List.of(text.toLowerCase(Locale.ROOT).split("[^\\p{L}\\p{N}'-]+", -1));
        return listed.stream().filter(words::contains).toList();
    }

    private static String avoided(String text, String kind, List<String> words) {
        return Spelling.quote(text) + " has " + kind + " (" + String.join(", ", words) + "), which the voice avoids";
    }
}
