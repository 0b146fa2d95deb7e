package deckline.content.cart;

import java.util.List;

/**
 * The names by which a game tells its PSG machine and its grammar what is happening. A name's index is its number in
 * the cart.
 */
public record Signals(
        List<String> soundEvents, List<String> soundValues, List<String> voiceEvents, List<String> voiceMoments) {}
