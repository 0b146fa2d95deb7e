package deckline.benchmarks.scenario;

import com.google.auto.service.AutoService;
import deckline.benchmarks.Benchmark;
import deckline.benchmarks.Report;
import deckline.games.takezo.scenario.Scenario;
import java.nio.file.Path;

/**
 * Each Takezo threat level against the one below, and the Legend against that of 0.2.0. For the last, {@code
 * DECKLINE_0_2_0} names a checkout of that version in which {@code ./deckline} has been run once, to build it.
 */
@AutoService(Benchmark.class)
public final class LadderBenchmark implements Benchmark {
    private static final int BOARDS = 208;
    private static final double STEP_PERCENT = 65;
    private static final double EARLIER_PERCENT = 75;

    @Override
    public String name() {
        return "takezo-ladder";
    }

    @Override
    public boolean slow() {
        return true;
    }

    @Override
    public void run(Report report) {
        for (int level = 2; level <= Scenario.HIGHEST_THREAT; level++) {
            report.atLeast(
                    "Takezo threat %d against %d, %d games".formatted(level, level - 1, 2 * BOARDS),
                    "%",
                    Duel.withLevelBelow(level).percent(BOARDS),
                    STEP_PERCENT);
        }
        String what = "Takezo's Legend against that of 0.2.0, %d games".formatted(2 * BOARDS);
        Report.peer(EarlierLegend.VARIABLE)
                .map(checkout -> Duel.of(Scenario.HIGHEST_THREAT, new EarlierLegend(Path.of(checkout))))
                .ifPresentOrElse(
                        duel -> report.atLeast(what, "%", duel.percent(BOARDS), EARLIER_PERCENT),
                        () -> report.missing(what));
    }
}
