package deckline.studio.balance;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import deckline.content.asset.AssetKind;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.json.JsonText;
import deckline.content.json.Records;
import deckline.content.project.ProjectStore;
import deckline.exporters.command.Terminal;
import deckline.games.takezo.scenario.Scenario;
import deckline.games.takezo.scenario.Square;
import deckline.games.takezo.scenario.Takezo;
import deckline.studio.cli.Cli;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BalanceCommandTest {
    @TempDir
    Path folder;

    private final StringWriter printed = new StringWriter();

    @BeforeEach
    void writeProject() {
        Scenario quick = Records.with(AssetKind.of(Scenario.class).blank("Quick"), "/maxTurns", 4);
        ProjectStore.create(
                folder,
                Project.empty()
                        .with("quick", quick)
                        .with("crowded", Records.with(quick, "/operator/units/0/at", Square.parse("G5")))
                        .with("cart", Cart.of("Cart", Takezo.ID, List.of("quick"))));
    }

    @Test
    void jsonAndCsvAccountForEveryGame() throws IOException {
        Path csv = folder.resolve("games.csv");

        assertThat(run("balance", "quick", "--games", "9", "--json", "--csv", csv.toString()))
                .isZero();

        JsonNode json = JsonText.parse(printed.toString());
        assertThat(json.get("wins").asInt()
                        + json.get("draws").asInt()
                        + json.get("losses").asInt())
                .isEqualTo(json.get("games").asInt())
                .isEqualTo(9);
        assertThat(json.get("strength").asInt()).isEqualTo(2);
        assertThat(Files.readAllLines(csv))
                .hasSize(10)
                .filteredOn(row -> row.contains(",won,"))
                .hasSize(json.get("wins").asInt());
    }

    @Test
    void solveGivesTheForcedWinAndKeysThatBeatTheScenariosOwnOpponent() throws IOException {
        Files.writeString(folder.resolve("scenarios/duel.scenario.json"), """
                { "format": 1, "name": "Duel", "class": "tactical-puzzle", "size": 5, "maxTurns": 1, "payout": 100,
                  "objective": { "type": "capture", "unit": "C4" },
                  "operator": { "units": [ { "type": "legal", "at": "C2" } ] },
                  "opponent": { "units": [ { "type": "security", "at": "C4", "health": 10 } ] } }
                """);

        assertThat(run("solve", "duel", "--json")).isZero();

        JsonNode json = JsonText.parse(printed.toString());
        assertThat(json.get("verdict").asText()).isEqualTo("solved");
        assertThat(json.get("turns").asInt()).isEqualTo(1);
        assertThat(json.get("unique").asBoolean()).isTrue();
        assertThat(json.get("keys").asText()).isEqualTo("cdr pad-6 pad-5 pad-6 eval");
    }

    @Test
    void aScenarioWithErrorsIsRefusedAtItsLine() {
        assertThat(run("balance", "crowded")).isEqualTo(1);
        assertThat(printed.toString()).containsPattern("crowded.scenario.json:\\d+: .*overlaps");
    }

    @Test
    void aStrengthOutOfRangeIsWrongUsage() {
        assertThat(run("balance", "quick", "--strength", "6")).isEqualTo(2);
        assertThat(printed.toString()).contains("from 1 to 5");
    }

    private int run(String command, String... words) {
        PrintWriter both = new PrintWriter(printed, true);
        String[] line = Stream.concat(Stream.of(command, folder.toString()), Stream.of(words))
                .toArray(String[]::new);
        return new Cli(new Terminal(new BufferedReader(new StringReader("")), both, both)).run(line);
    }
}
