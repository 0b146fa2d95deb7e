package deckline.studio;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs {@code ./deckline} in a small checkout, with scripts in the place of Maven and the JDK. */
@EnabledOnOs(OS.LINUX)
class LauncherTest {
    /** Like JDK 17: an archive suits one JDK and one path, and adding to one that does not is fatal. */
    private static final String JAVA = """
            for option; do
              case $option in -XX:SharedArchiveFile=*) archive=${option#*=} ;; *AtExit=*) top=${option#*=} ;; esac
            done
            mark="$(cat "$JAVA_HOME/release") $(dirname "${archive:-}")"
            case "$*" in
              *Rehearsal) ;;
              *-Xshare:dump*) echo "$mark" >"$archive" ;;
              *-Xshare:on*) [ "$(cat "$archive")" = "$mark" ] ;;
              *)
                [ "$(cat "$archive")" = "$mark" ] && echo "shared $(basename "$archive")" || [ -z "$top" ] || exit 1
                [ -z "$top" ] || echo "$mark" >"$top"
            esac
            """;

    private static final String MAVEN = """
            locale charmap >"$JAVA_HOME/charmap"
            mkdir -p studio/target/lib player/target/script
            case "$*" in *-Dscript.phase=none*) ;; *) echo compiled | tee -a scripts >player/target/script/engine.js ;; esac
            touch studio/target/lib/engine.jar studio/target/deckline.jar
            """;

    @TempDir
    Path folder;

    private Path checkout;
    private Path jdk;

    @BeforeEach
    void checkOut() throws IOException {
        checkout = folder.resolve("a checkout");
        jdk = folder.resolve("jdk");
        for (String file : List.of("deckline", "packaging/launch")) {
            write(checkout.resolve(file), Files.readString(Path.of("..", file)));
        }
        for (String file : List.of("pom.xml", "docs/a.md", "studio/pom.xml", "studio/src/main/A", "games/pom.xml")) {
            write(checkout.resolve(file), "");
        }
        write(jdk.resolve("release"), "17.0.1");
        write(jdk.resolve("bin/java"), "#!/bin/sh\n" + JAVA);
        write(jdk.resolve("bin/javac"), "#!/bin/sh\necho javac 17");
        write(jdk.resolve("bin/mvn"), "#!/bin/sh\n" + MAVEN);
    }

    private static Path write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        assertThat(Files.writeString(file, text).toFile().setExecutable(true)).isTrue();
        return file;
    }

    private String open() throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder("bash", checkout + "/deckline").redirectErrorStream(true);
        builder.environment().clear();
        builder.environment().put("JAVA_HOME", jdk.toString());
        builder.environment().put("PATH", jdk + "/bin:" + System.getenv("PATH"));
        Process process = builder.start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        return output;
    }

    @Test
    void theFirstBuildHasALocaleThatReadsAccents() throws Exception {
        open();
        assertThat(jdk.resolve("charmap")).hasContent("UTF-8");
    }

    @ParameterizedTest
    @ValueSource(strings = {"linker", "games/any"})
    void aChangeInAnyModuleRebuildsWithoutItsOldClasses(String module) throws Exception {
        write(checkout.resolve(module + "/pom.xml"), "");
        Path source = write(checkout.resolve(module + "/src/main/rules.lsp"), "");
        assertThat(open()).contains("Building");
        Path old = write(checkout.resolve(module + "/target/classes/Old.class"), "");
        assertThat(open()).doesNotContain("Building");
        Files.setLastModifiedTime(source, FileTime.from(Instant.now().plusSeconds(5)));
        assertThat(open()).contains("Building");
        assertThat(old).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource({
        "docs/a.md, 1",
        "studio/src/main/A, 1",
        "player/src/main/resources/page.css, 1",
        "player/src/main/java/A, 2",
        "engine/src/main/A, 2",
        "psg-synth/src/main/A, 2",
        "pom.xml, 2"
    })
    void theWebPlayersScriptIsCompiledAgainOnlyForAChangeInIt(String changed, int times) throws Exception {
        for (String module : List.of("psg-synth", "engine", "player")) {
            write(checkout.resolve(module + "/pom.xml"), "");
        }
        Path source = write(checkout.resolve(changed), "");
        open();
        Files.setLastModifiedTime(source, FileTime.from(Instant.now().plusSeconds(5)));
        assertThat(open()).contains("Building");
        assertThat(Files.readAllLines(checkout.resolve("scripts"))).hasSize(times);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aMovedCheckoutGetsNewArchives(boolean windowArchived) throws Exception {
        open();
        if (!windowArchived) {
            Files.delete(checkout.resolve("target/app/window.jsa"));
        }
        checkout = Files.move(checkout, folder.resolve("moved"));
        assertThat(open()).isEqualTo("shared commands.jsa\n");
        assertThat(open()).isEqualTo("shared window.jsa\n");
    }

    @Test
    void theWindowStartsAfterTheJdkChanges() throws Exception {
        open();
        Files.delete(checkout.resolve("target/app/window.jsa"));
        write(jdk.resolve("release"), "17.0.2");
        assertThat(open()).isEqualTo("shared commands.jsa\n");
    }
}
