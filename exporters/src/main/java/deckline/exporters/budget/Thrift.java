package deckline.exporters.budget;

import deckline.engine.deck.Input;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/** Learns what each input costs after each other, and draws inputs so that the dear ones come up seldom. */
final class Thrift {
    /** Inputs that cost less than about this many evals are all equally likely. */
    private static final double CHEAP = 2000;

    /** The share of an estimate that the latest cost makes up. */
    private static final double LEARNING = 0.25;

    /** No input is ever ruled out. */
    private static final double LEAST_ODDS = 0.0005;

    private record Step(Input before, Input input) {}

    private final Map<Step, Double> evals = new HashMap<>();

    void learn(Input before, Input input, long cost) {
        evals.merge(new Step(before, input), (double) cost, (old, now) -> old + LEARNING * (now - old));
    }

    /** One that has not been tried counts as cheap. */
    Input draw(Input before, List<Input> inputs, SplittableRandom random) {
        while (true) {
            Input input = inputs.get(random.nextInt(inputs.size()));
            double odds = CHEAP / (CHEAP + evals.getOrDefault(new Step(before, input), 0.0));
            if (random.nextDouble() < Math.max(odds * odds, LEAST_ODDS)) {
                return input;
            }
        }
    }
}
