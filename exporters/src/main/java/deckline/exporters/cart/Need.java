package deckline.exporters.cart;

/**
 * Arena that a part of a cart takes as the cart runs, besides its packed data. It is worked out, not measured.
 *
 * @param what is named so in advice, as in "the grammar harbour"
 * @param units how many of {@code unit} it has, which is what a designer cuts
 */
public record Need(Stay stay, int objects, String what, int units, String unit) {
    public enum Stay {
        /** For as long as the cart runs. */
        KEPT,
        /** For a moment of play, inside {@code if-room}. Only one such need is met at a time. */
        PASSING,
        /** The same, inside {@code borrowing-room} too, so that it has all the room that the pager can spare. */
        ALONE,
        /** For a moment as the cart starts, before the game's code has been loaded. */
        STARTING
    }
}
