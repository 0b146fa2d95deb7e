package deckline.exporters.balance;

import deckline.content.scenario.Scenario;
import deckline.content.scenario.Side;
import deckline.content.scenario.Square;
import deckline.engine.form.Keywords;
import deckline.exporters.scenario.Result;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.text.CaseUtils;

/** Figures in rows, under a header. */
public record Table(List<String> header, List<List<Object>> rows) {
    public static Table ofGames(Balance balance) {
        List<List<Object>> rows = new ArrayList<>();
        for (Bout bout : balance.bouts()) {
            rows.add(List.of(
                    rows.size() + 1,
                    bout.seed(),
                    Keywords.of(bout.result()),
                    bout.turns(),
                    bout.payout(),
                    bout.losses(Side.OPERATOR),
                    bout.losses(Side.OPPONENT)));
        }
        return new Table(
                List.of("game", "seed", "result", "turns", "payout", "operator losses", "opponent losses"), rows);
    }

    public static Table ofFalls(Balance balance) {
        Map<Square, Integer> own = balance.falls(Side.OPERATOR);
        List<List<Object>> rows = new ArrayList<>();
        balance.falls(Side.values())
                .forEach((cell, all) ->
                        rows.add(List.of(cell.toString(), own.getOrDefault(cell, 0), all - own.getOrDefault(cell, 0))));
        return new Table(List.of("cell", "operator losses", "opponent losses"), rows);
    }

    public static Table ofGrid(List<Balance> grid) {
        List<List<Object>> rows = new ArrayList<>();
        for (Balance balance : grid) {
            Scenario.Opponent opponent = balance.trial().setup().scenario().opponent();
            Rate wins = balance.rate(Result.WON);
            rows.add(List.of(
                    Keywords.of(opponent.personality()),
                    opponent.threat(),
                    wins.count(),
                    balance.rate(Result.DRAWN).count(),
                    balance.rate(Result.LOST).count(),
                    rounded(wins.share()),
                    rounded(wins.low()),
                    rounded(wins.high())));
        }
        return new Table(List.of("personality", "threat", "wins", "draws", "losses", "win rate", "low", "high"), rows);
    }

    public static Table ofGrades(List<Grade> grades) {
        return new Table(
                List.of("mission", "name", "threat", "measured", "agrees"),
                grades.stream()
                        .map(grade -> List.<Object>of(
                                grade.mission().ref().id(),
                                grade.mission().asset().name(),
                                grade.mission().threat(),
                                rounded(grade.level()),
                                grade.agrees()))
                        .toList());
    }

    public static double rounded(double value) {
        return Math.round(value * 1000) / 1000.0;
    }

    /** A map for each row, as JSON has it. */
    public List<Map<String, Object>> records() {
        return rows.stream().map(this::record).toList();
    }

    private Map<String, Object> record(List<Object> row) {
        Map<String, Object> fields = new LinkedHashMap<>();
        IntStream.range(0, row.size())
                .forEach(i -> fields.put(CaseUtils.toCamelCase(header.get(i), false), row.get(i)));
        return fields;
    }

    /** RFC 4180, in UTF-8 with the mark by which a spreadsheet knows it. */
    public byte[] csv() {
        StringBuilder text = new StringBuilder("\uFEFF");
        for (List<?> row :
                Stream.<List<?>>concat(Stream.of(header), rows.stream()).toList()) {
            text.append(CSVFormat.RFC4180.format(row.stream().map(Table::inert).toArray()))
                    .append("\r\n");
        }
        return text.toString().getBytes(StandardCharsets.UTF_8);
    }

    /** A spreadsheet would run a name that starts like a formula. */
    private static Object inert(Object cell) {
        return cell instanceof String text && text.matches("(?s)\\s*[-=+@].*") ? "'" + text : cell;
    }
}
