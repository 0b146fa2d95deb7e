package deckline.benchmarks.scenario;

import deckline.games.takezo.scenario.Scenario;

/** A player of Takezo that keeps its own copy of the game. It has the personality of the board's opponent. */
interface Duellist {
    void start(Scenario board, int seed);

    /** Its move for the side to move, as the cart numbers it. */
    int choose();

    /** Hears of a move by either side. */
    void play(int move);
}
