package deckline.games.takezo.scenario;

import deckline.content.cart.Game;
import deckline.engine.form.Keywords;

/**
 * The classes of contract, with their usual values, which are advice. The first five are the spec's, from its section 9.
 * A Tactical Puzzle is a position to be won in a few turns.
 */
@SuppressWarnings("ImmutableEnumChecker") // A Span is two ints.
public enum ContractClass {
    PATTERN_RECOGNITION(new Span(5, 5), new Span(1, 2), new Span(8, 15), new Span(150, 400)),
    TACTICAL_ANALYSIS(new Span(7, 7), new Span(2, 3), new Span(15, 25), new Span(300, 900)),
    STRATEGIC_PLANNING(new Span(9, 9), new Span(3, 4), new Span(25, 40), new Span(600, 1800)),
    ADVERSARIAL_WARGAME(new Span(11, 11), new Span(4, 5), new Span(40, 60), new Span(1500, 4000)),
    MASTERY_CHALLENGE(new Span(5, 11), new Span(5, 5), new Span(60, 100), new Span(3000, 8000)),
    TACTICAL_PUZZLE(new Span(5, 11), new Span(1, 5), new Span(1, 8), new Span(100, 1000));

    /** Both ends are included. */
    public record Span(int min, int max) {
        public boolean contains(int value) {
            return value >= min && value <= max;
        }

        public int nearest(int value) {
            return Math.max(min, Math.min(max, value));
        }

        @Override
        public String toString() {
            return min == max ? Integer.toString(min) : min + " to " + max;
        }
    }

    private final Span size;
    private final Span threat;
    private final Span turns;
    private final Span payout;

    ContractClass(Span size, Span threat, Span turns, Span payout) {
        this.size = size;
        this.threat = threat;
        this.turns = turns;
        this.payout = payout;
    }

    /** Whether the scenario's board, threat, turn limit and payout are all usual for this class. */
    public boolean suits(Scenario scenario) {
        return size.contains(scenario.size())
                && threat.contains(scenario.opponent().threat())
                && turns.contains(scenario.maxTurns())
                && payout.contains(scenario.payout());
    }

    /** As the game's table of classes names it. */
    public String label(Game game) {
        return Takezo.name(game, Takezo.CLASSES, Keywords.of(this));
    }

    public Span size() {
        return size;
    }

    public Span threat() {
        return threat;
    }

    public Span turns() {
        return turns;
    }

    public Span payout() {
        return payout;
    }
}
