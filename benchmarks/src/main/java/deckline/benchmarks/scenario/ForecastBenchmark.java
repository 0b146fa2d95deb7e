package deckline.benchmarks.scenario;

import com.google.auto.service.AutoService;
import deckline.benchmarks.Benchmark;
import deckline.benchmarks.Report;
import deckline.benchmarks.scenario.ForecastTrials.Tally;
import deckline.benchmarks.scenario.ForecastTrials.Tool;
import java.util.Locale;

/** Whether the chances that Takezo's tools state come true that often, for each tool and each tenth of the scale. */
@AutoService(Benchmark.class)
public final class ForecastBenchmark implements Benchmark {
    /** Few risks are middling, so it takes this many for those deciles to settle within a few points. */
    private static final int POSITIONS = 12_000;

    private static final int MOST_ERROR = 10;

    /** With fewer claims, chance alone would often move a decile by more than the target. */
    private static final int FEWEST_CLAIMS = 50;

    @Override
    public String name() {
        return "takezo-forecast";
    }

    @Override
    public void run(Report report) {
        ForecastTrials trials = new ForecastTrials();
        for (int seed = 0; trials.positions() < POSITIONS; seed++) {
            trials.play(seed);
        }
        report.note("Takezo's forecasts: positions", "", trials.positions());
        for (Tool tool : Tool.values()) {
            for (int decile = 0; decile < 10; decile++) {
                int tenth = decile;
                Tally tally = trials.tally(claim -> claim.tool() == tool && claim.decile() == tenth);
                String what = String.format(
                        Locale.ROOT,
                        "%s: %d chances of about %.0f%% came true %.0f%% of the time, an error of",
                        tool,
                        tally.count(),
                        tally.stated(),
                        tally.happened());
                if (tally.count() >= FEWEST_CLAIMS) {
                    report.atMost(what, "points", tally.error(), MOST_ERROR);
                } else if (tally.count() > 0) {
                    report.note(what, "points", tally.error());
                }
            }
        }
        report.note("Takezo's forecasts: the likeliest reply is the one played", "%", trials.foreseen());
    }
}
