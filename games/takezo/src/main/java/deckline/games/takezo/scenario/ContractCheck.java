package deckline.games.takezo.scenario;

import deckline.content.asset.Problems;
import deckline.content.cart.Game;

/** Finds an objective that cannot apply, text that does not fit, and values outside the contract's class. */
final class ContractCheck {
    private final Scenario scenario;
    private final Game game;
    private final Problems problems;

    ContractCheck(Scenario scenario, Game game, Problems problems) {
        this.game = game;
        this.scenario = scenario;
        this.problems = problems;
    }

    void run() {
        checkLength("name", scenario.name(), Scenario.LONGEST_NAME);
        checkLength("briefing", scenario.briefing(), Scenario.LONGEST_BRIEFING);
        checkObjective();
        checkClass();
    }

    private void checkLength(String field, String text, int most) {
        if (text.length() > most) {
            problems.error(
                    "/" + field, "the " + field + " has " + text.length() + " characters; the deck shows " + most);
        }
    }

    private void checkObjective() {
        Objective objective = scenario.objective();
        if (objective instanceof Objective.Pattern pattern) {
            int have = scenario.operator().units().size();
            if (have < pattern.shape().units()) {
                problems.error(
                        "/objective/shape",
                        "this shape takes " + pattern.shape().units() + " units, and the operator has " + have);
            }
        } else if (scenario.opponent().units().isEmpty()) {
            problems.error("/objective", "this objective needs an opponent; add opposing units, or choose a pattern");
        } else if (objective instanceof Objective.Capture capture
                && scenario.opponent().units().stream()
                        .noneMatch(unit -> unit.at().equals(capture.unit()))) {
            problems.error(
                    "/objective/unit", "no opposing unit starts at " + capture.unit() + "; name the cell of one");
        }
        if (objective instanceof Objective.Shares shares) {
            checkShares(shares);
        }
    }

    private void checkShares(Objective.Shares shares) {
        if (scenario.controlPoints().isEmpty()) {
            problems.error("/controlPoints", "shares come from control points, and there are none; add one");
        }
        if (shares.count() != null && shares.count() > scenario.maxTurns()) {
            problems.error(
                    "/objective/count",
                    shares.count() + " shares cannot be gained in " + scenario.maxTurns()
                            + " turns; a side gains at most one a turn");
        }
    }

    private void checkClass() {
        ContractClass contract = scenario.contractClass();
        advise("/size", "board size", scenario.size(), contract.size());
        advise("/opponent/threat", "threat", scenario.opponent().threat(), contract.threat());
        advise("/maxTurns", "turn limit", scenario.maxTurns(), contract.turns());
        advise("/payout", "payout", scenario.payout(), contract.payout());
        if (contract == ContractClass.PATTERN_RECOGNITION
                && !scenario.opponent().units().isEmpty()) {
            problems.warning("/opponent/units", "a Pattern Recognition contract usually has no opposing units");
        }
    }

    private void advise(String pointer, String what, int value, ContractClass.Span usual) {
        if (!usual.contains(value)) {
            problems.warning(
                    pointer,
                    "the " + what + " is " + value + "; "
                            + scenario.contractClass().label(game) + " has " + usual);
        }
    }
}
