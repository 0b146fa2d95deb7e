package deckline.benchmarks.balance;

import static deckline.benchmarks.Timings.median;
import static deckline.benchmarks.Timings.millis;

import com.google.auto.service.AutoService;
import deckline.benchmarks.Benchmark;
import deckline.benchmarks.Report;
import deckline.content.cart.Game;
import deckline.content.cart.Tuning;
import deckline.exporters.cart.CartBuilder;
import deckline.games.takezo.match.Matches;
import deckline.games.takezo.match.Setup;
import deckline.games.takezo.scenario.ContractClass;
import deckline.games.takezo.scenario.Objective;
import deckline.games.takezo.scenario.Personality;
import deckline.games.takezo.scenario.Scenario;
import deckline.games.takezo.scenario.Square;
import deckline.games.takezo.scenario.Takezo;
import deckline.games.takezo.scenario.Unit;
import deckline.games.takezo.solver.Answer;
import deckline.games.takezo.solver.ScenarioSolver;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * The time to prove a win in four on 7x7 with four units a side, warm. It searches random boards until it has enough
 * that are won in just four, and says how many boards it could not settle at all.
 */
@AutoService(Benchmark.class)
public final class ForcedWinBenchmark implements Benchmark {
    private static final int TURNS = 4;
    private static final int WINS = 20;
    private static final Tuning TUNING = Tuning.standard(Game.stock(Takezo.ID));

    @Override
    public String name() {
        return "forced-win";
    }

    @Override
    public void run(Report report) {
        ScenarioSolver solver = new ScenarioSolver(new Matches(new CartBuilder()));
        for (boolean capture : List.of(true, false)) {
            String subject = "Forced win in 4 on 7x7, by " + (capture ? "capture" : "shares") + ", ";
            List<Setup> won = new ArrayList<>();
            int boards = 0;
            int unsettled = 0;
            while (won.size() < WINS) {
                Setup setup = Setup.of(TUNING, board(boards++, capture));
                Answer answer = solver.forced(setup);
                unsettled += answer.verdict() == Answer.Verdict.NOT_FOUND ? 1 : 0;
                if (answer.win().isPresent() && answer.turns() == TURNS) {
                    won.add(setup);
                }
            }
            double[] seconds = won.stream()
                    .mapToDouble(setup -> millis(() -> solver.forced(setup)) / 1000)
                    .sorted()
                    .toArray();
            report.atMost(subject + "median of " + WINS, "s", median(seconds), 1);
            report.note(subject + "slowest", "s", seconds[WINS - 1]);
            report.note(subject + "boards not settled", "%", 100.0 * unsettled / boards);
        }
    }

    /** Eight units of any kind, anywhere, the opponent's perhaps hurt. */
    static Scenario board(int seed, boolean capture) {
        Random random = new Random(new SplittableRandom(seed).nextLong());
        List<Square> cells = new ArrayList<>(IntStream.range(0, 49)
                .mapToObj(cell -> new Square(cell / 7, cell % 7))
                .toList());
        Collections.shuffle(cells, random);
        List<String> types = TUNING.game().figures().keys(Takezo.UNITS);
        List<Unit> units = IntStream.range(0, 8)
                .mapToObj(i -> new Unit(
                        types.get(random.nextInt(types.size())),
                        cells.get(i),
                        i < 4 ? null : 50 + 25 * random.nextInt(3),
                        null))
                .toList();
        return new Scenario(
                "Puzzle",
                ContractClass.TACTICAL_PUZZLE,
                7,
                TURNS,
                100,
                "",
                capture ? new Objective.Capture(cells.get(4)) : new Objective.Shares(TURNS + 1),
                capture ? List.of() : cells.subList(8, 11),
                List.of(),
                List.of(),
                new Scenario.Operator(units.subList(0, 4)),
                new Scenario.Opponent(Personality.DEFENSIVE, 3, units.subList(4, 8), List.of()),
                Map.of());
    }
}
