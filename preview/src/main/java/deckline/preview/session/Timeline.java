package deckline.preview.session;

import deckline.engine.deck.Input;
import deckline.engine.deck.Launch;
import java.util.ArrayList;
import java.util.List;

/**
 * A recorded run, and a place in it.
 *
 * @param position how many of the steps the deck should have played; the rest lie ahead
 */
public record Timeline(Launch launch, List<Step> steps, int position) {
    static final Timeline EMPTY = of(Launch.DEFAULT, List.of());

    public Timeline {
        steps = List.copyOf(steps);
    }

    static Timeline of(Launch launch, List<Input> inputs) {
        return new Timeline(launch, inputs.stream().map(Step::new).toList(), inputs.size());
    }

    /** The inputs up to the position. */
    public List<Input> inputs() {
        return played().stream().map(Step::input).toList();
    }

    public boolean isAtEnd() {
        return position == steps.size();
    }

    List<Step> played() {
        return steps.subList(0, position);
    }

    Timeline at(int newPosition) {
        return new Timeline(launch, steps, Math.max(0, Math.min(steps.size(), newPosition)));
    }

    Timeline with(Launch newLaunch) {
        return new Timeline(newLaunch, steps, position);
    }

    /** Plays an input at the position, in place of whatever lay ahead. */
    Timeline then(Input input) {
        List<Step> longer = new ArrayList<>(played());
        longer.add(new Step(input));
        return new Timeline(launch, longer, longer.size());
    }
}
