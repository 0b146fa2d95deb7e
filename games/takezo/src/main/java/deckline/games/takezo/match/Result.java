package deckline.games.takezo.match;

/** How a game stands for the operator, in the order of the cart's numbers. */
public enum Result {
    PLAYING,
    WON,
    LOST,
    DRAWN
}
