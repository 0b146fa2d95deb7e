package deckline.benchmarks.scenario;

import deckline.content.cart.Tuning;
import deckline.content.project.AssetText;
import deckline.games.takezo.match.Bot;
import deckline.games.takezo.match.Match;
import deckline.games.takezo.match.Move;
import deckline.games.takezo.match.Position;
import deckline.games.takezo.match.Result;
import deckline.games.takezo.scenario.Scenario;
import deckline.games.takezo.scenario.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.BooleanSupplier;

/**
 * Holds the opponent's turns against a search of every legal move, in games that are about to end. A turn is both moves
 * of a pair that acts twice.
 */
final class EndingTrials {
    private final Match match;
    private final Tuning tuning;
    private final List<String> mistakes = new ArrayList<>();
    private int positions;
    private int wins;
    private int escapes;

    EndingTrials(Match match, Tuning tuning) {
        this.match = match;
        this.tuning = tuning;
    }

    /** Plays one generated game, with an operator who moves at random, and judges each of the opponent's turns. */
    void play(int seed) {
        Random random = new Random(seed * 0x9E3779B97F4A7C15L);
        Scenario scenario = CrowdedBoards.of(random);
        match.setUp(tuning, scenario, seed);
        for (Position at = match.position(); at.result() == Result.PLAYING; at = match.position()) {
            if (at.toMove() == Side.OPERATOR) {
                List<Move> moves = match.legalMoves();
                match.play(moves.get(random.nextInt(moves.size())));
            } else if (!judgeTurn(Bot.opponentOf(scenario))) {
                mistakes.add("seed %d, turn %d of %s".formatted(seed, at.turn(), AssetText.write(scenario)));
            }
        }
    }

    private boolean judgeTurn(Bot bot) {
        positions++;
        boolean canWin = canWin(Side.OPPONENT);
        boolean mustEscape = !canWin && !after(match.move(0), this::isSafe) && isSafe();
        Position start = match.position();
        while (isTurnOf(Side.OPPONENT)) {
            match.play(match.choose(bot));
        }
        wins += canWin ? 1 : 0;
        escapes += mustEscape ? 1 : 0;
        if (canWin || isSafe()) {
            return !canWin || match.position().result() == Result.LOST;
        }
        Position end = match.position();
        match.restore(start);
        boolean avoidable = isSafe();
        match.restore(end);
        return !avoidable;
    }

    private boolean canWin(Side side) {
        return isTurnOf(side)
                ? anyMove(() -> canWin(side))
                : match.position().result() == (side == Side.OPERATOR ? Result.WON : Result.LOST);
    }

    /** Whether the opponent has finished its turn, or can, with no win in one for the operator. */
    private boolean isSafe() {
        return isTurnOf(Side.OPPONENT) ? anyMove(this::isSafe) : !canWin(Side.OPERATOR);
    }

    private boolean isTurnOf(Side side) {
        Position at = match.position();
        return at.result() == Result.PLAYING && at.toMove() == side;
    }

    private boolean anyMove(BooleanSupplier outcome) {
        return match.legalMoves().stream().anyMatch(move -> after(move, outcome));
    }

    private boolean after(Move move, BooleanSupplier outcome) {
        Position before = match.position();
        match.play(move);
        boolean holds = outcome.getAsBoolean();
        match.restore(before);
        return holds;
    }

    int positions() {
        return positions;
    }

    /** The positions that had a win in one. */
    int wins() {
        return wins;
    }

    /** The positions in which passing would have lost in one, and some move would not. */
    int escapes() {
        return escapes;
    }

    List<String> mistakes() {
        return List.copyOf(mistakes);
    }
}
