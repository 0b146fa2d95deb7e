package deckline.games.takezo.scenario;

/** How the opponent plays, in the order of the cart's numbers. */
public enum Personality {
    AGGRESSIVE,
    DEFENSIVE,
    ADAPTIVE,
    ASYMMETRIC
}
