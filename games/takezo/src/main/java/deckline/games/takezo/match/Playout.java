package deckline.games.takezo.match;

import deckline.engine.deck.Input;
import deckline.engine.search.Interrupts;
import deckline.games.takezo.scenario.Side;
import java.util.ArrayList;
import java.util.List;

/** A whole game between two bots. */
public record Playout(List<Ply> plies, Position end, int payout) {
    /** A move, and the position that it was made in. */
    public record Ply(Position before, Move move) {}

    /** Plays from the match's position to the end of the game. An interrupt cancels it. */
    public static Playout of(Match match, Bot operator, Bot opponent) {
        List<Ply> plies = new ArrayList<>();
        Position position = match.position();
        while (position.result() == Result.PLAYING) {
            Interrupts.checkpoint();
            Move move = match.choose(position.toMove() == Side.OPERATOR ? operator : opponent);
            plies.add(new Ply(position, move));
            match.play(move);
            position = match.position();
        }
        return new Playout(List.copyOf(plies), position, match.payout());
    }

    /** The operator's side of the game. It replays on a deck if the other bot was the scenario's own opponent. */
    public List<Input> keys() {
        return plies.stream()
                .filter(ply -> ply.before().toMove() == Side.OPERATOR)
                .flatMap(ply -> MoveKeys.of(ply.before(), ply.move()).stream())
                .toList();
    }
}
