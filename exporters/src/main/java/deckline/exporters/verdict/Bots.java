package deckline.exporters.verdict;

import deckline.exporters.map.Spot;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * How a bot of middling skill fared on a mission.
 *
 * @param player which bot it was, as it starts a sentence
 * @param losses where it lost or, in a game with pieces, where they fell
 */
public record Bots(String player, int runs, int wins, List<Loss> losses) {
    public record Loss(Spot spot, int count) {}

    public static Bots of(String player, int runs, int wins, Map<Spot, Integer> losses) {
        return new Bots(
                player,
                runs,
                wins,
                losses.entrySet().stream()
                        .map(loss -> new Loss(loss.getKey(), loss.getValue()))
                        .sorted(Comparator.comparing((Loss loss) -> loss.spot().x())
                                .thenComparing(loss -> loss.spot().y()))
                        .toList());
    }

    public int winPercent() {
        return percent(wins);
    }

    /** For each spot, its losses in a hundred runs. */
    public Map<Spot, Integer> lossPercents() {
        return losses.stream().collect(Collectors.toMap(Loss::spot, loss -> percent(loss.count())));
    }

    private int percent(int count) {
        return Math.round(100f * count / runs);
    }

    public String describe() {
        return player + " wins " + wins + " of " + runs;
    }
}
