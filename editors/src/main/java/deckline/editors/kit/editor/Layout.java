package deckline.editors.kit.editor;

/** How the window is shared at first between a kind of editor and the deck. The designer's changes are remembered. */
public enum Layout {
    /** The editor has most of the width, and the deck shows each edit beside it. */
    BESIDE_DECK,
    /** The editor has all of the width, as a table or a score needs. The deck comes out when it is played. */
    WIDE,
    /** The deck is what is being looked at, so it is as large as leaves the editor usable. */
    DECK_FIRST
}
