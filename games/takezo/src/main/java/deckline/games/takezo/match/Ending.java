package deckline.games.takezo.match;

import deckline.engine.form.Keywords;
import deckline.games.takezo.scenario.Objective;

/** Why a game ended. */
public enum Ending {
    BY_OBJECTIVE,
    BY_ROUT,
    BY_LOSS,
    BY_CONQUEST,
    BY_SCORE,
    BY_CLOCK;

    /** As a clause about the operator. */
    public String reason(Result result, Objective objective) {
        return switch (this) {
            case BY_OBJECTIVE -> met(result, objective);
            case BY_ROUT -> "every one of the operator's units was taken";
            case BY_LOSS -> "a unit was lost, which fails a Mastery Challenge";
            case BY_CONQUEST -> "every opposing unit was taken";
            case BY_SCORE ->
                result == Result.DRAWN
                        ? "shares and health were level at the turn limit"
                        : (result == Result.WON ? "the operator" : "the opponent")
                                + " led at the turn limit, in shares or else in health";
            case BY_CLOCK -> "the turn limit came with the objective unmet";
        };
    }

    private static String met(Result result, Objective objective) {
        if (objective instanceof Objective.Shares) {
            return (result == Result.WON ? "the operator" : "the opponent") + " gained the shares that win";
        }
        if (objective instanceof Objective.Pattern pattern) {
            return "the " + Keywords.of(pattern.shape()) + " was formed";
        }
        return objective instanceof Objective.Capture
                ? "the target was taken"
                : "the operator survived to the turn limit";
    }
}
