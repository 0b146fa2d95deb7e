package deckline.linker.words;

import deckline.linker.words.TextUse.Placeholder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.stream.Collectors;

/**
 * A wording as the deck joins it.
 *
 * @param pieces deck text, with one of the {@code values} between each and the next
 */
public record Phrase(List<String> pieces, List<Placeholder> values, Space space) {
    private static final String CUT = "..";
    private static final int MOST_VALUES = 16;

    /** Braces round a name that the text has no value for are plain text. */
    public static Phrase of(List<Placeholder> placeholders, Space space, String wording) {
        String codes = space.encode(wording);
        List<String> pieces = new ArrayList<>();
        List<Placeholder> values = new ArrayList<>();
        Matcher found = TextUse.PLACEHOLDER.matcher(codes);
        int at = 0;
        while (found.find()) {
            for (Placeholder known : placeholders) {
                if (found.group().equals("{" + known.name() + "}")) {
                    pieces.add(codes.substring(at, found.start()));
                    values.add(known);
                    at = found.end();
                }
            }
        }
        pieces.add(codes.substring(at));
        return new Phrase(pieces, values, space);
    }

    /** As deck text, with each value at its widest. */
    public String widest() {
        StringBuilder text = new StringBuilder(pieces.get(0));
        for (int i = 0; i < values.size(); i++) {
            text.append("0".repeat(values.get(i).width())).append(pieces.get(i + 1));
        }
        return text.toString();
    }

    /** The most of its room that it can take. */
    public int taken() {
        return space.taken(widest());
    }

    /** Why it will be cut, if it will. */
    public Optional<String> overflow() {
        return space.overflow(widest());
    }

    /** Cut or padded to its room. The longest words give way first, and values only when no words are left. */
    public Phrase fitted() {
        if (values.isEmpty()) {
            String text = space.clip(pieces.get(0));
            return new Phrase(
                    List.of(text + " ".repeat(space.padded() ? space.width() - text.length() : 0)), values, space);
        }
        // However long the wording, there is then little left to cut.
        int most = space.mostCharacters() + 1;
        List<String> kept = pieces.stream()
                .limit(MOST_VALUES + 1)
                .map(piece -> piece.substring(0, Math.min(piece.length(), most)))
                .collect(Collectors.toCollection(ArrayList::new));
        Phrase cut = new Phrase(kept, new ArrayList<>(values.subList(0, kept.size() - 1)), space);
        while (!space.fits(cut.widest())) {
            String longest = Collections.max(kept, Comparator.comparingInt(String::length));
            int length = longest.length() - 1;
            if (length > CUT.length()) {
                kept.set(kept.indexOf(longest), longest.substring(0, length - CUT.length()) + CUT);
            } else if (cut.values.isEmpty()) {
                return cut.fitted();
            } else {
                cut.values.remove(cut.values.size() - 1);
                kept.remove(kept.size() - 1);
            }
        }
        return cut;
    }
}
