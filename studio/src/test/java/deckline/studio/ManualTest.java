package deckline.studio;

import static org.assertj.core.api.Assertions.assertThat;

import deckline.exporters.command.Terminal;
import deckline.studio.cli.Cli;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ManualTest {
    private static final Pattern SHELL_BLOCK = Pattern.compile("```sh\n(.*?)```", Pattern.DOTALL);
    private static final Pattern LINK = Pattern.compile("\\]\\((?!https?:)([^)#]+)[^)]*\\)");
    private static final Pattern SECTION_LINK = Pattern.compile("\\]\\((?!https?:)([^)#]*)#([^)]+)\\)");

    private static List<Path> pages() throws IOException {
        Path root = Path.of("..").toAbsolutePath().normalize();
        try (Stream<Path> docs = Files.list(root.resolve("docs"))) {
            return Stream.concat(Stream.of(root.resolve("README.md")), docs.sorted())
                    .filter(page -> page.toString().endsWith(".md"))
                    .toList();
        }
    }

    @Test
    void everyLinkLeadsToAFile() throws IOException {
        for (Path page : pages()) {
            for (MatchResult link : LINK.matcher(Files.readString(page).replaceAll("`[^`\n]+`", "code"))
                    .results()
                    .toList()) {
                assertThat(page.resolveSibling(link.group(1)))
                        .as("a link in %s", page)
                        .exists();
            }
        }
    }

    @Test
    void everyLinkToASectionLeadsToAHeading() throws IOException {
        for (Path page : pages()) {
            for (MatchResult link :
                    SECTION_LINK.matcher(Files.readString(page)).results().toList()) {
                Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
                assertThat(Files.readAllLines(target).stream()
                                .filter(line -> line.matches("#+ .*"))
                                .map(line -> line.toLowerCase(Locale.ROOT)
                                        .replaceAll("^#+ |[^\\w -]", "")
                                        .replace(' ', '-')))
                        .as("the headings of %s, to which %s links", target, page)
                        .contains(link.group(2));
            }
        }
    }

    @Test
    void theReadmeAndTheContentsListEveryPageInTheSameTable() throws IOException {
        String contents = Files.readString(Path.of("../docs/contents.md"));
        String table = contents.substring(contents.indexOf('|'));

        assertThat(Files.readString(Path.of("../README.md"))).contains(table.replace("](", "](docs/"));
        assertThat(pages())
                .map(page -> page.getFileName().toString())
                .filteredOn(name -> !table.contains("](" + name + ")"))
                .containsExactly("README.md", "contents.md");
    }

    /** The class path with a jar in place of each folder. Only a studio that runs from jars keeps a cache. */
    private static String installedIn(Path folder) {
        List<String> jars = new ArrayList<>();
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            if (Files.isRegularFile(Path.of(entry))) {
                jars.add(entry);
            } else if (!entry.isEmpty() && Files.isDirectory(Path.of(entry))) {
                String jar = folder.resolve(jars.size() + ".jar").toString();
                assertThat(ToolProvider.findFirst("jar")
                                .orElseThrow()
                                .run(System.out, System.err, "c0Mf", jar, "-C", entry, "."))
                        .isZero();
                jars.add(jar);
            }
        }
        return String.join(File.pathSeparator, jars);
    }

    /** The examples use relative paths, so they run in a JVM of their own, started in an empty folder. */
    @Test
    void everyCommandExampleRuns(@TempDir Path folder, @TempDir Path studio) throws Exception {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                installedIn(studio),
                Reader.class.getName()));
        pages().forEach(page -> command.add(page.toString()));

        ProcessBuilder shell =
                new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
        shell.environment().put("DECKLINE_CACHE", studio.resolve("cache").toString());
        Process reader = shell.start();
        String transcript = new String(reader.getInputStream().readAllBytes(), StandardCharsets.UTF_8);

        assertThat(reader.waitFor()).as(transcript).isZero();
        assertThat(transcript).contains("./deckline flash", "./deckline solve", "./deckline audio render");
    }

    /** Types each page's examples in order, starting from a new {@code my-project}, and answers yes when asked. */
    static final class Reader {
        private static final Pattern WORD = Pattern.compile("\"([^\"]*)\"|'([^']*)'|(\\S+)");

        /** These open the window, build the studio or change the shell. */
        private static final Pattern NOT_RUN = Pattern.compile(
                "\\./deckline( open.*)?|(source|sudo|mvn|git|cd|export|benchmarks/run|packaging/package)\\b.*|");

        public static void main(String[] pages) throws Exception {
            for (String page : pages) {
                List<String> lines = SHELL_BLOCK
                        .matcher(Files.readString(Path.of(page)))
                        .results()
                        .flatMap(block -> block.group(1).replace("\\\n", " ").lines())
                        .flatMap(line ->
                                Stream.of(line.replaceAll("(^|\\s+)#.*", "").split("&&")))
                        .map(String::strip)
                        .filter(NOT_RUN.asMatchPredicate().negate())
                        .toList();
                emptyFolder();
                if (!lines.isEmpty() && !lines.contains("./deckline new my-project")) {
                    type("./deckline new my-project");
                }
                for (String line : lines) {
                    if (type(line) != 0) {
                        System.out.println("That example in " + page + " failed.");
                        System.exit(1);
                    }
                }
            }
            System.exit(0);
        }

        private static int type(String line) throws Exception {
            System.out.println(line);
            if (!line.startsWith("./deckline ")) {
                return new ProcessBuilder("sh", "-c", line).inheritIO().start().waitFor();
            }
            List<String> words = WORD.matcher(line)
                    .results()
                    .map(word -> word.group(3) != null
                            ? word.group(3)
                            : word.group().substring(1, word.group().length() - 1))
                    .toList();
            int redirect = words.indexOf(">");
            StringWriter out = new StringWriter();
            Terminal terminal = new Terminal(
                    new BufferedReader(new StringReader("y\n")), new PrintWriter(out), new PrintWriter(System.out));
            int status = new Cli(terminal)
                    .run(words.subList(1, redirect < 0 ? words.size() : redirect)
                            .toArray(String[]::new));
            if (redirect >= 0) {
                Files.writeString(Path.of(words.get(redirect + 1)), out.toString());
            }
            return status;
        }

        private static void emptyFolder() throws IOException {
            if (!Path.of("").toAbsolutePath().getFileName().toString().startsWith("junit")) {
                throw new IllegalStateException("this empties its folder, so only the test may start it");
            }
            try (Stream<Path> files = Files.walk(Path.of("")).skip(1)) {
                for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(file);
                }
            }
        }
    }
}
