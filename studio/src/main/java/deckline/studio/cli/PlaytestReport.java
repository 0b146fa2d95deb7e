package deckline.studio.cli;

import deckline.content.json.Spelling;
import deckline.exporters.difficulty.Mission;
import deckline.exporters.map.MissionMap;
import deckline.exporters.map.Spot;
import deckline.exporters.playtest.Attempt;
import deckline.exporters.playtest.Ending;
import deckline.exporters.playtest.Mark;
import deckline.exporters.playtest.MissionFigures;
import deckline.exporters.playtest.Playtests;
import deckline.exporters.verdict.Bots;
import deckline.exporters.verdict.Yardstick;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the playtests command prints, for a person and for a program. */
record PlaytestReport(Playtests all, List<MissionFigures> missions, Function<Mission, Yardstick> yardsticks) {
    private static final int MOST_PLACES = 3;

    /** What --keep knows an attempt by. */
    static String label(Attempt attempt) {
        long number = attempt.run().attempts().stream()
                .filter(go -> go.from() <= attempt.from())
                .count();
        return attempt.run().id() + (attempt.mission().isEmpty() ? "" : ":" + number);
    }

    Map<String, Object> json() {
        Map<String, Object> report = new LinkedHashMap<>();
        report.put("runs", all.runs());
        report.put("testers", all.testers());
        report.put("missions", missions.stream().map(this::json).toList());
        report.put("troubles", all.troubles());
        return report;
    }

    private Yardstick yardstick(MissionFigures figures) {
        return figures.mission()
                .filter(mission -> !figures.attempts().isEmpty())
                .map(yardsticks)
                .orElse(Yardstick.NONE);
    }

    private Map<String, @Nullable Object> json(MissionFigures figures) {
        Optional<MissionMap> map = figures.map(all.project());
        Optional<Bots> bots = yardstick(figures).bots();
        Map<String, @Nullable Object> row = new LinkedHashMap<>();
        row.put("cart", figures.cart().id());
        row.put("mission", figures.id().isEmpty() ? null : figures.id());
        row.put("name", figures.name());
        row.put("attempts", figures.attempts().size());
        row.put("testers", figures.testers());
        row.put("wins", figures.count(Ending.WON));
        row.put("losses", figures.count(Ending.LOST));
        row.put("gaveUp", figures.count(Ending.GAVE_UP));
        row.put("unfinished", figures.count(Ending.UNFINISHED));
        row.put("faults", figures.count(Ending.FAULT));
        row.put("medianSeconds", figures.medianMillis(Ending.values()) / 1000.0);
        row.put("medianWinSeconds", figures.count(Ending.WON) == 0 ? null : figures.medianMillis(Ending.WON) / 1000.0);
        row.put("totalSeconds", figures.totalMillis() / 1000.0);
        row.put("olderBuilds", figures.olderBuilds());
        row.put("wouldEndDifferently", figures.wouldDiffer());
        row.put(
                "bots",
                bots.map(known -> new TreeMap<>(
                                Map.of("player", known.player(), "runs", known.runs(), "wins", known.wins())))
                        .orElse(null));
        row.put("solver", yardstick(figures).solver().orElse(null));
        row.put("places", places(figures, map, bots.map(Bots::lossPercents).orElse(Map.of())));
        row.put(
                "notes",
                figures.attempts().stream()
                        .flatMap(attempt -> remarks(attempt).map(mark -> json(attempt, mark, map)))
                        .toList());
        row.put("played", figures.attempts().stream().map(PlaytestReport::json).toList());
        return row;
    }

    private static List<Map<String, Object>> places(
            MissionFigures figures, Optional<MissionMap> map, Map<Spot, Integer> bots) {
        Map<String, Map<Spot, Integer>> layers = new LinkedHashMap<>();
        layers.put("lost", figures.bySpot(Mark.Kind.LOST));
        layers.put("gaveUp", figures.bySpot(Mark.Kind.GAVE_UP));
        layers.put("hesitated", figures.bySpot(Mark.Kind.HESITATED));
        layers.put("notes", figures.bySpot(Mark.Kind.NOTE));
        layers.put("botsLostPercent", bots);
        return map.stream()
                .flatMap(known -> known.areas().stream())
                .filter(area -> layers.values().stream().anyMatch(layer -> layer.containsKey(area.spot())))
                .map(area -> {
                    Map<String, Object> place = new LinkedHashMap<>();
                    place.put("place", area.name());
                    place.put("x", area.spot().x());
                    place.put("y", area.spot().y());
                    layers.forEach((name, layer) -> place.put(name, layer.getOrDefault(area.spot(), 0)));
                    return place;
                })
                .toList();
    }

    private static Map<String, @Nullable Object> json(Attempt attempt, Mark mark, Optional<MissionMap> map) {
        Map<String, @Nullable Object> note = new LinkedHashMap<>();
        note.put("kind", mark.kind());
        note.put("tester", attempt.run().tester());
        note.put("run", label(attempt));
        note.put("after", mark.after());
        note.put("place", place(map, mark.spot()).orElse(null));
        note.put("text", mark.text());
        return note;
    }

    private static Map<String, @Nullable Object> json(Attempt attempt) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("run", label(attempt));
        fields.put("tester", attempt.run().tester());
        fields.put("ending", attempt.ending());
        fields.put("seconds", attempt.millis() / 1000.0);
        fields.put("inputs", attempt.to() - attempt.from());
        fields.put("build", attempt.run().build());
        fields.put("today", attempt.today().standing());
        fields.put("endingToday", attempt.today().ending());
        return fields;
    }

    String text(boolean eachAttempt) {
        if (all.runs() == 0) {
            return "There are no playtests yet. 'deckline import DIR FILE' brings in the files that testers send.\n";
        }
        StringBuilder text = new StringBuilder(
                Spelling.count(all.runs(), "run") + " by " + Spelling.count(all.testers(), "tester") + "\n");
        String cart = "";
        for (MissionFigures figures : missions) {
            if (!cart.equals(figures.cart().id())) {
                cart = figures.cart().id();
                text.append("\ntries   won  lost  gave up   time  ")
                        .append(cart)
                        .append('\n');
            }
            text.append(String.format(
                    Locale.ROOT,
                    "%5d %5d %5d %8d %6s  %s\n",
                    figures.attempts().size(),
                    figures.count(Ending.WON),
                    figures.count(Ending.LOST),
                    figures.count(Ending.GAVE_UP, Ending.UNFINISHED),
                    MissionFigures.clock(figures.medianMillis(Ending.values())),
                    figures.mission().isPresent() ? figures.id() : figures.name()));
            details(figures, eachAttempt)
                    .forEach(line -> text.append(" ".repeat(8))
                            .append(line.replace('\n', ' '))
                            .append('\n'));
        }
        return text.toString();
    }

    private List<String> details(MissionFigures figures, boolean eachAttempt) {
        Optional<MissionMap> map = figures.map(all.project());
        List<String> lines = new ArrayList<>();
        worst(figures.lossWords(), map, figures.bySpot(Mark.Kind.LOST), "").ifPresent(lines::add);
        worst("gave up", map, figures.bySpot(Mark.Kind.GAVE_UP), "").ifPresent(lines::add);
        worst("hesitated", map, figures.bySpot(Mark.Kind.HESITATED), "").ifPresent(lines::add);
        yardstick(figures)
                .bots()
                .ifPresent(bots -> lines.add(bots.describe()
                        + worst(", and " + figures.lossWords(), map, bots.lossPercents(), "%")
                                .orElse("")));
        yardstick(figures).solver().ifPresent(lines::add);
        if (figures.olderBuilds() > 0) {
            lines.add(figures.olderBuilds() + " from older builds, of which " + figures.wouldDiffer()
                    + " would now end differently");
        }
        for (Attempt attempt : figures.attempts()) {
            if (eachAttempt) {
                String today = attempt.today().words();
                lines.add(label(attempt) + "  " + attempt.tester() + " "
                        + attempt.ending().words() + " after " + MissionFigures.clock(attempt.millis())
                        + (today.isEmpty() ? "" : " (" + today + ")"));
            }
            remarks(attempt)
                    .forEach(mark -> lines.add(attempt.tester() + (mark.kind() == Mark.Kind.FAULT ? " met a fault" : "")
                            + place(map, mark.spot()).map(name -> " at " + name).orElse("") + ": " + mark.text()));
        }
        return lines;
    }

    private static Optional<String> worst(
            String what, Optional<MissionMap> map, Map<Spot, Integer> counts, String unit) {
        String places = map.stream()
                .flatMap(known -> known.areas().stream())
                .filter(area -> counts.containsKey(area.spot()))
                .sorted(Comparator.comparing(area -> -counts.getOrDefault(area.spot(), 0)))
                .limit(MOST_PLACES)
                .map(area -> area.name() + " (" + counts.get(area.spot()) + unit + ")")
                .collect(Collectors.joining("; "));
        return places.isEmpty() ? Optional.empty() : Optional.of(what + " at " + places);
    }

    private static Stream<Mark> remarks(Attempt attempt) {
        return attempt.marks().stream().filter(Mark::hasWords);
    }

    private static Optional<String> place(Optional<MissionMap> map, @Nullable Spot spot) {
        return map.flatMap(known -> known.area(spot)).map(MissionMap.Area::name);
    }
}
