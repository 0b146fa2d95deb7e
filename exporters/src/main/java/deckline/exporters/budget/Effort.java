package deckline.exporters.budget;

/** A kind of handler, and the evals that a player will wait for it. */
public enum Effort {
    LOAD("Loading", 30_000_000),
    KEY("A key", 250_000),
    SCREEN("Opening a screen", 3_000_000),
    OPPONENT("An opponent's turn", 30_000_000);

    private final String label;
    private final long evals;

    Effort(String label, long evals) {
        this.label = label;
        this.evals = evals;
    }

    public String label() {
        return label;
    }

    public long evals() {
        return evals;
    }
}
