package deckline.exporters.budget;

/** A kind of handler, and how long a player will wait for it. */
public enum Effort {
    LOAD("Starting", 1000),
    /** One that stays on its screen. */
    KEY("95% of keys", 10),
    SCREEN("Opening a screen", 150),
    /** An opponent's turn, or an analysis that searches. */
    OPPONENT("Thinking", 3000),
    /** Where nothing tells one kind of key from another. */
    ANY("The slowest key", 3000);

    private final String label;
    private final int millis;

    Effort(String label, int millis) {
        this.label = label;
        this.millis = millis;
    }

    public String label() {
        return label;
    }

    public int millis() {
        return millis;
    }

    /** The share of these handlers that have to be on time. */
    double share() {
        return this == KEY ? 0.95 : 1;
    }
}
