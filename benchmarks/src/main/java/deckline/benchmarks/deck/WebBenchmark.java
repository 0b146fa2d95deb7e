package deckline.benchmarks.deck;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.auto.service.AutoService;
import deckline.benchmarks.Benchmark;
import deckline.benchmarks.Report;
import deckline.benchmarks.Timings;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.files.Bundled;
import deckline.content.project.Starter;
import deckline.engine.deck.Input;
import deckline.exporters.cart.BuiltCart;
import deckline.exporters.cart.CartBuilder;
import deckline.exporters.export.CartExport;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;

/**
 * Opens each starter cart's web page in a new headless Chromium, which DECKLINE_CHROMIUM names, and plays its replays key
 * by key with the sound on. A key is timed until its screen has been drawn, and is set beside the studio's estimate of its
 * time on the deck. For a quick look, DECKLINE_EVERY=N plays only every Nth replay.
 */
@AutoService(Benchmark.class)
public final class WebBenchmark implements Benchmark {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final String MARK = "READING";

    private record Run(String hash, List<String> keys) {}

    /**
     * @param longestTaskMs the longest that the page was kept from answering, or 0 if that was never 50 ms
     * @param breaks how many of the blocks of sound did not start where the one before had ended
     */
    private record Reading(double playableMs, double longestTaskMs, int blocks, int breaks, double[] ms) {}

    @Override
    public String name() {
        return "web";
    }

    @Override
    public boolean slow() {
        return true;
    }

    @Override
    public void run(Report report) throws IOException, InterruptedException {
        Optional<String> chromium = Report.peer("DECKLINE_CHROMIUM");
        Project project = Starter.project();
        for (String id : project.all(Cart.class).keySet()) {
            String name = "Web player, " + project.get(Cart.class, id).name() + ": ";
            BuiltCart cart = new CartBuilder().build(project, id);
            String page = CartExport.page(project, cart);
            report.atMost(name + "size", "MB", page.getBytes(UTF_8).length / 1e6, 1.5);
            if (chromium.isEmpty()) {
                report.missing(name + "times");
                continue;
            }
            List<Session> sessions = sessions(project, id);
            double[] deck = sessions.stream()
                    .flatMap(session -> Sample.play(cart, project.profile(), session).stream()
                            .skip(1))
                    .mapToDouble(sample -> sample.cost().millis())
                    .toArray();
            describe(report, name, measure(chromium.get(), page, sessions), deck);
        }
    }

    /** The replays that are all taps. */
    private static List<Session> sessions(Project project, String cartId) {
        int every = Report.peer("DECKLINE_EVERY").map(Integer::parseInt).orElse(1);
        List<Session> all = Session.of(project, cartId).stream()
                .filter(session -> session.saved()
                        && session.inputs().stream()
                                .allMatch(input ->
                                        input instanceof Input.Press press && press.gesture() == Input.Gesture.TAP))
                .toList();
        return IntStream.range(0, all.size())
                .filter(at -> at % every == 0)
                .mapToObj(all::get)
                .toList();
    }

    private static void describe(Report report, String name, Reading web, double[] deck) {
        double[] excess = IntStream.range(0, deck.length)
                .mapToDouble(at -> web.ms[at] - deck[at])
                .toArray();
        report.atMost(name + "playable after opening", "ms", web.playableMs, 1000);
        for (int percent : List.of(50, 95, 100)) {
            report.within(
                    name + "a key beside the deck's, " + percent + "th percentile",
                    "ms",
                    Timings.percentile(percent, web.ms),
                    OptionalDouble.of(Timings.percentile(percent, deck)),
                    1);
        }
        report.atMost(
                name + "keys slower than on the deck, of " + deck.length,
                "",
                (double) Arrays.stream(excess).filter(ms -> ms > 0).count(),
                0);
        report.atMost(name + "the most by which one is slower", "ms", Timings.percentile(100, excess), 0);
        report.note(name + "the page's longest task, if any took 50 ms", "ms", web.longestTaskMs);
        report.atMost(name + "breaks in " + web.blocks + " blocks of sound", "", web.breaks, 0);
    }

    private static Reading measure(String chromium, String page, List<Session> sessions)
            throws IOException, InterruptedException {
        List<Run> runs = sessions.stream()
                .map(session -> new Run(
                        "mission=" + session.launch().mission() + "&seed="
                                + session.launch().seed(),
                        session.inputs().stream().map(Input::word).toList()))
                .toList();
        String timer = Bundled.read("deckline/benchmarks/deck/web-timer.js").orElseThrow();
        Path file = Files.writeString(
                Files.createTempFile("cart", ".html"),
                page + "<script>" + timer + "timeRuns(" + JSON.writeValueAsString(runs) + ")</script>");
        List<String> command = new ArrayList<>(List.of(
                chromium,
                "--headless",
                "--disable-gpu",
                "--disable-background-networking",
                "--disable-component-update",
                "--host-resolver-rules=MAP * ~NOTFOUND",
                "--autoplay-policy=no-user-gesture-required",
                "--window-size=1280,900",
                "--enable-logging=stderr",
                file.toUri().toString()));
        if (System.getProperty("user.name").equals("root")) {
            command.add("--no-sandbox");
        }
        Process browser = new ProcessBuilder(command).redirectErrorStream(true).start();
        try (BufferedReader log = browser.inputReader(UTF_8)) {
            String line = log.lines()
                    .filter(each -> each.contains(":CONSOLE"))
                    .findFirst()
                    .orElse("Chromium stopped");
            if (!line.contains(MARK)) {
                throw new IOException(line);
            }
            return JSON.readValue(line.split(MARK, -1)[1], Reading.class);
        } finally {
            browser.destroy();
            browser.waitFor();
            Files.delete(file);
        }
    }
}
