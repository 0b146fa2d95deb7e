package deckline.benchmarks.window;

import com.google.auto.service.AutoService;
import deckline.benchmarks.Benchmark;
import deckline.benchmarks.Report;
import deckline.benchmarks.Timings;
import deckline.benchmarks.Toolkit;
import deckline.content.asset.AssetRef;
import deckline.content.machine.Machine;
import deckline.content.project.Starter;
import deckline.studio.window.ProjectWindow;
import java.io.IOException;

/**
 * Plays a song in the real window for ten minutes while a note of it is changed each second, and counts the dropouts.
 * DECKLINE_SECONDS sets another length. Dropouts can be counted only with a sound device.
 */
@AutoService(Benchmark.class)
public final class SongSoakBenchmark implements Benchmark {
    private static final AssetRef MACHINE = AssetRef.of(Machine.class, "ice-breaker");

    @Override
    public String name() {
        return "song-soak";
    }

    @Override
    public boolean slow() {
        return true;
    }

    @Override
    public void run(Report report) throws IOException, InterruptedException {
        if (!Toolkit.hasDisplay()) {
            return;
        }
        int title = Starter.project().get(Machine.class, MACHINE.id()).indexOf("title");
        double[] frames = new double
                [Report.peer("DECKLINE_SECONDS").map(Integer::parseInt).orElse(600)];
        try (LiveStudio live = new LiveStudio(1280, 800)) {
            live.open("soak", Starter.project());
            ProjectWindow window = live.window();
            live.frameAfter(() -> window.open(MACHINE, "/states/" + title + "/song/patterns/0/a/steps/2"));
            live.settle();
            live.frameAfter(() -> window.run("Play or stop"));
            for (int edit = 0; edit < frames.length; edit++) {
                String action = edit % 2 == 0 ? "Up a semitone" : "Down a semitone";
                frames[edit] = live.frameAfter(() -> window.run(action));
                Thread.sleep(Math.max(0, 1000 - (long) frames[edit]));
            }
            report.atMost("Song: a note's edit to new pixels, 95th percentile", "ms", Timings.p95(frames), 50);
            report.note("Song: a note's edit to new pixels, median", "ms", Timings.median(frames));
            if (window.audio().trouble().isPresent()) {
                report.missing("Song: dropouts, which need a sound device");
            } else {
                report.atMost(
                        "Song: dropouts in " + frames.length + " s",
                        "",
                        window.audio().underruns(),
                        0);
            }
        }
    }
}
