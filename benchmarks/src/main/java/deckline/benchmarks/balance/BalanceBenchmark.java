package deckline.benchmarks.balance;

import static deckline.benchmarks.Timings.median;
import static deckline.benchmarks.Timings.millis;

import com.google.auto.service.AutoService;
import deckline.benchmarks.Benchmark;
import deckline.benchmarks.Report;
import deckline.content.asset.AssetKind;
import deckline.content.cart.Game;
import deckline.content.cart.Tuning;
import deckline.content.json.Records;
import deckline.engine.search.Cores;
import deckline.exporters.cart.CartBuilder;
import deckline.games.takezo.balance.Balancer;
import deckline.games.takezo.balance.Trial;
import deckline.games.takezo.match.Matches;
import deckline.games.takezo.match.Setup;
import deckline.games.takezo.scenario.Scenario;
import deckline.games.takezo.scenario.Side;
import deckline.games.takezo.scenario.Square;
import deckline.games.takezo.scenario.Takezo;
import deckline.games.takezo.scenario.Unit;
import java.util.List;
import java.util.stream.IntStream;

/** 200 games of a 7x7, threat 2 scenario with five units a side, warm, on one core and on two. */
@AutoService(Benchmark.class)
public final class BalanceBenchmark implements Benchmark {
    private static final int WARM_UPS = 60;
    private static final int ROUNDS = 15;

    @Override
    public String name() {
        return "balance";
    }

    @Override
    public void run(Report report) {
        Matches matches = new Matches(new CartBuilder());
        Trial trial = new Trial(Setup.of(Tuning.standard(Game.stock(Takezo.ID)), scenario()), Trial.USUAL_GAMES, 2, 1);
        Balancer one = new Balancer(matches, new Cores(1));
        Balancer two = new Balancer(matches, new Cores(2));
        IntStream.range(0, WARM_UPS).forEach(round -> seconds(two, trial));
        double[] alone = new double[ROUNDS];
        double[] paired = new double[ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            alone[round] = seconds(one, trial);
            paired[round] = seconds(two, trial);
        }
        if (!one.run(trial, share -> {}).equals(two.run(trial, share -> {}))) {
            throw new IllegalStateException("one core and two played different games");
        }
        report.atMost("Balance, 200 games of 7x7 at threat 2, two cores", "s", median(paired), 2);
        report.note("Balance, the same on one core", "s", median(alone));
        report.atLeast("Balance, two cores against one", "x", median(alone) / median(paired), 1.8);
        report.note(
                "Balance, 2,000 games on two cores",
                "s",
                seconds(two, new Trial(trial.setup(), 10 * trial.games(), 2, 1)));
    }

    private static Scenario scenario() {
        Scenario scenario = AssetKind.of(Scenario.class).blank("Benchmark");
        List<String> army = List.of("military", "comms", "executive", "finance", "legal");
        for (Side side : Side.values()) {
            int row = side == Side.OPERATOR ? scenario.size() - 1 : 0;
            List<Unit> units = IntStream.range(0, army.size())
                    .mapToObj(i -> Unit.of(army.get(i), new Square(row, i + 1)))
                    .toList();
            scenario = Records.with(scenario, Scenario.unitsPointer(side), units);
        }
        return scenario;
    }

    private static double seconds(Balancer balancer, Trial trial) {
        return millis(() -> balancer.run(trial, share -> {})) / 1000;
    }
}
