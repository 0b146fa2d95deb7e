package deckline.studio;

import deckline.content.game.StockGame;
import deckline.exporters.command.Terminal;
import deckline.studio.cli.Cli;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * Runs each command once in a scratch folder, so that the JVM can archive the classes that they load. With
 * {@code --window} it then shows the studio for a while.
 */
public final class Rehearsal {
    /** A word that starts with a slash is a path in the scratch folder. CART is a game's starter cart. */
    private static final List<String> COMMANDS = List.of(
            "--help",
            "play --help",
            "new /project",
            "check /project --json",
            "check /project",
            "export /project --cart CART --out /out",
            "inspect /out/CART.kn86",
            "inspect /out/CART.kn86 --json",
            "play /out/CART.kn86 --mission 1 --keys eval --text --screen /screen.png --wav /sound.wav --seconds 1",
            "flash /out/CART.kn86 --to /card --yes",
            "cipher /project CART --count 3",
            "audio render /project --cart CART --seconds 1 --out /tune.vgm",
            "audio render /tune.vgm --out /tune.wav",
            "lisp /sum.lsp");

    private static final int WINDOW_MILLIS = 12_000;

    private Rehearsal() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        Path scratch = Files.createTempDirectory("deckline-rehearsal");
        Terminal quiet = new Terminal(
                new BufferedReader(Reader.nullReader()),
                new PrintWriter(Writer.nullWriter()),
                new PrintWriter(System.err, true, StandardCharsets.UTF_8));
        try {
            Files.createDirectory(scratch.resolve("card"));
            Files.writeString(scratch.resolve("sum.lsp"), "(fold-left + 0 (range 0 9))");
            for (String command : COMMANDS) {
                new Cli(quiet)
                        .run(Arrays.stream(command.replace(
                                                "CART", StockGame.all().get(0).id())
                                        .split(" "))
                                .map(word -> word.startsWith("/") ? scratch + word : word)
                                .toArray(String[]::new));
            }
            if (List.of(arguments).contains("--window")) {
                showWindow(quiet, scratch.resolve("project"));
            }
        } finally {
            try (Stream<Path> files = Files.walk(scratch)) {
                for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(file);
                }
            }
        }
        System.exit(0);
    }

    private static void showWindow(Terminal terminal, Path project) throws InterruptedException {
        Thread window = new Thread(() -> new Cli(terminal).run("open", project.toString()));
        window.setDaemon(true);
        window.start();
        window.join(WINDOW_MILLIS);
    }
}
