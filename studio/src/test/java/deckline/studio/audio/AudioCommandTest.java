package deckline.studio.audio;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Validation;
import deckline.content.json.JsonText;
import deckline.content.machine.Machine;
import deckline.content.project.ProjectStore;
import deckline.content.project.Starter;
import deckline.exporters.command.Terminal;
import deckline.studio.cli.Cli;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AudioCommandTest {
    private final StringWriter printed = new StringWriter();
    private final Path folder;
    private final Path project;

    AudioCommandTest(@TempDir Path folder) {
        this.folder = folder;
        project = folder.resolve("project");
        Starter.copyTo(project);
    }

    @Test
    void aWalkIsRenderedCutConvertedDescribedAndImported() throws IOException {
        Path vgm = folder.resolve("walk.VGM");
        Path ym = folder.resolve("part.ym");
        Path wav = folder.resolve("part.wav");

        assertThat(run(
                        "audio",
                        "render",
                        project,
                        "--machine",
                        "ice-breaker",
                        "--walk",
                        "jack-in 2s trace=90 cut 3s",
                        "--out",
                        vgm))
                .isZero();
        assertThat(run("audio", "convert", vgm, "--from", "2", "--seconds", "1.5", "--out", ym))
                .isZero();
        assertThat(run("audio", "render", ym, "--out", wav)).isZero();
        assertThat(run("import", project, ym)).isZero();
        assertThat(run("audio", "info", ym, "--json")).isZero();

        JsonNode info = JsonText.parse(printed.toString());
        assertThat(info.get("seconds").asDouble()).isEqualTo(1.5);
        assertThat(info.get("clock").asInt()).isEqualTo(2_000_000);
        assertThat(Files.size(wav)).isEqualTo(44 + 2 * 66_150);
        assertThat(Validation.of(ProjectStore.load(project), AssetRef.of(Machine.class, "part")))
                .isEmpty();
    }

    @Test
    void mistakesAreNamedAndNothingIsWritten() throws IOException {
        Path out = folder.resolve("out.wav");
        Path cut = Files.writeString(folder.resolve("cut.ym"), "YM5!LeOnArD!");

        assertThat(run("audio", "render", cut, "--out", out)).isEqualTo(1);
        assertThat(printed.toString()).contains("cut.ym: the file is truncated");
        assertThat(run("audio", "render", project, "--machine", "takezo", "--state", "silense", "--out", out))
                .isEqualTo(1);
        assertThat(printed.toString()).contains("did you mean \"silence\"?");
        assertThat(run("audio", "render", project, "--machine", "takezo", "--walk", "9999s", "--out", out))
                .isEqualTo(1);
        assertThat(printed.toString()).contains("one hour");
        assertThat(run("audio", "render", project, "--out", out)).isEqualTo(2);
        assertThat(run("audio", "convert", cut, "--out", cut)).isEqualTo(2);
        assertThat(run("audio", "convert", cut, "--out", "tune.mp3")).isEqualTo(2);
        assertThat(out).doesNotExist();
    }

    private int run(Object... arguments) {
        printed.getBuffer().setLength(0);
        PrintWriter writer = new PrintWriter(printed, true);
        return new Cli(new Terminal(new BufferedReader(Reader.nullReader()), writer, writer))
                .run(Arrays.stream(arguments).map(String::valueOf).toArray(String[]::new));
    }
}
