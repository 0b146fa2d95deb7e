package deckline.benchmarks.lisp;

import static deckline.benchmarks.Timings.cpuSeconds;

import com.google.auto.service.AutoService;
import deckline.benchmarks.Benchmark;
import deckline.benchmarks.Report;
import deckline.engine.lisp.Lisp;
import deckline.engine.lisp.eval.Limits;
import deckline.engine.lisp.fast.CodeCache;
import deckline.engine.lisp.value.Printer;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * Both Lisps against the deck's C interpreter, on the same programs, whose results must agree. KEC names kec-lisp's
 * command, built with {@code -O2}; it is run as {@code kec run FILE}. Each side is timed warm, by its best batch. Every
 * rate is the metered count of evals over that side's time.
 */
@AutoService(Benchmark.class)
public final class LispBenchmark implements Benchmark {
    /** Ours is warm when so many batches in a row take more than {@link #GAIN} of the best time. */
    private static final int BATCHES = 8;

    private static final double GAIN = 0.98;
    private static final double BATCH_SECONDS = 0.1;

    private static final int ARENA = 16_000;

    /** A game's rules are not paged here, and have their long names, so they get this much beside themselves. */
    private static final int LEAST_FREE = 4000;

    private record Timing(String result, double seconds) {}

    @Override
    public String name() {
        return "lisp";
    }

    @Override
    public void run(Report report) throws IOException, InterruptedException {
        List<Double> meteredRatios = new ArrayList<>();
        List<Double> fastRatios = new ArrayList<>();
        for (Workload workload : Workload.all()) {
            int loaded = load(workload, Lisp.metered(Limits.UNLIMITED)).meters().objects();
            Limits limits = new Limits(256, Math.max(ARENA, loaded + LEAST_FREE), Long.MAX_VALUE, Long.MAX_VALUE);
            Lisp lisp = load(workload, Lisp.metered(limits));
            double work = millionsOfEvals(lisp);
            Timing metered = time(lisp);
            Timing fast = agreeing(metered, time(load(workload, Lisp.fast(new CodeCache()))), workload);
            OptionalDouble peer = OptionalDouble.empty();
            Optional<String> kec = Report.peer("KEC");
            if (kec.isPresent()) {
                double seconds = agreeing(metered, timePeer(kec.get(), workload), workload)
                        .seconds();
                peer = OptionalDouble.of(work / seconds);
                meteredRatios.add(seconds / metered.seconds());
                fastRatios.add(seconds / fast.seconds());
            }
            report.faster("Lisp, metered: " + workload.name(), "M evals/s", work / metered.seconds(), peer, 1);
            report.faster("Lisp, fast: " + workload.name(), "M evals/s", work / fast.seconds(), peer, 10);
        }
        if (!fastRatios.isEmpty()) {
            report.atLeast("Lisp, metered: geometric mean", "x the peer", geometricMean(meteredRatios), 2);
            report.atLeast("Lisp, fast: geometric mean", "x the peer", geometricMean(fastRatios), 10);
        }
    }

    private static Lisp load(Workload workload, Lisp lisp) {
        lisp.load(workload.name(), workload.source());
        return lisp;
    }

    /** Of the second run, since the first also expands macros. */
    private static double millionsOfEvals(Lisp lisp) {
        lisp.call(lisp.global("run"));
        lisp.resetMeters();
        lisp.call(lisp.global("run"));
        return lisp.evals() / 1e6;
    }

    private static Timing time(Lisp lisp) {
        Object run = lisp.global("run");
        double best = Double.MAX_VALUE;
        for (int stale = 0; stale < BATCHES; stale++) {
            double began = cpuSeconds();
            int runs = 0;
            while (cpuSeconds() - began < BATCH_SECONDS) {
                lisp.call(run);
                runs++;
            }
            double seconds = (cpuSeconds() - began) / runs;
            if (seconds < GAIN * best) {
                stale = -1;
            }
            best = Math.min(best, seconds);
        }
        return new Timing(Printer.write(lisp.call(run)), best);
    }

    private static Timing timePeer(String kec, Workload workload) throws IOException, InterruptedException {
        Path file = Files.createTempFile("workload", ".lsp");
        try {
            Files.writeString(file, workload.source() + Workload.resource("peer-timer"), StandardCharsets.ISO_8859_1);
            Process process = new ProcessBuilder(kec, "run", file.toString())
                    .redirectErrorStream(true)
                    .start();
            String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.ISO_8859_1);
            List<String> lines = output.lines().toList();
            if (process.waitFor() != 0 || lines.size() != 2) {
                throw new IOException(kec + " failed on " + workload.name() + ": " + output);
            }
            return new Timing(lines.get(0), Double.parseDouble(lines.get(1)));
        } finally {
            Files.delete(file);
        }
    }

    private static Timing agreeing(Timing expected, Timing actual, Workload workload) {
        if (!expected.result().equals(actual.result())) {
            throw new IllegalStateException(
                    workload.name() + " gave " + actual.result() + ", not " + expected.result());
        }
        return actual;
    }

    private static double geometricMean(List<Double> ratios) {
        return Math.exp(ratios.stream().mapToDouble(Math::log).average().orElseThrow());
    }
}
