package deckline.benchmarks.store;

import static deckline.benchmarks.Timings.millis;
import static deckline.benchmarks.Timings.p95;

import com.google.auto.service.AutoService;
import deckline.benchmarks.Benchmark;
import deckline.benchmarks.Report;
import deckline.benchmarks.projects.GrownProject;
import deckline.content.asset.Asset;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Validation;
import deckline.content.files.Folders;
import deckline.content.json.Records;
import deckline.content.project.ProjectStore;
import deckline.content.search.Search;
import deckline.content.workspace.OpenProject;
import deckline.games.icebreaker.chain.Chain;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The model's share of working in a project of 2,000 assets, which are the starter's over and over. */
@AutoService(Benchmark.class)
public final class LargeProjectBenchmark implements Benchmark {
    private static final int ASSETS = 2000;
    private static final int EDITS = 10_000;

    @Override
    public String name() {
        return "large-project";
    }

    @Override
    public void run(Report report) throws IOException {
        Path folder = Files.createTempDirectory("large-project");
        try {
            ProjectStore.create(folder, GrownProject.to(ASSETS));
            long start = System.nanoTime();
            try (OpenProject open = OpenProject.open(folder)) {
                report.atMost("Open 2,000 assets", "ms", (System.nanoTime() - start) / 1e6, 2000);
                report.note("Find their problems", "ms", millis(() -> Validation.of(open.project())));
                report.note("Search them", "ms", millis(() -> Search.find(open.project(), "no such text", 100)));
                edit(report, open);
                report.note(
                        "Rename with references",
                        "ms",
                        millis(() -> open.rename(AssetRef.of(Chain.class, "kraken"), "renamed")));
                report.note("Save", "ms", millis(open::save));
            }
        } finally {
            Folders.delete(folder);
        }
    }

    private static void edit(Report report, OpenProject open) {
        AssetRef chain = AssetRef.of(Chain.class, "kraken");
        double[] times = new double[EDITS];
        double halfWay = 0;
        for (int n = 0; n < EDITS; n++) {
            Asset edited = Records.with(open.project().get(chain), "/payout", n);
            times[n] = millis(() -> open.edit("Payout", null, chain, edited));
            halfWay = n == EDITS / 2 ? liveMegabytes() : halfWay;
        }
        report.atMost("An edit in the model, p95", "ms", p95(times), 5);
        report.atMost("Heap growth from edit 5,000 to edit 10,000", "MB", Math.max(0, liveMegabytes() - halfWay), 1);
    }

    /** The least of several readings, since one may catch the background poll holding a listing of every file. */
    private static double liveMegabytes() {
        long least = Long.MAX_VALUE;
        for (int reading = 0; reading < 10; reading++) {
            System.gc();
            least = Math.min(
                    least,
                    Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory());
        }
        return least / 1e6;
    }
}
