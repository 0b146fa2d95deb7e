package deckline.games.takezo.match;

/** A game against a scenario's own opponent, which its keys play again on a deck that is launched with the seed. */
public record Recording(int seed, Playout game) {}
