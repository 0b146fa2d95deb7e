package deckline.engine.cipher;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The latest lines that a voice has said. It keeps none until it is started. */
public final class Transcript {
    private static final int MOST_LINES = 2000;

    /**
     * What the cart was doing.
     *
     * @param input how many inputs it had been given
     * @param script the name of the data that held an authored line, or empty text
     * @param speech the line's place in that data
     */
    public record Cause(int input, String script, int speech) {}

    /** @param text in the deck's code page */
    public record Line(String text, Optional<Derivation> derivation, Cause cause) {}

    private final Deque<Line> lines = new ArrayDeque<>();
    private @Nullable Supplier<Cause> causes;

    Transcript() {}

    /** @param cause is asked as each line is said */
    public void start(Supplier<Cause> cause) {
        causes = cause;
    }

    public List<Line> lines() {
        return new ArrayList<>(lines);
    }

    void note(Utterance said, Voice voice) {
        if (causes != null) {
            if (lines.size() == MOST_LINES) {
                lines.removeFirst();
            }
            lines.addLast(new Line(said.text(), voice.derivation(said), causes.get()));
        }
    }
}
