package deckline.games.takezo.scenario;

/** How the opponent plays. */
public enum Personality {
    AGGRESSIVE,
    DEFENSIVE,
    ADAPTIVE,
    ASYMMETRIC
}
