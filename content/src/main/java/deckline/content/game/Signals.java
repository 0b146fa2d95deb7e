package deckline.content.game;

import java.util.List;
import java.util.Map;

/**
 * The names by which a game tells its PSG machine and its grammar what is happening. A name's index is its number in
 * the cart.
 */
public record Signals(
        List<String> soundEvents, List<String> soundValues, List<String> voiceEvents, List<String> voiceMoments) {
    public static Signals of(Definition game) {
        return new Signals(
                heardBy(game, Definition.Hearer.SOUND),
                List.copyOf(game.values().keySet()),
                heardBy(game, Definition.Hearer.MEMORY),
                heardBy(game, Definition.Hearer.MOMENT));
    }

    private static List<String> heardBy(Definition game, Definition.Hearer hearer) {
        return game.events().entrySet().stream()
                .filter(event -> event.getValue().heardBy().contains(hearer))
                .map(Map.Entry::getKey)
                .toList();
    }
}
