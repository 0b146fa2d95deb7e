package deckline.studio.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.cart.Tuning;
import deckline.content.files.Folders;
import deckline.content.game.Level;
import deckline.content.json.JsonText;
import deckline.content.json.Records;
import deckline.content.project.AssetText;
import deckline.content.project.ProjectStore;
import deckline.content.project.Starter;
import deckline.content.replay.Replay;
import deckline.engine.cipher.OledFrame;
import deckline.engine.deck.Input;
import deckline.engine.deck.Launch;
import deckline.engine.deck.MissionResult.Outcome;
import deckline.engine.display.Phosphor;
import deckline.engine.search.Cores;
import deckline.exporters.cart.CartBuilder;
import deckline.exporters.command.Terminal;
import deckline.exporters.playtest.PlaytestFile;
import deckline.games.icebreaker.chain.Chain;
import deckline.games.takezo.balance.Balance;
import deckline.games.takezo.balance.Balancer;
import deckline.games.takezo.balance.Bout;
import deckline.games.takezo.balance.Trial;
import deckline.games.takezo.match.Matches;
import deckline.games.takezo.match.Setup;
import deckline.games.takezo.scenario.Scenario;
import deckline.games.takezo.scenario.Side;
import java.awt.image.BufferedImage;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlaytestCommandsTest {
    private static final Project STARTER = Starter.project();
    private static final String PUZZLE = "tail-call";
    private static final AssetRef LEVEL = AssetRef.of(Level.class, "first-atom");
    private static final Launch FIRST = Launch.DEFAULT.withMission(1);

    /** Down to the atom, and through its gate. */
    private static final String TO_THE_ATOM = "pad-6 pad-8 pad-8";

    private static final String TO_THE_EXIT = "pad-2 pad-6 pad-6 pad-6 pad-6 pad-6";

    @TempDir
    Path folder;

    private record Result(int code, String out, String err) {}

    @Test
    void aLevelShowsWherePeopleGaveUpHesitatedAndWrote() throws IOException {
        Path file = new Tester("a", STARTER, PUZZLE, FIRST)
                .press("pad-6 pad-6")
                .note("Where\u001b[2J now?")
                .press("quote")
                .press(TO_THE_ATOM)
                .pause(30)
                .press(TO_THE_EXIT)
                .save(folder.resolve("ann.playtest.json"), "Ann");

        assertThat(run("import", "project", file.toString()).out()).isEqualTo("Imported 1 new run\n");

        JsonNode level = figures(LEVEL.id());
        assertThat(numbers(level, "attempts", "wins", "gaveUp", "medianWinSeconds", "olderBuilds"))
                .containsExactly(2, 1, 1, 39, 0);
        assertThat(places(level, "gaveUp")).containsExactly(Map.entry("column 4, row 2", 1));
        assertThat(places(level, "hesitated")).containsExactly(Map.entry("column 3, row 4", 1));
        assertThat(level.get("solver").asText()).isEqualTo("Winnable in 9 moves");
        assertThat(run("playtests", "project").out()).contains("Ann at column 4, row 2: Where [2J now?");
    }

    @Test
    void everyStarterCartTellsWhichMissionIsPlayedFromItsOwnBoard() throws IOException {
        for (Map.Entry<String, Cart> cart : STARTER.all(Cart.class).entrySet()) {
            Tester tester = new Tester(cart.getKey(), STARTER, cart.getKey(), Launch.DEFAULT);
            for (int keys = 0; keys < 12 && !tester.hasBegun(); keys++) {
                tester.press("eval");
            }
            run(
                    "import",
                    "project",
                    tester.save(folder.resolve("a.playtest.json"), "").toString());

            assertThat(places(figures(cart.getValue().missions().get(0), "--no-bots"), "gaveUp"))
                    .as(cart.getKey())
                    .hasSize(1);
        }
    }

    @Test
    void aRunCountsOnceAndAtItsLongest() throws IOException {
        Tester tester = new Tester("a", STARTER, PUZZLE, FIRST).press(TO_THE_ATOM);
        String early = tester.save(folder.resolve("ann.playtest.json"), "Ann").toString();
        String late = tester.press(TO_THE_EXIT)
                .save(folder.resolve("ann.playtest (1).json"), "Ann")
                .toString();

        assertThat(run("import", "project", early, early).out()).contains("1 new run; 1 run was here already");
        assertThat(numbers(figures(LEVEL.id()), "attempts", "wins", "unfinished"))
                .containsExactly(1, 0, 1);
        assertThat(run("import", "project", late).out()).contains("0 new runs; 1 run had grown longer");
        assertThat(run("import", "project", early, late).out()).contains("0 new runs; 2 runs were here already");

        assertThat(numbers(figures(LEVEL.id()), "attempts", "wins", "unfinished"))
                .containsExactly(1, 1, 0);
        assertThat(Folders.list(folder.resolve("project/playtests"))).hasSize(1);
    }

    @Test
    void damagedAndOversizedFilesAreRefusedByNameAndTheRestComeIn() throws IOException {
        Path good = new Tester("a", STARTER, PUZZLE, FIRST)
                .press(TO_THE_ATOM)
                .note("Hm")
                .save(folder.resolve("renamed.json"), "");
        String text = Files.readString(good);
        Map<String, String> damaged = new LinkedHashMap<>();
        damaged.put(text.substring(0, text.length() / 2), "");
        damaged.put(text.replace("pad-6", "pad-x"), "key 1 is \"pad-x\"");
        damaged.put(text.replace("\"times\":[", "\"times\":[1,"), "3 keys but 4 times");
        damaged.put(text.replace("\"times\":[", "\"times\":[9"), "its times run backwards");
        damaged.put(text.replace("\"to\":3", "\"to\":4"), "reach past its keys");
        damaged.put(text.replace("\"after\":3", "\"after\":-1"), "a note comes after");
        damaged.put(text.replace("\"save\":\"\"", "\"save\":\"?\""), "not Base64");
        damaged.put(text.replace("first-atom", "../x"), "names no mission");
        damaged.put(text.replace("\"format\":1", "\"format\":2"), "is newer than this studio");
        damaged.put(text.replaceFirst("\"cart\":\\d+", "\"cart\":7"), "no cart of this project has the id 0x00000007");
        String run = text.lines().toList().get(1);
        damaged.put(text.replace(run, String.join(",", Collections.nCopies(5001, run))), "more than 5,000 runs");
        damaged.put(text + " ".repeat(PlaytestFile.MOST_MIB << 20), "larger than 8 MiB");
        List<String> arguments = new ArrayList<>(List.of("import", "project", good.toString()));
        for (String content : damaged.keySet()) {
            arguments.add(Files.writeString(folder.resolve("bad" + arguments.size() + ".playtest.json"), content)
                    .toString());
        }

        Result result = run(arguments.toArray(String[]::new));

        assertThat(result.code()).isEqualTo(1);
        assertThat(result.out()).isEqualTo("Imported 1 new run\n");
        List<String> causes = List.copyOf(damaged.values());
        List<String> lines = result.err().lines().toList();
        assertThat(lines).hasSameSizeAs(causes);
        IntStream.range(0, causes.size())
                .forEach(i -> assertThat(lines.get(i))
                        .startsWith(arguments.get(i + 3) + ":")
                        .contains(causes.get(i)));
    }

    @Test
    void aRunFromAnOlderBuildSaysWhetherItWouldEndTheSameAndKeepsItsPlaces() throws IOException {
        Path file = new Tester("a", STARTER, PUZZLE, FIRST)
                .press(TO_THE_ATOM)
                .pause(30)
                .press(TO_THE_EXIT)
                .save(folder.resolve("a.playtest.json"), "Ann");

        edit("/fields/payout", 61);
        run("import", "project", file.toString());
        assertThat(figures(LEVEL.id()).at("/played/0/today").asText()).isEqualTo("same");

        edit("/grid/2", "#..#A..X#");
        JsonNode level = figures(LEVEL.id());
        assertThat(numbers(level, "wins", "olderBuilds", "wouldEndDifferently")).containsExactly(1, 1, 1);
        assertThat(level.at("/played/0/endingToday").asText()).isEqualTo("unfinished");
        assertThat(places(level, "hesitated")).containsOnlyKeys("column 3, row 4");
    }

    @Test
    void aRunThatSaysNothingOfItsPlacesIsFollowedAgain() throws IOException {
        Path file = new Tester("a", STARTER, PUZZLE, FIRST)
                .press(TO_THE_ATOM)
                .save(folder.resolve("a.playtest.json"), "Ann");
        Files.writeString(file, Files.readString(file).replaceFirst("\"places\":[^]]*],", ""));
        assertThat(file).content().doesNotContain("places");

        run("import", "project", file.toString());

        assertThat(places(figures(LEVEL.id()), "gaveUp")).containsOnlyKeys("column 3, row 4");
    }

    @Test
    void aKeptRunIsAReplayThatStartsFromTheTestersSave() throws IOException {
        String save = Base64.getEncoder()
                .encodeToString(new Tester("a", STARTER, PUZZLE, FIRST)
                        .press(TO_THE_ATOM + " " + TO_THE_EXIT)
                        .deck()
                        .save()
                        .orElseThrow());
        Tester again = new Tester("b", STARTER, PUZZLE, FIRST.withSave(save));
        assertThat(again.deck().save()).isPresent();
        run(
                "import",
                "project",
                again.press(TO_THE_ATOM + " " + TO_THE_EXIT + " eval eval")
                        .save(folder.resolve("b.playtest.json"), "Ann")
                        .toString());

        assertThat(run("playtests", "project", "--keep", "b:1").code()).isZero();

        Replay kept = ProjectStore.load(folder.resolve("project")).get(Replay.class, "first-atom-by-ann");
        assertThat(kept.save()).isEqualTo(save);
        assertThat(kept.keys()).isEqualTo(TO_THE_ATOM + " " + TO_THE_EXIT);
        assertThat(kept.outcome()).isEqualTo(Outcome.COMPLETE);
    }

    @Test
    void aLostChainIsMarkedAtItsZoneBesideTheBots() throws IOException {
        Tester tester = new Tester(
                        "a",
                        STARTER,
                        "ice-breaker",
                        Launch.DEFAULT.withMission(STARTER.get(Cart.class, "ice-breaker")
                                        .missions()
                                        .indexOf("kraken")
                                + 1))
                .press("eval");
        for (int keys = 0; keys < 500 && tester.deck().result().isEmpty(); keys++) {
            tester.press(List.of("cons", "cons", "cdr", "link").get(keys % 4));
        }
        Map<String, Integer> state = tester.state();
        run(
                "import",
                "project",
                tester.save(folder.resolve("a.playtest.json"), "Ann").toString());

        JsonNode chain = figures("kraken");

        assertThat(places(chain, "lost"))
                .containsExactly(Map.entry(
                        STARTER.get(Chain.class, "kraken")
                                        .systems()
                                        .get(state.get("system"))
                                        .name() + ", zone " + state.get("here"),
                        1));
        assertThat(places(chain, "botsLostPercent").values().stream()
                        .mapToInt(each -> each)
                        .sum())
                .isEqualTo(100 - chain.at("/bots/wins").asInt())
                .isPositive();
    }

    @Test
    void unitsFallWhereTheyDoInTheSameGameAmongBots() throws IOException {
        Cart cart = STARTER.get(Cart.class, "takezo");
        Setup setup = Setup.of(Tuning.of(STARTER, cart), STARTER.get(Scenario.class, "night-raid"));
        Balancer balancer = new Balancer(new Matches(new CartBuilder()), new Cores(1));
        Trial trial = new Trial(setup, 2, 1, 1);
        Balance balance = balancer.run(trial, share -> {});
        for (Bout bout : balance.bouts()) {
            run(
                    "import",
                    "project",
                    new Tester(
                                    "r" + bout.seed(),
                                    STARTER,
                                    "takezo",
                                    Launch.DEFAULT
                                            .withSeed(bout.seed())
                                            .withMission(cart.missions().indexOf("night-raid") + 1))
                            .press(Input.print(balancer.play(trial, bout.seed()).keys()))
                            .save(folder.resolve("a.playtest.json"), "")
                            .toString());
        }

        assertThat(places(figures("night-raid", "--no-bots"), "lost"))
                .isNotEmpty()
                .isEqualTo(balance.falls(Side.OPERATOR).entrySet().stream()
                        .collect(Collectors.toMap(fall -> fall.getKey().toString(), Map.Entry::getValue)));
    }

    @Test
    void everyKindOfMissionHasAPicture() throws IOException {
        Path png = folder.resolve("out.png");
        for (String mission : List.of("kraken", "proxy-fight", "first-atom")) {
            assertThat(run("picture", "project", mission, "--out", png.toString(), "--scale", "1")
                            .err())
                    .isEmpty();
            assertThat(colours(ImageIO.read(png.toFile())))
                    .hasSizeGreaterThan(3)
                    .contains(Phosphor.AMBER.rgb());
        }
        assertThat(run("picture", "project", "krakn", "--out", png.toString()).err())
                .contains("did you mean \"kraken\"");
    }

    @Test
    void picturesOfARunCanHaveTheOledUnderTheScreen() throws IOException {
        Path cart = Files.writeString(
                folder.resolve("a.lsp"),
                "(defn cart-init () (cell-print 0 1 1 0 \"HI\") (aux-status-render 1 \"READY\"))");
        Path png = folder.resolve("a.png");
        Path gif = folder.resolve("a.gif");

        assertThat(run("play", cart.toString(), "--oled", "--screen", png.toString(), "--gif", gif.toString())
                        .err())
                .isEmpty();

        for (Path file : List.of(png, gif)) {
            BufferedImage image = ImageIO.read(file.toFile());
            assertThat(image.getHeight()).isEqualTo(752);
            assertThat(colours(image)).containsOnly(0, Phosphor.AMBER.rgb(), OledFrame.RGB);
            assertThat(colours(image.getSubimage(256, 612, 5 * 16, 32))).containsOnly(0, OledFrame.RGB);
        }
    }

    private static Set<Integer> colours(BufferedImage image) {
        return Arrays.stream(image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth()))
                .map(argb -> argb & 0xFFFFFF)
                .distinct()
                .boxed()
                .collect(Collectors.toSet());
    }

    @BeforeEach
    void create() {
        ProjectStore.create(folder.resolve("project"), STARTER);
    }

    private void edit(String pointer, Object value) throws IOException {
        Files.writeString(
                folder.resolve("project").resolve(LEVEL.path()),
                AssetText.write(Records.with(STARTER.get(LEVEL), pointer, value)));
    }

    private JsonNode figures(String mission, String... more) {
        Result result =
                run(Stream.concat(Stream.of("playtests", "project", "--json", "--mission", mission), Stream.of(more))
                        .toArray(String[]::new));
        assertThat(result.err()).isEmpty();
        return JsonText.parse(result.out()).at("/missions/0");
    }

    private static List<Integer> numbers(JsonNode figures, String... keys) {
        return Stream.of(keys).map(key -> figures.get(key).asInt()).toList();
    }

    private static Map<String, Integer> places(JsonNode figures, String layer) {
        return figures.get("places")
                .valueStream()
                .filter(place -> place.get(layer).asInt() > 0)
                .collect(Collectors.toMap(
                        place -> place.get("place").asText(),
                        place -> place.get(layer).asInt()));
    }

    private Result run(String... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int code = new Cli(new Terminal(
                        new BufferedReader(new StringReader("")), new PrintWriter(out), new PrintWriter(err)))
                .run(Stream.of(arguments)
                        .map(word ->
                                word.equals("project") ? folder.resolve(word).toString() : word)
                        .toArray(String[]::new));
        return new Result(code, out.toString(), err.toString());
    }
}
