package deckline.preview.session;

import deckline.engine.deck.Input;
import deckline.engine.form.Form;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An input in a timeline, with the moves that the opponent made in reply when it was first played. */
public final class Step {
    private final Input input;
    private volatile @Nullable Form replies;

    Step(Input input) {
        this.input = input;
    }

    public Input input() {
        return input;
    }

    Optional<Form> replies() {
        return Optional.ofNullable(replies);
    }

    void record(Form moves) {
        replies = moves;
    }
}
