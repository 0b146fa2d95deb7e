package deckline.editors.playtest;

import deckline.exporters.map.MissionMap;
import deckline.exporters.map.Spot;
import deckline.exporters.playtest.Attempt;
import deckline.exporters.playtest.Ending;
import deckline.exporters.playtest.Mark;
import deckline.exporters.playtest.MissionFigures;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A line of the panel's list: an attempt, or one of its moments. */
record Entry(Attempt attempt, @Nullable Mark mark) {
    /** A moment is watched from a few keys before it. */
    private static final int RUN_UP = 8;

    /** A mission's attempts, each with its notes, or else all that happened at one spot. */
    static List<Entry> of(MissionFigures figures, Optional<Spot> spot) {
        return figures.attempts().stream()
                .sorted(Comparator.comparing(attempt -> attempt.marks().stream().noneMatch(Mark::hasWords)))
                .flatMap(attempt -> Stream.concat(
                        spot.isEmpty() ? Stream.of(new Entry(attempt, null)) : Stream.empty(),
                        attempt.marks().stream()
                                .filter(mark ->
                                        spot.map(at -> at.equals(mark.spot())).orElseGet(mark::hasWords))
                                .map(mark -> new Entry(attempt, mark))))
                .toList();
    }

    /** Whether it is the same line, after the figures have been worked out again. */
    boolean matches(Entry other) {
        return attempt.run().id().equals(other.attempt.run().id())
                && attempt.from() == other.attempt.from()
                && Objects.equals(mark, other.mark);
    }

    /** How many inputs to hurry through, before watching. */
    int watchFrom() {
        return Math.max(attempt.from(), mark == null ? 0 : mark.after() - RUN_UP);
    }

    /** Where it happened, or where the attempt ended badly. */
    Optional<Spot> spot() {
        return Optional.ofNullable(mark)
                .or(() -> attempt.marks().stream()
                        .filter(each -> each.kind() != Mark.Kind.NOTE
                                && each.kind() != Mark.Kind.HESITATED
                                && attempt.ending() != Ending.WON)
                        .reduce((first, second) -> second))
                .map(Mark::spot);
    }

    String headline(MissionFigures figures) {
        if (mark == null) {
            return attempt.tester() + " " + attempt.ending().words() + " after "
                    + MissionFigures.clock(attempt.millis());
        }
        return switch (mark.kind()) {
            case NOTE -> "“" + mark.text() + "”";
            case FAULT -> "Fault: " + mark.text();
            case HESITATED -> attempt.tester() + " hesitated for " + mark.text();
            case LOST -> attempt.tester() + " " + figures.lossWords();
            case GAVE_UP -> attempt.tester() + " " + attempt.ending().words();
        };
    }

    String detail(Optional<MissionMap> map) {
        return Stream.of(
                        mark != null && mark.hasWords() ? attempt.tester() : "",
                        map.flatMap(known -> known.area(spot().orElse(null)))
                                .map(MissionMap.Area::name)
                                .orElse(""),
                        mark == null ? attempt.today().words() : "")
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" · "));
    }
}
