package deckline.games.takezo.command;

import com.google.auto.service.AutoService;
import deckline.content.json.Json;
import deckline.engine.deck.Input;
import deckline.engine.form.Keywords;
import deckline.exporters.cart.CartBuilder;
import deckline.exporters.command.SolveTool;
import deckline.exporters.command.Terminal;
import deckline.exporters.command.UsageException;
import deckline.exporters.table.Table;
import deckline.games.takezo.match.Matches;
import deckline.games.takezo.match.Setup;
import deckline.games.takezo.scenario.Scenario;
import deckline.games.takezo.solver.Analysis;
import deckline.games.takezo.solver.Answer;
import deckline.games.takezo.solver.ScenarioSolver;
import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import picocli.CommandLine.Option;

/** Finds a scenario's shortest forced win, or proves that there is none, and a win against its own opponent. */
@AutoService(SolveTool.class)
public final class SolveScenario implements SolveTool {
    @Option(
            names = "--effort",
            paramLabel = "N",
            description = "For a scenario: search N times as many moves as usual, up to 100.")
    private int effort = 1;

    @Override
    public Class<Scenario> missionType() {
        return Scenario.class;
    }

    @Override
    public void solve(Request request, Terminal terminal) {
        UsageException.require(effort >= 1 && effort <= 100, "--effort is " + effort + "; it runs from 1 to 100");
        Setup setup = BalanceCommand.setup(
                request.folder(), request.project(), request.mission().id(), request.cartId());
        long start = System.nanoTime();
        Analysis analysis =
                new ScenarioSolver(new Matches(new CartBuilder()), effort * ScenarioSolver.USUAL_EFFORT).analyse(setup);
        double seconds = Table.rounded((System.nanoTime() - start) / 1e9);
        if (request.json()) {
            terminal.out().print(Json.write(fields(analysis, seconds)));
        } else {
            print(analysis, seconds, terminal.out());
        }
        if (!analysis.caveat().isEmpty()) {
            terminal.err().println(analysis.caveat());
        }
    }

    private static Map<String, Object> fields(Analysis analysis, double seconds) {
        Answer forced = analysis.forced();
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("verdict", Keywords.of(forced.verdict()));
        forced.win().ifPresent(game -> {
            fields.put("turns", game.turns());
            analysis.isUnique().ifPresent(unique -> fields.put("unique", unique));
            fields.put("firstMoves", analysis.firstMoves());
            fields.put("line", game.notation());
        });
        fields.put("noWinWithin", forced.clear());
        fields.put("states", forced.states());
        fields.put("seconds", seconds);
        fields.put("ownOpponent", Keywords.of(analysis.own().verdict()));
        fields.put("keys", Input.print(analysis.own().keys()));
        return fields;
    }

    private static void print(Analysis analysis, double seconds, PrintWriter out) {
        Answer forced = analysis.forced();
        out.printf(
                Locale.ROOT,
                "%s after %,d states in %.2f s%n",
                Keywords.of(forced.verdict()),
                forced.states(),
                seconds);
        out.println(analysis.headline() + ".");
        analysis.openings().ifPresent(out::println);
        boolean alone = analysis.setup().isSolitaire();
        forced.win()
                .ifPresent(game -> out.println(
                        (alone ? "moves: " : "with the best defence: ") + String.join(", ", game.notation())));
        if (!alone) {
            out.println(analysis.againstItsOwn() + ".");
        }
        if (analysis.own().win().isPresent()) {
            out.println("keys at seed " + Analysis.SEED + ": "
                    + Input.print(analysis.own().keys()));
        }
    }
}
