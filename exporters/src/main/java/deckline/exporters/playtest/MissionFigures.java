package deckline.exporters.playtest;

import deckline.content.asset.Project;
import deckline.content.json.Spelling;
import deckline.exporters.difficulty.Mission;
import deckline.exporters.map.Mapper;
import deckline.exporters.map.MissionMap;
import deckline.exporters.map.Spot;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What the testers made of one mission of a cart.
 *
 * @param id empty text for what they did outside the cart's missions
 * @param mission empty for that too, and for a mission that has been deleted
 */
public record MissionFigures(TestedCart cart, String id, Optional<Mission> mission, List<Attempt> attempts) {
    public String name() {
        return mission.map(known -> known.asset().name())
                .orElse(
                        id.isEmpty()
                                ? "Outside the missions"
                                : cart.game().hasMissions() ? id + " (deleted)" : Spelling.label(id));
    }

    public int count(Ending... endings) {
        return (int) attempts.stream()
                .filter(attempt -> List.of(endings).contains(attempt.ending()))
                .count();
    }

    /** Those who gave no name count as one. */
    public int testers() {
        return (int) attempts.stream().map(Attempt::tester).distinct().count();
    }

    public int olderBuilds() {
        return (int) attempts.stream()
                .filter(attempt -> attempt.today().standing() != Attempt.Standing.CURRENT)
                .count();
    }

    public int wouldDiffer() {
        return (int) attempts.stream()
                .filter(attempt -> attempt.today().standing() == Attempt.Standing.DIFFERENT)
                .count();
    }

    public long totalMillis() {
        return attempts.stream().mapToLong(Attempt::millis).sum();
    }

    /** The time of the middle one of the attempts that ended in these ways, or 0 if there are none. */
    public long medianMillis(Ending... endings) {
        long[] sorted = attempts.stream()
                .filter(attempt -> List.of(endings).contains(attempt.ending()))
                .mapToLong(Attempt::millis)
                .sorted()
                .toArray();
        return sorted.length == 0 ? 0 : (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
    }

    public Stream<Mark> marks(Mark.Kind kind) {
        return attempts.stream().flatMap(attempt -> attempt.marks().stream()).filter(mark -> mark.kind() == kind);
    }

    /** How many marks of a kind lie on each spot. */
    public Map<Spot, Integer> bySpot(Mark.Kind kind) {
        return marks(kind)
                .flatMap(mark -> Stream.ofNullable(mark.spot()))
                .collect(Collectors.toMap(spot -> spot, spot -> 1, Integer::sum));
    }

    public Optional<MissionMap> map(Project project) {
        return mission.flatMap(
                known -> cart.mapper().flatMap(mapper -> mapper.map(project, cart.cart(), known.asset())));
    }

    /** What a {@link Mark.Kind#LOST} mark stands for in this game. */
    public String lossWords() {
        return cart.mapper().filter(Mapper::hasPieces).isPresent() ? "lost a piece" : "lost";
    }

    /** Minutes and seconds, as in 2:05. */
    public static String clock(long millis) {
        long seconds = Math.round(millis / 1000.0);
        return String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60);
    }
}
