package deckline.content.campaign;

/** How a mission has ended. Once one has come about it stays so, whatever happens when the mission is played again. */
public enum Outcome {
    /** Any win. */
    WIN("a win"),
    /** A win that the game counts as perfect. */
    PERFECT("a perfect win"),
    /** A win that is not perfect. */
    FLAWED("a flawed win"),
    /** Any end but a win. */
    LOSS("a loss");

    private final String noun;

    Outcome(String noun) {
        this.noun = noun;
    }

    public String noun() {
        return noun;
    }
}
