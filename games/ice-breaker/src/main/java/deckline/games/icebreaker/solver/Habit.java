package deckline.games.icebreaker.solver;

/** The mindless ways to play of {@code studio/habits.lsp}, by the names of its constants. None looks at the ICE. */
public enum Habit {
    MASHING("cutting each lock and moving on", 2),
    CIRCLING("making one cut in each zone, round and round", 2),
    FLAILING("cutting and stepping at random", 60),
    SPAMMING("cutting straight through and spending %s blindly", 60);

    final String words;

    /** The first two habits have only two runs, one each way round. */
    final int runs;

    Habit(String words, int runs) {
        this.words = words;
        this.runs = runs;
    }
}
