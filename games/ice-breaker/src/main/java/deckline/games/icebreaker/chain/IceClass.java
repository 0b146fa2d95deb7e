package deckline.games.icebreaker.chain;

/** The classes of ICE, in the order of the cart's constants. */
public enum IceClass {
    JUNK("Slow and common. Cuts and sweeps in the zone it watches provoke it."),
    RED("Like JUNK, but it sweeps more often."),
    HUNTER("Its sweeps land wherever the operator is, and each climb provokes both neighbours."),
    BLACK("One cut or landed sweep takes it straight to hunted, and each adds trace.");

    private final String help;

    IceClass(String help) {
        this.help = help;
    }

    public String help() {
        return help;
    }
}
