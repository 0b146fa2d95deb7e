package deckline.content.search;

/** The part of a long text that matters, on one line. */
public final class Excerpts {
    private static final int CONTEXT = 24;
    private static final int LONGEST = 160;

    /** Two texts, as what they share around where they differ. A word is never split. */
    public record Difference(String head, String removed, String added, String tail) {
        public String before() {
            return head + removed + tail;
        }

        public String after() {
            return head + added + tail;
        }
    }

    private Excerpts() {}

    /** From just before the first place where some words are. */
    public static String around(String text, String words) {
        int at = Math.min(text.length(), Math.max(0, Search.fold(text).indexOf(Search.fold(words.strip()))));
        return end(text.substring(0, at)) + start(text.substring(at), LONGEST);
    }

    public static Difference between(String before, String after) {
        int shorter = Math.min(before.length(), after.length());
        int head = 0;
        while (head < shorter && before.charAt(head) == after.charAt(head)) {
            head++;
        }
        while (head > 0 && Character.isLetterOrDigit(before.charAt(head - 1))) {
            head--;
        }
        int tail = 0;
        while (tail < shorter - head
                && before.charAt(before.length() - 1 - tail) == after.charAt(after.length() - 1 - tail)) {
            tail++;
        }
        while (tail > 0 && Character.isLetterOrDigit(before.charAt(before.length() - tail))) {
            tail--;
        }
        return new Difference(
                end(before.substring(0, head)),
                start(before.substring(head, before.length() - tail), LONGEST),
                start(after.substring(head, after.length() - tail), LONGEST),
                start(before.substring(before.length() - tail), CONTEXT));
    }

    private static String start(String text, int most) {
        return (text.length() > most ? text.substring(0, most).replaceFirst("(?<=\\S) +\\S*$", "") + "…" : text)
                .replace('\n', ' ');
    }

    private static String end(String text) {
        return (text.length() > CONTEXT
                        ? "…" + text.substring(text.length() - CONTEXT).replaceFirst("^\\S* +", "")
                        : text)
                .replace('\n', ' ');
    }
}
