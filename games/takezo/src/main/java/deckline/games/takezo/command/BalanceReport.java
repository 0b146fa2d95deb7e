package deckline.games.takezo.command;

import deckline.content.json.Json;
import deckline.engine.deck.Input;
import deckline.engine.form.Keywords;
import deckline.exporters.difficulty.Mindless;
import deckline.exporters.table.Table;
import deckline.games.takezo.balance.Balance;
import deckline.games.takezo.balance.BalanceTables;
import deckline.games.takezo.balance.Bout;
import deckline.games.takezo.balance.Rate;
import deckline.games.takezo.balance.Trial;
import deckline.games.takezo.match.Recording;
import deckline.games.takezo.match.Result;
import deckline.games.takezo.scenario.Personality;
import deckline.games.takezo.scenario.Scenario;
import deckline.games.takezo.scenario.Side;
import deckline.games.takezo.scenario.Square;
import deckline.games.takezo.solver.Answer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What {@code balance} prints, gathered both as lines and as JSON. */
final class BalanceReport {
    private final List<String> lines = new ArrayList<>();
    private final Map<String, Object> fields = new LinkedHashMap<>();

    BalanceReport(Balance balance, double seconds) {
        Trial trial = balance.trial();
        line(
                "%d games against a bot of strength %d in %.2f s, %d of them different",
                trial.games(), trial.strength(), seconds, balance.differentGames());
        fields.put("games", trial.games());
        Map<String, Object> intervals = new LinkedHashMap<>();
        for (Result result : Balance.ENDINGS) {
            String name = result == Result.WON ? "wins" : result == Result.DRAWN ? "draws" : "losses";
            Rate rate = balance.rate(result);
            line("%-7s %5d %5s  (95%% interval %s)", name, rate.count(), rate.percent(), rate.interval());
            fields.put(name, rate.count());
            intervals.put(name, List.of(Table.rounded(rate.low()), Table.rounded(rate.high())));
        }
        fields.put("seconds", Table.rounded(seconds));
        fields.put("strength", trial.strength());
        fields.put("seed", trial.seed());
        fields.put("differentGames", balance.differentGames());
        fields.put("intervals", intervals);
        fields.put(
                "turns",
                new TreeMap<>(
                        Map.of("min", balance.turnsAt(0), "median", balance.turnsAt(0.5), "max", balance.turnsAt(1))));
        fields.put("falls", BalanceTables.ofFalls(balance).records());
        line("turns: %d to %d, median %d", balance.turnsAt(0), balance.turnsAt(1), balance.turnsAt(0.5));
        String worst = balance.falls(Side.values()).entrySet().stream()
                .sorted(Map.Entry.<Square, Integer>comparingByValue().reversed())
                .limit(5)
                .map(cell -> cell.getKey() + " (" + cell.getValue() + ")")
                .collect(Collectors.joining(", "));
        line("%s", worst.isEmpty() ? "no unit fell" : "most units fell on " + worst);
    }

    void add(Answer answer) {
        lines.add("The bots do not look for shapes, so the search is the measure of a puzzle.");
        line("%s, after %,d states", answer.summary(), answer.states());
        if (!answer.moves().isEmpty()) {
            line("moves: %s", String.join(", ", answer.moves()));
            line("keys:  %s", Input.print(answer.keys()));
        }
        fields.put(
                "puzzle",
                new TreeMap<>(Map.of(
                        "verdict",
                        Keywords.of(answer.verdict()),
                        "turns",
                        answer.turns(),
                        "states",
                        answer.states(),
                        "moves",
                        answer.moves(),
                        "keys",
                        Input.print(answer.keys()))));
    }

    void addMindless(List<Mindless<Recording>> strategies) {
        Mindless<Recording> best = Mindless.best(strategies);
        line("%s", best.wins() == 0 ? "no mindless strategy won" : "best mindless strategy: " + best.describe());
        fields.put(
                "mindless",
                strategies.stream()
                        .map(each -> new TreeMap<>(
                                Map.of("strategy", each.strategy(), "runs", each.runs(), "wins", each.wins())))
                        .toList());
    }

    void add(Bout bout, List<Input> keys) {
        String result = Keywords.of(bout.result());
        line("%s on turn %d: --seed %d --keys \"%s\"", result, bout.turns(), bout.seed(), Input.print(keys));
        fields.put(
                "replay",
                new TreeMap<>(Map.of(
                        "result",
                        result,
                        "ending",
                        Keywords.of(bout.ending()),
                        "seed",
                        bout.seed(),
                        "payout",
                        bout.payout(),
                        "keys",
                        Input.print(keys))));
    }

    void add(List<Balance> grid) {
        fields.put("grid", BalanceTables.ofGrid(grid).records());
        row("wins, by threat", IntStream.rangeClosed(1, Scenario.HIGHEST_THREAT).mapToObj(Integer::toString));
        for (Personality personality : Personality.values()) {
            row(
                    Keywords.of(personality),
                    grid.stream()
                            .filter(cell ->
                                    cell.trial().setup().scenario().opponent().personality() == personality)
                            .map(cell -> cell.rate(Result.WON).percent()));
        }
    }

    String text() {
        return String.join(System.lineSeparator(), lines);
    }

    String json() {
        return Json.write(fields).strip();
    }

    private void row(String name, Stream<String> cells) {
        line(
                "%-15s%s",
                name, cells.map(cell -> " ".repeat(6 - cell.length()) + cell).collect(Collectors.joining()));
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation is not on the class path.
    private void line(String format, Object... values) {
        lines.add(String.format(Locale.ROOT, format, values));
    }
}
