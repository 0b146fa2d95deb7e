package deckline.games.takezo.scenario;

import deckline.content.json.Default;
import deckline.content.json.Help;
import deckline.content.json.Range;
import org.jspecify.annotations.Nullable;

/** How the operator wins. Taking every opposing unit always wins, and losing every unit always loses. */
public sealed interface Objective {
    record Shares(
            @Range(min = 1, max = Scenario.MOST_TURNS)
            @Help("The first side to gain this many shares wins. Left out, it is half the turn limit, plus one.")
            @Nullable
            Integer count)
            implements Objective {}

    record Capture(
            @Help("The cell where the opposing unit to capture starts.")
            Square unit) implements Objective {}

    record Survive() implements Objective {}

    record Pattern(
            @Default("line") @Help("Three in a row, three in an L, or two by two.")
            Shape shape) implements Objective {}

    enum Shape {
        LINE(3),
        TRIANGLE(3),
        SQUARE(4);

        private final int units;

        Shape(int units) {
            this.units = units;
        }

        public int units() {
            return units;
        }
    }
}
