package deckline.benchmarks.cipher;

import static deckline.benchmarks.Timings.p95;

import com.google.auto.service.AutoService;
import deckline.benchmarks.Benchmark;
import deckline.benchmarks.Launcher;
import deckline.benchmarks.Report;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.asset.Validation;
import deckline.content.files.Folders;
import deckline.content.grammar.Grammar;
import deckline.content.grammar.Spoken;
import deckline.content.grammar.Symbols;
import deckline.content.json.Json;
import deckline.content.json.Records;
import deckline.content.project.ProjectStore;
import deckline.content.project.Starter;
import deckline.engine.cipher.Analysis;
import deckline.engine.cipher.Beat;
import deckline.engine.cipher.Block;
import deckline.engine.cipher.Mode;
import deckline.engine.cipher.ModeAnalysis;
import deckline.engine.cipher.Voice;
import deckline.engine.profile.Cipher;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/**
 * The voice against Tracery, and the analysis of a full grammar.
 *
 * <p>{@code DECKLINE_TRACERY} names a program that is run as {@code PROGRAM GRAMMAR.json ROUNDS}. It flattens
 * {@code #origin#} with the npm package tracery-grammar for that many rounds of half a second, and prints the lines a
 * second of its best round.
 */
@AutoService(Benchmark.class)
public final class CipherBenchmark implements Benchmark {
    private static final int TIMES = 50;
    private static final int COMMAND_TICKS = 30_000_000;
    private static final int ROUNDS = 6;
    private static final long ROUND_NANOS = 500_000_000;
    private static final int WARM_UP_KEYS = 30;
    private static final int KEYS = 100;

    @Override
    public String name() {
        return "cipher";
    }

    @Override
    public void run(Report report) throws IOException, InterruptedException {
        speed("ICE Breaker's grammar", Starter.project().get(Grammar.class, "ice-breaker"), report);
        Grammar full = FullGrammar.make();
        speed("a full 8 KB grammar", full, report);
        report.atMost("Keystroke to analysis and problems, 8 KB grammar, p95", "ms", keystrokeMs(full), 50);
    }

    private static void speed(String what, Grammar grammar, Report report) throws IOException, InterruptedException {
        OptionalDouble peer = tracery(grammar);
        report.faster("CIPHER-LINE, " + what, "lines/s", linesPerSecond(grammar), peer, TIMES);
        report.faster("`cipher`, " + what, "lines/s", commandLinesPerSecond(grammar), peer, TIMES);
    }

    /** By the CPU time of a cold command. The silent ticks take time too, and are not counted as lines. */
    private static double commandLinesPerSecond(Grammar grammar) throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory("deckline-cipher");
        try {
            Path project = folder.resolve("project");
            Path said = folder.resolve("said.txt");
            ProjectStore.create(project, Project.empty().with("voice", grammar));
            double seconds = Launcher.cpuSeconds(said, "cipher", project, "voice", "--count", COMMAND_TICKS);
            try (Stream<String> lines = Files.lines(said)) {
                return Math.rint(lines.filter(line -> !line.isEmpty()).count() / seconds);
            }
        } finally {
            Folders.delete(folder);
        }
    }

    /** Every tick expands a mode, as every call of Tracery does, and ours also runs the checks and the repeat rule. */
    private static double linesPerSecond(Grammar grammar) {
        Voice voice = new Voice(Cipher.DEFAULT, 1);
        voice.setGrammar(Spoken.block(grammar));
        double best = 0;
        for (int round = 0; round < ROUNDS; round++) {
            long start = System.nanoTime();
            long lines = 0;
            while (System.nanoTime() - start < ROUND_NANOS) {
                lines += batch(voice);
            }
            best = Math.max(best, lines * 1e9 / (System.nanoTime() - start));
        }
        return Math.rint(best);
    }

    private static int batch(Voice voice) {
        int lines = 0;
        for (int tick = 0; tick < 1000; tick++) {
            lines += voice.tick(Mode.SPOKEN.get(tick % 4)).fragment().isEmpty() ? 0 : 1;
        }
        return lines;
    }

    private static OptionalDouble tracery(Grammar grammar) throws IOException, InterruptedException {
        Optional<String> program = Report.peer("DECKLINE_TRACERY");
        if (program.isEmpty()) {
            return OptionalDouble.empty();
        }
        Path file = Files.createTempFile("tracery", ".json");
        try {
            Files.writeString(file, Json.write(traceryRules(grammar)));
            Process peer = new ProcessBuilder(program.get(), file.toString(), Integer.toString(ROUNDS))
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
            String rate = new String(peer.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            if (peer.waitFor() != 0) {
                throw new IOException(program.get() + " failed");
            }
            return OptionalDouble.of(Math.rint(Double.parseDouble(rate.strip())));
        } finally {
            Files.delete(file);
        }
    }

    /** The same lines at the same odds. Tracery has no weights, so a rule is repeated. */
    private static Map<String, List<String>> traceryRules(Grammar grammar) {
        Map<String, List<String>> rules = new LinkedHashMap<>(grammar.pools());
        grammar.productions()
                .forEach((name, alternatives) -> rules.put(
                        name,
                        alternatives.stream()
                                .flatMap(each ->
                                        Collections.nCopies(
                                                (int) each.weight(), each.text().replaceAll("[{}]", "#"))
                                                .stream())
                                .toList()));
        rules.put(Block.HEADING, List.of("north", "south", "east", "west", "", "", "", ""));
        rules.put(Block.MEMORY_FRAGMENT, rules.getOrDefault(Block.MEMORY_KEYWORD, List.of("")));
        // The modes' own rules would cost Tracery one expansion more than ours, so origin holds them directly.
        int common = Symbols.MODES.stream()
                .mapToInt(mode -> rules.getOrDefault(mode, List.of()).size())
                .reduce(1, CipherBenchmark::leastCommonMultiple);
        List<String> origin = new ArrayList<>();
        for (String mode : Symbols.MODES) {
            List<String> own = rules.getOrDefault(mode, List.of());
            Collections.nCopies(common / own.size(), own).forEach(origin::addAll);
        }
        rules.put("origin", origin);
        return rules;
    }

    private static int leastCommonMultiple(int a, int b) {
        return a / BigInteger.valueOf(a).gcd(BigInteger.valueOf(b)).intValue() * b;
    }

    private static double keystrokeMs(Grammar full) {
        double[] times = new double[KEYS];
        for (int key = -WARM_UP_KEYS; key < KEYS; key++) {
            long start = System.nanoTime();
            Grammar typed = Records.with(full, "/pools/subject/0", "word" + key);
            Analysis analysis =
                    Spoken.analysis(typed, Cipher.DEFAULT, Beat.ACTIVE_HACK).orElseThrow();
            Validation.of(Project.empty().with("full", typed), AssetRef.of(Grammar.class, "full"));
            times[Math.max(0, key)] = (System.nanoTime() - start) / 1e6;
            if (Mode.SPOKEN.stream()
                    .anyMatch(mode -> analysis.mode(mode).precision() != ModeAnalysis.Precision.EXACT)) {
                throw new IllegalStateException("the analysis gave a bound where an exact figure was to be timed");
            }
        }
        return p95(times);
    }
}
