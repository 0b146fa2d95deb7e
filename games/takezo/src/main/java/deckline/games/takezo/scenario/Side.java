package deckline.games.takezo.scenario;

/** The operator moves first. */
public enum Side {
    OPERATOR,
    OPPONENT;

    public Side other() {
        return this == OPERATOR ? OPPONENT : OPERATOR;
    }
}
