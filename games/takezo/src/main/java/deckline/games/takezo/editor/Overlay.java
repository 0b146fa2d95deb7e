package deckline.games.takezo.editor;

/** What can be drawn over the board. Those that shade the cells take turns, and the others combine. */
enum Overlay {
    THREAT(
            "T",
            true,
            "The hardest strike that could land on each cell next turn. On an empty cell it is the threat to the selected unit."),
    INFLUENCE("I", true, "The operator's influence on each cell, less the opponent's."),
    TERRITORY("L", true, "Who holds each cell."),
    FALLS("K", true, "Where units fell in the games of the Balance panel."),
    SUPPLY("S", false, "Where the selected unit would be in supply, and which units are cut off."),
    SYNERGY(
            "Y",
            false,
            "Synergies at work (solid), those that pairing would give (dotted), and a green dot on units in a pattern."),
    MOVES("M", false, "Where the selected units can move, and whom they can strike.");

    private final String key;
    private final boolean shades;
    private final String help;

    Overlay(String key, boolean shades, String help) {
        this.key = key;
        this.shades = shades;
        this.help = help;
    }

    String key() {
        return key;
    }

    boolean shades() {
        return shades;
    }

    String help() {
        return help;
    }
}
