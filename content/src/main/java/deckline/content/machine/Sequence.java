package deckline.content.machine;

import deckline.content.json.AsText;
import deckline.content.json.Spelling;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Numbers that an instrument goes through from the start of each note, written as {@code 15 13*3 | 12 11}. A star
 * repeats a number. What follows the bar goes round and round; with no bar, the last number is held.
 *
 * @param loop the index that follows the last, or -1
 */
@AsText
public record Sequence(List<Integer> values, int loop) {
    public static final int MOST = 256;

    private static final Pattern WORD = Pattern.compile("([+-]?\\d{1,4})(?:[*xX×](\\d{1,4}))?");

    public Sequence {
        values = List.copyOf(values);
    }

    public static Sequence parse(String text) {
        List<Integer> values = new ArrayList<>();
        int loop = -1;
        for (String word : text.replace("|", " | ").replace('−', '-').split("[\\s\\h,;]+", 0)) {
            Matcher number = WORD.matcher(word);
            if (number.matches()) {
                int times = number.group(2) == null ? 1 : Integer.parseInt(number.group(2));
                values.addAll(Collections.nCopies(times, Integer.valueOf(number.group(1))));
            } else if (word.equals("|") && loop < 0) {
                loop = values.size();
            } else if (!word.isEmpty()) {
                throw new IllegalArgumentException(Spelling.quote(word)
                        + " does not belong in a sequence; write whole numbers, with one | where it loops,"
                        + " such as 15 13*3 | 12 11");
            }
            if (values.size() > MOST) {
                throw new IllegalArgumentException("a sequence holds at most " + MOST + " numbers");
            }
        }
        return new Sequence(values, loop < values.size() ? loop : -1);
    }

    /** The number at a frame, or {@code otherwise} if the sequence is empty. */
    public int at(long frame, int otherwise) {
        if (values.isEmpty()) {
            return otherwise;
        }
        return values.get((int) (frame < values.size() ? frame : intro() + (frame - intro()) % cycle()));
    }

    /** The frames before it repeats or holds still. */
    public int intro() {
        return loop >= 0 ? loop : Math.max(0, values.size() - 1);
    }

    public int cycle() {
        return loop >= 0 ? values.size() - loop : 1;
    }

    @Override
    public String toString() {
        List<String> words = new ArrayList<>();
        for (int start = 0, end = 1; start < values.size(); end++) {
            if (end == values.size() || end == loop || !values.get(end).equals(values.get(start))) {
                words.add(
                        (start == loop ? "| " : "") + values.get(start) + (end - start > 1 ? "*" + (end - start) : ""));
                start = end;
            }
        }
        return String.join(" ", words);
    }
}
