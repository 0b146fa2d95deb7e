package deckline.benchmarks.scenario;

import com.google.auto.service.AutoService;
import deckline.benchmarks.Benchmark;
import deckline.benchmarks.Report;

/** Whether a Takezo opponent of threat 2 or more ever misses a win in one, or allows a loss in one that it could avoid. */
@AutoService(Benchmark.class)
public final class EndingsBenchmark implements Benchmark {
    private static final int GAMES = 5000;

    @Override
    public String name() {
        return "takezo-endings";
    }

    @Override
    public void run(Report report) {
        EndingTrials trials = new EndingTrials(StockTakezo.match(), StockTakezo.tuning());
        for (int seed = 0; seed < GAMES; seed++) {
            trials.play(seed);
        }
        report.note("Takezo: the opponent's turns judged", "turns", trials.positions());
        report.note("Takezo: of those, with a win in one", "turns", trials.wins());
        report.note("Takezo: of those, with a loss in one to escape", "turns", trials.escapes());
        report.atMost(
                "Takezo: wins missed and losses allowed",
                "turns",
                trials.mistakes().size(),
                0);
    }
}
