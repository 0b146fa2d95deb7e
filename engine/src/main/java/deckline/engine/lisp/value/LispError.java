package deckline.engine.lisp.value;

import deckline.engine.form.Origin;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An error in a Lisp program. The message is the deck's own; primitives throw this to raise. */
public final class LispError extends RuntimeException {
    private static final long serialVersionUID = 1L;
    private static final int MOST_FRAMES = 64;

    /** Why the program stopped. Only {@link #RAISED} can be caught by {@code try}. */
    public enum Kind {
        RAISED,
        OUT_OF_EVALS,
        CANCELLED
    }

    private final Kind kind;
    private final String reason;
    private final transient List<Origin> backtrace = new ArrayList<>();

    public LispError(String message) {
        this(Kind.RAISED, message);
    }

    public LispError(Kind kind, String message) {
        super(message, null, false, false);
        this.kind = kind;
        this.reason = message;
    }

    @Override
    public String getMessage() {
        return reason;
    }

    public Kind kind() {
        return kind;
    }

    /** The list that failed, then each call that led to it. Compiled code gives functions in place of calls. */
    public List<Origin> backtrace() {
        return Collections.unmodifiableList(backtrace);
    }

    /** Adds the next place outwards. */
    public LispError from(@Nullable Origin origin) {
        if (origin != null && backtrace.size() < MOST_FRAMES) {
            backtrace.add(origin);
        }
        return this;
    }

    /** Names the place that failed, unless one is known. */
    public LispError within(@Nullable Origin origin) {
        return backtrace.isEmpty() ? from(origin) : this;
    }

    /** The place and the message, then a line for each caller. */
    public String describe() {
        if (backtrace.isEmpty()) {
            return reason;
        }
        StringBuilder text = new StringBuilder(backtrace.get(0) + ": " + reason);
        String previous = backtrace.get(0).toString();
        for (Origin origin : backtrace) {
            String place = origin.toString();
            if (!place.equals(previous)) {
                text.append("\n  called from ").append(place);
            }
            previous = place;
        }
        return text.toString();
    }
}
