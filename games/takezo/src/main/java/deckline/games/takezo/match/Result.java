package deckline.games.takezo.match;

/** How a game stands for the operator. */
public enum Result {
    PLAYING,
    WON,
    LOST,
    DRAWN
}
