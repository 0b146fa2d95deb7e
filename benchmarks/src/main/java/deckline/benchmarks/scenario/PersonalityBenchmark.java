package deckline.benchmarks.scenario;

import com.google.auto.service.AutoService;
import deckline.benchmarks.Benchmark;
import deckline.benchmarks.Report;
import deckline.content.cart.Tuning;
import deckline.games.takezo.match.Bot;
import deckline.games.takezo.scenario.Personality;
import java.util.Locale;
import java.util.Map;

/**
 * The {@link Conduct} of each Takezo personality at threat 3. Few supply lines last until Asymmetric's third phase, so
 * that phase is also measured on its own, from the first turn.
 */
@AutoService(Benchmark.class)
public final class PersonalityBenchmark implements Benchmark {
    private static final int GAMES = 100;
    private static final int THREAT = 3;

    @Override
    public String name() {
        return "takezo-personalities";
    }

    @Override
    public void run(Report report) {
        Tuning standard = StockTakezo.tuning();
        for (Personality personality : Personality.values()) {
            report(report, words(personality), standard, personality);
        }
        Tuning severing = standard.with(Map.of("consolidation-ends", 0, "expansion-ends", 0));
        report(report, "asymmetric, severing throughout", severing, Personality.ASYMMETRIC);
    }

    private static void report(Report report, String who, Tuning tuning, Personality personality) {
        Conduct conduct = new Conduct(tuning, new Bot(personality, THREAT), GAMES);
        for (Conduct.Deed deed : Conduct.Deed.values()) {
            report.note("Takezo, " + who + ": " + words(deed), "a game", conduct.perGame(deed));
        }
    }

    private static String words(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
