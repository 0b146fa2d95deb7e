package deckline.games.takezo.balance;

import static deckline.exporters.table.Table.rounded;

import deckline.engine.form.Keywords;
import deckline.exporters.table.Table;
import deckline.games.takezo.match.Result;
import deckline.games.takezo.scenario.Scenario;
import deckline.games.takezo.scenario.Side;
import deckline.games.takezo.scenario.Square;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The figures of balance runs, in rows. */
public final class BalanceTables {
    private BalanceTables() {}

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
                    bout.losses(Side.OPPONENT),
                    Keywords.of(bout.ending())));
        }
        return new Table(
                List.of("game", "seed", "result", "turns", "payout", "operator losses", "opponent losses", "ending"),
                rows);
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
}
