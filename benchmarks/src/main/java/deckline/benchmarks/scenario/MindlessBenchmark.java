package deckline.benchmarks.scenario;

import com.google.auto.service.AutoService;
import deckline.benchmarks.Benchmark;
import deckline.benchmarks.Report;
import deckline.exporters.difficulty.Mindless;
import java.util.Collections;
import java.util.Comparator;

/** The best of the {@link MindlessTrials} on each starter scenario of threat 3 or more. */
@AutoService(Benchmark.class)
public final class MindlessBenchmark implements Benchmark {
    private static final int RUNS = 100;
    private static final double MOST_PERCENT = 5;

    @Override
    public String name() {
        return "takezo-mindless";
    }

    @Override
    public boolean slow() {
        return true;
    }

    @Override
    public void run(Report report) {
        MindlessTrials trials = new MindlessTrials();
        for (String id : trials.scenarios()) {
            Mindless<?> best = Collections.max(trials.on(id, RUNS), Comparator.comparingDouble(Mindless::winRate));
            report.atMost("Takezo, " + id + ": " + best.describe(), "%", 100 * best.winRate(), MOST_PERCENT);
        }
    }
}
