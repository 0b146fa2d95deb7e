package deckline.studio.solver;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import deckline.content.json.JsonText;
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
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SolveCommandTest {
    private final Path project;
    private final StringWriter printed = new StringWriter();

    SolveCommandTest(@TempDir Path folder) {
        project = folder.resolve("project");
        Starter.copyTo(project);
    }

    @Test
    void theAnswerIsJsonWithTheKeysFromTheShopToTheLastEval() {
        assertThat(solve("first-lesson", "--loadout", "ghost:2,shim", "--goal", "perfect", "--json"))
                .isZero();

        JsonNode answer = JsonText.parse(printed.toString());
        assertThat(answer.get("verdict").asText()).isEqualTo("solved");
        assertThat(answer.get("states").asLong()).isPositive();
        assertThat(answer.get("price").asInt()).isEqualTo(45);
        assertThat(answer.get("keys").asText())
                .startsWith("pad-1 pad-1 pad-7 eval")
                .endsWith("cons eval");
    }

    @Test
    void aMistypedLoadoutIsWrongUsageAndAChainWithAnErrorIsBadInput() throws IOException {
        Path file = project.resolve("chains/crossed-wires.chain.json");
        Files.writeString(file, Files.readString(file).replace("\"watch\": 2", "\"watch\": 8"));

        assertThat(solve("night-shift", "--loadout", "gohst:1")).isEqualTo(2);
        assertThat(solve("crossed-wires")).isEqualTo(1);
        assertThat(printed.toString())
                .contains("unknown breaker \"gohst\"", "crossed-wires.chain.json:26:", "watches zone 8");
    }

    private int solve(String... arguments) {
        String[] line = new String[arguments.length + 2];
        line[0] = "solve";
        line[1] = project.toString();
        System.arraycopy(arguments, 0, line, 2, arguments.length);
        PrintWriter both = new PrintWriter(printed, true);
        return new Cli(new Terminal(new BufferedReader(Reader.nullReader()), both, both)).run(line);
    }
}
