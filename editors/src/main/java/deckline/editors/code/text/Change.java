package deckline.editors.code.text;

/** Text to put in place of a stretch, and where the caret then goes. */
public record Change(int start, int end, String text, int caret) {
    /** With the caret after the new text. */
    public static Change of(int start, int end, String text) {
        return new Change(start, end, text, start + text.length());
    }

    /** The one stretch that holds all that differs. */
    public static Change between(String before, String after) {
        int shorter = Math.min(before.length(), after.length());
        int head = 0;
        while (head < shorter && before.charAt(head) == after.charAt(head)) {
            head++;
        }
        int tail = 0;
        while (tail < shorter - head
                && before.charAt(before.length() - 1 - tail) == after.charAt(after.length() - 1 - tail)) {
            tail++;
        }
        return of(head, before.length() - tail, after.substring(head, after.length() - tail));
    }

    public String appliedTo(String whole) {
        return whole.substring(0, start) + text + whole.substring(end);
    }

    /** Where a place in the old text is afterwards. */
    public int shifted(int offset) {
        return offset >= end ? offset + text.length() - (end - start) : Math.min(offset, start);
    }
}
