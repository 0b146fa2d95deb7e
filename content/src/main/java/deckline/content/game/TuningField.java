package deckline.content.game;

/**
 * A number in a game's rules that a cart may change. One that runs from 0 to 1 is shown as a switch.
 *
 * @param key its name in the cart's file, such as {@code junk-cadence}
 * @param group the heading under which the cart editor shows it
 */
public record TuningField(String key, String group, String label, int standard, int min, int max, String help) {
    public boolean isSwitch() {
        return min == 0 && max == 1;
    }
}
