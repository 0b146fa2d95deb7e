package deckline.engine.cipher;

import java.util.ArrayList;
import java.util.List;

/** The OLED's four rows over time, which is passed in as milliseconds and never goes back. */
final class OledRows {
    static final int FADE_MS = 120;
    static final int HOLD_MS = 2000;
    static final int SCROLL_MS_PER_CHARACTER = 500;
    static final int SCROLL_REST_MS = 1000;
    private static final int MAX_WAITING = 4;

    private record Fragment(String text, int holdMs) {}

    private record Status(String text, int priority, long since) {
        static final Status NONE = new Status("", Integer.MIN_VALUE, 0);

        String at(long now) {
            int hidden = text.length() - OledFrame.COLUMNS;
            if (hidden <= 0) {
                return text;
            }
            // Rest on the start, step to the end, rest there, and start again.
            long phase = (now - since) % (2L * SCROLL_REST_MS + (hidden - 1L) * SCROLL_MS_PER_CHARACTER);
            long steps = phase < SCROLL_REST_MS ? 0 : 1 + (phase - SCROLL_REST_MS) / SCROLL_MS_PER_CHARACTER;
            int offset = (int) Math.min(hidden, steps);
            return text.substring(offset, offset + OledFrame.COLUMNS);
        }
    }

    private final List<Fragment> waiting = new ArrayList<>();
    private Status top = Status.NONE;
    private Status bottom = Status.NONE;
    private String current = "";
    private String previous = "";
    private long pushedAt = -FADE_MS;
    private long freeAt;

    /** Shows a fragment as soon as the current one has faded in and been held. */
    void push(String text, boolean anomalous, long now) {
        land(now);
        freeAt = Math.max(freeAt, now);
        if (waiting.size() == MAX_WAITING) {
            waiting.remove(0);
        }
        waiting.add(new Fragment(text, anomalous ? HOLD_MS : 0));
    }

    /** Text of a lower priority does not replace the row's, until that is cleared by writing no text. */
    void status(int row, String text, int priority, long now) {
        if (row != 1 && row != OledFrame.ROWS) {
            throw new CipherException("a cart may write OLED rows 1 and 4 only, not row " + row);
        }
        Status old = row == 1 ? top : bottom;
        if (priority < old.priority) {
            return;
        }
        Status next =
                text.isEmpty() ? Status.NONE : new Status(text, priority, text.equals(old.text) ? old.since : now);
        if (row == 1) {
            top = next;
        } else {
            bottom = next;
        }
    }

    void clearStatus() {
        top = Status.NONE;
        bottom = Status.NONE;
    }

    OledFrame frame(long now) {
        land(now);
        double fade = Math.min(1, (double) (now - pushedAt) / FADE_MS);
        return new OledFrame(List.of(top.at(now), current, previous, bottom.at(now)), fade);
    }

    OledFrame settled(long now) {
        String newest = current;
        String older = previous;
        for (Fragment fragment : waiting) {
            older = newest;
            newest = fragment.text;
        }
        return new OledFrame(List.of(top.at(now), newest, older, bottom.at(now)), 1);
    }

    private void land(long now) {
        while (!waiting.isEmpty() && freeAt <= now) {
            Fragment next = waiting.remove(0);
            previous = current;
            current = next.text;
            pushedAt = freeAt;
            freeAt += FADE_MS + next.holdMs;
        }
    }
}
