package deckline.studio.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import deckline.content.asset.Asset;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.asset.ProjectSettings;
import deckline.content.cart.Cart;
import deckline.content.compare.Change;
import deckline.content.compare.Changes;
import deckline.content.game.GameFile;
import deckline.content.game.Level;
import deckline.content.grammar.Alternative;
import deckline.content.grammar.Grammar;
import deckline.content.history.Edit;
import deckline.content.json.Records;
import deckline.content.json.Spelling;
import deckline.content.project.AssetText;
import deckline.content.project.ProjectStore;
import deckline.content.project.Starter;
import deckline.content.project.Version;
import deckline.content.search.Replacement;
import deckline.exporters.command.Terminal;
import deckline.games.icebreaker.chain.Chain;
import deckline.games.icebreaker.chain.ChainSystem;
import deckline.games.icebreaker.chain.ContractKind;
import deckline.games.icebreaker.chain.Zone;
import deckline.games.takezo.scenario.Scenario;
import deckline.games.takezo.scenario.Square;
import deckline.games.takezo.scenario.Unit;
import java.io.BufferedReader;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ChangesTest {
    private static final Project STARTER = Starter.project();
    private static final AssetRef CHAIN = AssetRef.of(Chain.class, "a");
    private static final Chain PLAIN = new Chain(
            "Harbour",
            ContractKind.values()[0],
            1,
            100,
            "Cut the red wire, then leave.",
            Map.of(),
            Map.of(),
            List.of(ChainSystem.named("GATE"), ChainSystem.named("YARD"), ChainSystem.named("VAULT")));
    private static final Project SMALL = Project.empty()
            .with(ProjectSettings.REF, ProjectSettings.named("Test"))
            .with(CHAIN, PLAIN)
            .with("c", Cart.of("Cart", "ice-breaker", List.of("a")));

    @TempDir
    Path folder;

    @Test
    void aChainChangesInZonesAndWords() {
        Chain edited = Records.with(
                Records.with(
                        Records.with(PLAIN, "/systems/1/zones/2/ice", "red"), "/systems/2/zones/-", Zone.of("hunter")),
                "/briefing",
                "Cut the blue wire, then leave.");

        assertThat(lines(SMALL, SMALL.with(CHAIN, Records.with(edited, "/systems/0", null))))
                .containsExactly(
                        "Briefing: “Cut the red wire, then leave.” → “Cut the blue wire, then leave.”",
                        "Systems: removed System GATE",
                        "System YARD › Zone 2 (junk) › Ice: “junk” → “red”",
                        "System VAULT › Zones: added Zone 4 (hunter)");
    }

    @Test
    void manyChangesInOnePartAreCounted() {
        Chain tuned =
                Records.with(PLAIN, "/systems/0/zones", Collections.nCopies(4, new Zone("red", 2, 3, 4, null, null)));

        assertThat(lines(SMALL, SMALL.with(CHAIN, tuned))).hasSize(4).endsWith("System GATE: 13 more changes");
    }

    @Test
    void unitsTilesWordsAndLinesAreNamed() {
        AssetRef scenario = AssetRef.of(Scenario.class, "proxy-fight");
        Unit first = ((Scenario) STARTER.get(scenario)).operator().units().get(0);
        assertThat(lines(STARTER, edit(scenario, "/operator/units/0/at", Square.parse("K11"))))
                .containsExactly("Operator › " + Spelling.label(first.type()) + " unit on " + first.at() + " › At: "
                        + first.at() + " → K11");
        assertThat(lines(STARTER, edit(AssetRef.of(Level.class, "first-atom"), "/grid/2", "#..#A..X#")))
                .containsExactly("Grid: column 4, row 3: “.” → “#”");

        Project words = SMALL.with("g", Grammar.of("G", Map.of("noun", List.of("relay", "ghost")), Map.of()));
        assertThat(lines(
                        words,
                        words.with("g", Grammar.of("G", Map.of("noun", List.of("ghost", "wire", "gate")), Map.of()))))
                .containsExactly("Pools › noun: added “wire”, “gate”; removed “relay”");

        AssetRef code = GameFile.ref("x", "main.lsp");
        assertThat(lines(
                        SMALL.with(code, new GameFile("(a 1)\n(b 2)\n")),
                        SMALL.with(code, new GameFile("(a 1)\r\n(b 3)\r\n"))))
                .containsExactly("line 2: “(b 2)” → “(b 3)”");
        assertThat(lines(SMALL, SMALL.with(Edit.rename(SMALL, CHAIN, "b").assets())))
                .contains("Renamed from a")
                .doesNotContain("Deleted");
    }

    @Test
    void anyEditIsToldAndEachPlaceCanBeNamed() {
        STARTER.assets()
                .forEach((ref, asset) -> Records.walk(asset, (pointer, field, value) -> {
                    if (!(asset instanceof GameFile)
                            && value instanceof List<?> list
                            && !list.isEmpty()
                            && Math.floorMod(pointer.hashCode(), 4) == 0) {
                        Project shorter = edit(ref, pointer + "/0", null);
                        assertThat(Stream.concat(lines(STARTER, shorter).stream(), lines(shorter, STARTER).stream()))
                                .as(ref + pointer)
                                .hasSizeGreaterThan(1)
                                .noneMatch(line -> line.contains("/" + field.key() + "/"));
                    }
                }));
    }

    @Test
    void theLocalHistoryKnowsWhenAssetsCameAndWent() {
        ProjectStore.create(folder, SMALL);
        ProjectStore store = ProjectStore.open(folder);
        AssetRef other = CHAIN.withId("b");
        store.write(Map.of(CHAIN, Optional.empty(), other, Optional.of(AssetText.write(PLAIN))));

        List<Instant> saves = store.history().saves();

        assertThat(store.at(saves.get(saves.size() - 1))).isEqualTo(SMALL);
        assertThat(store.at(saves.get(0))).isEqualTo(SMALL.without(CHAIN).with(other, PLAIN));
        assertThat(store.history().versions(CHAIN)).extracting(Version::text).containsExactly(AssetText.write(PLAIN));
    }

    @Test
    void theCommandSaysWhatAnEditDidToEachVerdict() {
        AssetRef level = AssetRef.of(Level.class, "first-atom");
        Project game = STARTER.with(STARTER.refs()
                .filter(ref ->
                        ref.kind().type() != GameFile.class && !ref.equals(level) && !ref.equals(ProjectSettings.REF))
                .collect(Collectors.toMap(ref -> ref, ref -> Optional.<Asset>empty())));
        ProjectStore.create(folder.resolve("old"), game);
        ProjectStore.create(
                folder.resolve("new"), game.with(level, Records.with(game.get(level), "/grid/2", "#..#A..X#")));
        StringWriter out = new StringWriter();

        int code = new Cli(new Terminal(
                        new BufferedReader(new StringReader("")), new PrintWriter(out), new PrintWriter(out)))
                .run(
                        "changes",
                        folder.resolve("new").toString(),
                        "--from",
                        folder.resolve("old").toString());

        assertThat(code).isZero();
        assertThat(out.toString())
                .contains(
                        "Level First Atom",
                        "=> Solver: Winnable in 9 moves → It cannot be won",
                        "=> New warning: it cannot be won");
    }

    @Test
    void replacingSparesIdsPlaceholdersAndCapitals() {
        Project project = SMALL.with(
                        "red",
                        Records.with(
                                Records.with(PLAIN, "/name", "RED Shredder"), "/systems/0/zones/0", Zone.of("red")))
                .with("c", Cart.of("Cart", "ice-breaker", List.of("red")))
                .with("g", Grammar.of("G", Map.of(), Map.of("p", List.of(new Alternative(1, "{red} is Red")))))
                .with(GameFile.ref("x", "main.lsp"), new GameFile("(a)\r\n(red)\r\n"))
                .without(CHAIN);

        List<Replacement> found = Replacement.preview(project, new Replacement.Query("red", "$blue", false, true));

        assertThat(found)
                .extracting(Replacement::after, Replacement::wording)
                .containsExactlyInAnyOrder(
                        tuple("$BLUE Shredder", true),
                        tuple("Cut the $blue wire, then leave.", true),
                        tuple("$blue", false),
                        tuple("{red} is $blue", true),
                        tuple("($blue)", false));
        Project replaced = Replacement.apply(project, found);
        assertThat(replaced.get(GameFile.ref("x", "main.lsp"))).isEqualTo(new GameFile("(a)\r\n($blue)\r\n"));
        assertThatThrownBy(() -> Replacement.apply(replaced, found))
                .hasMessageContaining("changed since the preview; nothing was replaced");
    }

    private static Project edit(AssetRef ref, String pointer, @Nullable Object value) {
        return STARTER.with(ref, Records.with(STARTER.get(ref), pointer, value));
    }

    private static List<String> lines(Project before, Project after) {
        return Changes.between(before, after).stream().map(Change::text).toList();
    }
}
