package deckline.games.takezo.match;

/** The mindless ways to play the operator that {@code studio/routines.lsp} has, plainest first. */
public enum Routine implements Player {
    PASSING("passing every turn"),
    WALKING("walking to the control points and never striking"),
    CHARGING("charging and striking whatever is in reach"),
    DIGGING_IN("fortifying and striking only what comes near"),
    FLAILING("moving at random");

    private final String words;

    Routine(String words) {
        this.words = words;
    }

    public String words() {
        return words;
    }

    @Override
    public Move choose(Match match) {
        return match.follow(this);
    }
}
