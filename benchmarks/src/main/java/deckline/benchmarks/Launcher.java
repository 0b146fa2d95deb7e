package deckline.benchmarks;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Scanner;

/** The {@code deckline} command as users run it. DECKLINE names it. */
public final class Launcher {
    private Launcher() {}

    public static String path() {
        return Report.peer("DECKLINE")
                .orElseThrow(() -> new IllegalStateException("set DECKLINE to the path of the launcher"));
    }

    /** Runs a command with its output going to a file, and gives the CPU seconds of all its threads, start-up included. */
    public static double cpuSeconds(Path output, Object... arguments) throws IOException, InterruptedException {
        List<String> words = new ArrayList<>(List.of(
                "bash",
                "-c",
                "LC_NUMERIC=C; TIMEFORMAT='%U %S'; time \"$@\" >\"$0\" 2>/dev/null",
                output.toString(),
                path()));
        for (Object argument : arguments) {
            words.add(argument.toString());
        }
        Process process = new ProcessBuilder(words).redirectErrorStream(true).start();
        try (Scanner times = new Scanner(process.getInputStream(), StandardCharsets.UTF_8).useLocale(Locale.ROOT)) {
            if (process.waitFor() != 0) {
                throw new IOException("failed: " + words.subList(4, words.size()));
            }
            return times.nextDouble() + times.nextDouble();
        }
    }
}
