package deckline.studio.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import deckline.content.asset.Project;
import deckline.content.project.ProjectStore;
import deckline.content.project.Starter;
import deckline.engine.container.Container;
import deckline.engine.profile.Checksum;
import deckline.engine.profile.DeviceProfile.Cartridge;
import deckline.exporters.cart.CartBuilder;
import deckline.exporters.command.Terminal;
import deckline.linker.Target;
import java.awt.image.BufferedImage;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DeckCommandsTest {
    private static final String SOURCE = """
            (defn cart-init () (cell-print 0 1 1 0 (deck-reputation)) (aux-status-render 1 "READY") (psg-tone 0 440 15))
            (register-cell-type 'system
              (list (cons 'cons (fn () (half-block-rect 0 4 1 1 t) (present) (half-block-rect 1 4 1 1 t)))
                    (cons 'eval (fn () (mission-complete (* 100 (mission-contract-id)) 1)))
                    (cons 'link (fn () (prompt-text "name")))))""";

    @TempDir
    Path folder;

    private record Result(int code, String out, String err) {}

    @Test
    void playPrintsTheScreenAndTheOledOrTheOutcome() throws IOException {
        String cart = cart(Cartridge.DEFAULT);
        List<String> rows =
                run("play", cart, "--rep", "35", "--text").out().lines().toList();
        assertThat(rows).hasSize(79);
        assertThat(rows.get(1)).startsWith("35 ").hasSize(128);
        assertThat(rows.get(75)).isEqualTo("READY");
        assertThat(run("play", cart, "--json").out()).contains("\"outcome\": null");
        assertThat(run("play", cart, "--mission", "3", "--keys", "cons eval", "--json")
                        .out())
                .contains("\"outcome\": \"complete\"", "\"credits\": 300")
                .containsPattern("\"evals\": [1-9]");
    }

    @Test
    void playGivesTheTimeOfBootingAndOfEachInput() throws IOException {
        Path file = Files.writeString(folder.resolve("slow.lsp"), """
                (set spin (fn (n) (let i 0) (while (< i n) (set i (+ i 1)))))
                (spin 10000)
                (set cart-init (fn () (spin 10000)))
                (set on-key (fn (key) (spin (* key 10000))))""");
        String json = run("play", file.toString(), "--keys", "cons beat info", "--json")
                .out();
        JsonNode ms = new ObjectMapper().readTree(json).get("ms");

        // Ten thousand passes of the counting loop are 5 ms, or more by weights that suit games, and CONS and INFO are
        // keys 1 and 4.
        assertThat(ms).hasSize(4);
        assertThat(ms.get(0).asDouble()).isBetween(10.0, 20.0);
        assertThat(ms.get(1).asDouble()).isBetween(5.0, 10.0);
        assertThat(ms.get(2).asDouble()).isZero();
        assertThat(ms.get(3).asDouble() / ms.get(1).asDouble()).isBetween(3.9, 4.1);
    }

    @Test
    void playTakesAnSdkProjectByItsFolderOrItsManifest() throws IOException {
        Files.writeString(folder.resolve("game.lsp"), "\uFEFF; A game.\r\n(cell-print 0 1 1 0 \"HELLO\")\r\n");
        Path manifest = Files.writeString(
                folder.resolve("cart.toml"), "\uFEFF[cart]\r\nentry = 'game.lsp'\r\ncapability = \"GREETER\"\r\n");

        assertThat(run("play", folder.toString(), "--text").out()).contains("GREETER", "HELLO");
        assertThat(run("play", manifest.toString(), "--text").out()).contains("GREETER", "HELLO");

        Files.writeString(manifest, "[cart]\nentry = '../game.lsp'");
        assertThat(run("play", folder.toString()).err()).contains("entry must name a file inside the project");
        Files.writeString(manifest, "[cart]\nentry = game.lsp");
        assertThat(run("play", folder.toString()).err()).contains("cart.toml:2: this is not TOML");
    }

    @Test
    void aCallThatTheDeckLacksIsNamedWithItsLine() throws IOException {
        Path file = Files.writeString(folder.resolve("typo.lsp"), "(set cart-init (fn ()\n  (cell-prnt 0 1)))");

        assertThat(run("play", file.toString()).err()).contains("the deck has no function cell-prnt", "typo.lsp:2");

        Files.writeString(file, "(present)", StandardCharsets.UTF_16LE);
        assertThat(run("play", file.toString()).err()).contains("typo.lsp has zero bytes in it, as UTF-16 does");
    }

    @Test
    void aMissionPastTheCartsLastIsRefused() throws IOException {
        byte[] bytes = new CartBuilder().build(Starter.project(), "ice-breaker").bytes();
        String cart = Files.write(folder.resolve("ours.kn86"), bytes).toString();
        Result refused = run("play", cart, "--mission", "13");
        assertThat(refused.code()).isEqualTo(2);
        assertThat(refused.err()).contains("ours.kn86 has 12 missions, so --mission must be from 1 to 12");
        assertThat(run("play", cart, "--mission", "12").code()).isZero();
    }

    @Test
    void inspectFindsEveryCallOfOurOwnCartsWhetherPagedOrNot() throws IOException {
        CartBuilder builder = new CartBuilder();
        for (String id : List.of("ice-breaker", "takezo")) {
            List<String> reports = new ArrayList<>();
            for (Target target : List.of(Target.UNPAGED, Target.CART, Target.ANNOTATED)) {
                Path cart = Files.write(
                        folder.resolve("ours.kn86"),
                        builder.build(Starter.project(), id, target).bytes());
                String report = run("inspect", cart.toString()).out();
                reports.add(report.substring(report.indexOf("deck calls")));
            }
            assertThat(reports).containsOnly(reports.get(0));
            assertThat(reports.get(0))
                    .contains("mission-complete", "phase-chain-write")
                    .containsPattern("we lack +none");
        }
    }

    @Test
    void playSavesPicturesAndSound() throws IOException, UnsupportedAudioFileException {
        Path png = folder.resolve("a.png");
        Path gif = folder.resolve("a.gif");
        Path wav = folder.resolve("a.wav");
        run(
                "play",
                cart(Cartridge.DEFAULT),
                "--keys",
                "cons",
                "--screen",
                "" + png,
                "--gif",
                "" + gif,
                "--wav",
                "" + wav,
                "--seconds",
                "0.25");
        BufferedImage screen = ImageIO.read(png.toFile());
        assertThat(List.of(screen.getWidth(), screen.getHeight())).containsExactly(1024, 600);
        assertThat(List.of(screen.getRGB(15, 27), screen.getRGB(15, 28))).containsExactly(0xFFE0A020, 0xFF000000);
        try (ImageInputStream in = ImageIO.createImageInputStream(gif.toFile())) {
            ImageReader reader = ImageIO.getImageReaders(in).next();
            reader.setInput(in);
            assertThat(reader.getNumImages(true)).isEqualTo(3);
            assertThat(reader.read(2).getRGB(15, 0)).isEqualTo(0xFFE0A020);
        }
        assertThat(AudioSystem.getAudioFileFormat(wav.toFile()).getFrameLength())
                .isEqualTo(11_025);
    }

    @ParameterizedTest
    @ValueSource(strings = {"--keys=jump", "--mission=0", "--seconds=1", "--rep=-1"})
    void nonsenseOptionsAreWrongUsage(String option) throws IOException {
        assertThat(run("play", cart(Cartridge.DEFAULT), option).code()).isEqualTo(2);
    }

    @Test
    void aCorruptCartRunsOnlyByForce() throws IOException {
        String cart = cart(Cartridge.DEFAULT);
        byte[] bytes = Files.readAllBytes(Path.of(cart));
        bytes[8]++;
        Files.write(Path.of(cart), bytes);
        assertThat(List.of(run("play", cart), run("inspect", cart))).allSatisfy(refused -> {
            assertThat(refused.code()).isEqualTo(1);
            assertThat(refused.err()).contains(cart, "checksum");
        });
        assertThat(run("play", cart, "--force").code()).isZero();
    }

    @Test
    void someoneElsesCartRunsCleanlyOnceItsRulesAreAdopted() throws IOException {
        String cart = cart(new Cartridge(Checksum.AFTER_HEADER, true, "x", ""));
        Path project = folder.resolve("project");
        ProjectStore.create(project, Project.empty());
        Result before = run("play", cart, "--keys", "cons link");
        assertThat(before.code()).isEqualTo(1);
        assertThat(before.err()).contains("checksum covers everything after the header", "at key 2", "theirs.kn86:5");
        assertThat(run("inspect", cart).out()).containsPattern("calls we lack +prompt-text");
        assertThat(run("inspect", cart, "--source").out()).isEqualTo(SOURCE);

        assertThat(run("inspect", cart, "--project", "" + project, "--adopt").code())
                .isZero();
        Result after = run("play", cart, "--keys", "cons link", "--project", "" + project);
        assertThat(after.code()).isZero();
        assertThat(after.err()).isEmpty();
    }

    private String cart(Cartridge rules) throws IOException {
        return Files.write(folder.resolve("theirs.kn86"), Container.write(9, "THEIRS", SOURCE, rules))
                .toString();
    }

    private static Result run(String... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        Terminal terminal =
                new Terminal(new BufferedReader(Reader.nullReader()), new PrintWriter(out), new PrintWriter(err));
        return new Result(new Cli(terminal).run(arguments), out.toString(), err.toString());
    }
}
