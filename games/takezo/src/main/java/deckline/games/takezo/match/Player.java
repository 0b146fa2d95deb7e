package deckline.games.takezo.match;

/** Whatever chooses one side's moves. */
@FunctionalInterface
public interface Player {
    /** One of the legal moves of the side to move. The match is left as it was. */
    Move choose(Match match);
}
