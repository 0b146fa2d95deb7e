package deckline.games.takezo.solver;

import deckline.games.takezo.match.Bot;
import deckline.games.takezo.match.Match;
import deckline.games.takezo.match.Player;
import deckline.games.takezo.match.Playout;
import deckline.games.takezo.match.Position;
import deckline.games.takezo.match.Setup;
import deckline.games.takezo.scenario.Scenario;
import java.util.List;
import java.util.Optional;

/** Looks for the operator's shortest win from a match's position, a turn deeper at a time. The match stays there. */
final class Search {
    private final Match match;
    private final Scenario scenario;
    private final Prover.Mode mode;
    private final Prover prover;
    private final long effort;

    /** There is no win in this many turns. If {@code found}, there is one in the next. */
    private int clear;

    private boolean found;

    Search(Match match, Setup setup, Prover.Mode mode, long effort) {
        this.match = match;
        this.mode = mode;
        this.effort = effort;
        scenario = setup.scenario();
        prover = new Prover(match, scenario, mode);
        // The shortcuts' own answer is checked by playing it, so they may still suggest a line.
        prover.allow(match.isPure() || mode == Prover.Mode.QUICK ? effort : 0);
        try {
            while (clear < scenario.maxTurns() && !found) {
                found = prover.wins(clear + 1);
                clear += found ? 0 : 1;
            }
        } catch (Prover.Exhausted tooMany) {
            found = false;
        }
    }

    Answer answer() {
        Optional<Playout> win = against(
                mode == Prover.Mode.OWN_OPPONENT ? Bot.opponentOf(scenario) : same -> prover.bestDefence(clear + 1));
        Answer.Verdict verdict = win.isPresent()
                ? Answer.Verdict.SOLVED
                : clear == scenario.maxTurns() ? Answer.Verdict.IMPOSSIBLE : Answer.Verdict.NOT_FOUND;
        return new Answer(verdict, clear, prover.tried(), win);
    }

    /** Plays the win out, as the deck would, against one defence. */
    Optional<Playout> against(Player defence) {
        if (!found) {
            return Optional.empty();
        }
        Position start = match.position();
        prover.allow(4 * effort);
        try {
            return Optional.of(Playout.of(match, same -> prover.bestAttack(clear + 1), defence))
                    .filter(Playout::isWon);
        } catch (Prover.Exhausted tooMany) {
            return Optional.empty();
        } finally {
            match.restore(start);
        }
    }

    /** Those that win as quickly as any, or none if there were too many lines to tell. */
    List<String> firstMoves() {
        Position start = match.position();
        prover.allow(effort);
        try {
            return match.legalMoves().stream()
                    .filter(move -> found && prover.winsAfter(move, clear + 1))
                    .map(move -> move.notation(start))
                    .distinct()
                    .toList();
        } catch (Prover.Exhausted tooMany) {
            return List.of();
        }
    }
}
