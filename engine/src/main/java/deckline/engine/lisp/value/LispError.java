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

    /** A list that was being evaluated, and the variables that it could see. */
    public record Frame(Origin origin, Locals locals) {}

    private final Kind kind;
    private final String reason;
    private final transient List<Frame> frames = new ArrayList<>();
    private String note = "";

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
        return frames.stream().map(Frame::origin).toList();
    }

    /** As {@link #backtrace}, with the variables. Compiled code gives none. */
    public List<Frame> frames() {
        return Collections.unmodifiableList(frames);
    }

    /** Adds what the deck's own message leaves out. A program that catches the error does not see it. */
    public LispError because(String explanation) {
        note += " (" + explanation + ")";
        return this;
    }

    /** The message, with its explanation if it has one. */
    public String explained() {
        return reason + note;
    }

    /** Adds the next place outwards. */
    public LispError from(@Nullable Origin origin) {
        return from(origin, Locals.NONE);
    }

    public LispError from(@Nullable Origin origin, Locals locals) {
        if (origin != null && frames.size() < MOST_FRAMES) {
            frames.add(new Frame(origin, locals));
        }
        return this;
    }

    /** Names the place that failed, unless one is known. */
    public LispError within(@Nullable Origin origin) {
        return within(origin, Locals.NONE);
    }

    public LispError within(@Nullable Origin origin, Locals locals) {
        return frames.isEmpty() ? from(origin, locals) : this;
    }

    /** The place and the message, then a line for each caller. */
    public String describe() {
        List<Origin> backtrace = backtrace();
        if (backtrace.isEmpty()) {
            return explained();
        }
        StringBuilder text = new StringBuilder(backtrace.get(0) + ": " + explained());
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
