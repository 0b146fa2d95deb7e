package deckline.benchmarks.deck;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import deckline.engine.deck.Input;
import deckline.engine.deck.Launch;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * The peer that plays a cart on the deck's own interpreter: kec-lisp at {@code -O2} with a 256 KiB arena and 256 slots,
 * of which 16 slots are held, and 1,500 objects as the firmware's names. The deck's calls are stubs in C, and the
 * declarations are functions. It is run as
 *
 * <pre>HOST CART --mission N --seed N --rep N --credits N --keys KEYS --runs N --phases N --declarations function</pre>
 *
 * <p>and prints a {@link Reading} as one line of JSON for booting, and one for each input. Times are the thread's CPU
 * time, the least of the runs, scaled so that the hardware check's counting loop does 20 million evals a second. With
 * {@code --text} it prints the last screen's rows instead.
 */
final class Host {
    private static final ObjectMapper JSON =
            new ObjectMapper().disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);

    /**
     * @param ms with the collections where this play had them
     * @param meanMs the mean of the phases, each of which starts every input with the next collection a set way off
     * @param cells in hex, the CRC-32 of rows 1 to 73, each cell as the low and then the high byte of {@code Frame.cell}
     * @param objects the most that were live at a collection or a handler's end, beyond the language's and the firmware's
     * @param loopNs on the first line, the unscaled time of one eval of the counting loop
     */
    record Reading(double ms, double meanMs, String cells, long evals, int stack, int objects, double loopNs) {}

    private final String command;

    Host(String command) {
        this.command = command;
    }

    List<Reading> play(byte[] cart, Launch launch, List<Input> inputs, int runs, int phases)
            throws IOException, InterruptedException {
        List<Reading> readings = new ArrayList<>();
        for (String line : run(
                cart,
                "--mission",
                launch.mission(),
                "--seed",
                launch.seed(),
                "--rep",
                launch.reputation(),
                "--credits",
                launch.credits(),
                "--keys",
                Input.print(inputs),
                "--runs",
                runs,
                "--phases",
                phases)) {
            readings.add(JSON.readValue(line, Reading.class));
        }
        return readings;
    }

    /** The screen after booting. */
    String screen(byte[] cart) throws IOException, InterruptedException {
        return String.join("\n", run(cart, "--runs", 0, "--text"));
    }

    private List<String> run(byte[] cart, Object... options) throws IOException, InterruptedException {
        Path file = Files.write(Files.createTempFile("cart", ".kn86"), cart);
        try {
            List<String> words = new ArrayList<>(List.of(command, file.toString(), "--declarations", "function"));
            for (Object option : options) {
                words.add(option.toString());
            }
            Process process = new ProcessBuilder(words)
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
            String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.ISO_8859_1);
            if (process.waitFor() != 0) {
                throw new IOException("failed: " + String.join(" ", words));
            }
            return output.lines().toList();
        } finally {
            Files.delete(file);
        }
    }
}
