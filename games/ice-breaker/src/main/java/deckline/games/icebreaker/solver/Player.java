package deckline.games.icebreaker.solver;

/** The bots of {@code studio/players.lsp}, by the names of its constants. */
public enum Player {
    RUSHING("Cuts each lock and moves on. It buys nothing, and fumbles one beat in ten."),
    CAREFUL(
            "Packs a SPIKE for each BLACK node, CLOAKs each HUNTER first, steps out of sweeps, and answers the unit in front of it with the usual breaker. It does not plan"
                    + " ahead, and one move in ten is a rushed one."),
    RANDOM("Moves, cuts, waits and spends breakers at random, but always takes the way onward.");

    private final String help;

    Player(String help) {
        this.help = help;
    }

    public String help() {
        return help;
    }
}
