package deckline.exporters.level;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.asset.Validation;
import deckline.content.cart.Cart;
import deckline.content.cart.Game;
import deckline.content.cart.Tuning;
import deckline.content.event.MissionTrigger;
import deckline.content.game.GameFile;
import deckline.content.game.Level;
import deckline.content.game.LevelKind;
import deckline.content.json.Json;
import deckline.content.json.JsonText;
import deckline.content.json.Records;
import deckline.content.project.Starter;
import deckline.engine.container.Container;
import deckline.engine.deck.Deck;
import deckline.engine.deck.Launch;
import deckline.exporters.cart.CartBuilder;
import deckline.exporters.check.CheckReport;
import deckline.exporters.check.Checker;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The starter's own game, which has no Java, and small games that break the solver's contract. */
class LevelsTest {
    private static final Project STARTER = Starter.project();
    private static final CartBuilder BUILDER = new CartBuilder();
    private static final String GAME = "tail-call";

    private static LevelAnswer solve(Project project, Level level) {
        return LevelSolver.solve(BUILDER, level, Tuning.standard(Game.of(project, GAME)), false);
    }

    private static Level level(String... rows) {
        return new Level("Test", GAME, Map.of(), List.of(rows));
    }

    private static Project withRules(String old, String now) {
        String text = STARTER.get(GameFile.class, GAME + "/rules.lsp").text();
        assertThat(text).contains(old);
        return STARTER.with(GameFile.ref(GAME, "rules.lsp"), new GameFile(text.replace(old, now)));
    }

    private static List<String> problems(Level level) {
        return Validation.of(STARTER.with("test", level), AssetRef.of(Level.class, "test")).stream()
                .map(problem -> problem.pointer() + ": " + problem.message())
                .toList();
    }

    @Test
    void theStarterGameHasNoProblemsAndItsTestsPass() {
        CheckReport report = new Checker(BUILDER).check(STARTER, false);
        assertThat(report.problems()).isEmpty();
        assertThat(report.findings().get("tests").summary()).containsExactly("games/tail-call: 4 tests, 0 failed");
    }

    @Test
    void eachLevelsParIsItsShortestWinAndThoseKeysWinTheExportedCart() {
        Cart cart = STARTER.get(Cart.class, GAME);
        Container exported = BUILDER.build(STARTER, GAME).container();
        List<Level> levels = cart.missions(STARTER, Level.class);
        assertThat(levels).hasSize(6);
        for (Level level : levels) {
            LevelAnswer answer = solve(STARTER, level);
            assertThat(answer.moves()).as(level.name()).isEqualTo(level.fields().get("par"));
            Deck deck = Deck.start(exported, STARTER.profile(), Launch.DEFAULT.withMission(levels.indexOf(level) + 1));
            deck.play(answer.keys());
            assertThat(deck.result().orElseThrow().credits())
                    .isEqualTo(level.fields().get("payout"));
        }
    }

    @Test
    void aGameDeclaresItsOwnActionAndTheSolverAndTheCartBothObeyIt() {
        String json = STARTER.get(GameFile.class, GAME + "/game.json").text();
        Project project = withRules("(defn outcome ()", """
                (include "lib/triggers.lsp")
                (defvalue carrying (atoms-in (carried)))
                (defaction clear (at) (tile! (+ (cell-column at) (* GRID-WIDTH (cell-row at))) TILE:FLOOR))
                (defn outcome ()""");
        String rules = project.get(GameFile.class, GAME + "/rules.lsp")
                .text()
                .replace("probe returned", "probe returned fired")
                .replace("  (level-choose number)", "(level-choose number) (start-triggers number)")
                .replace("(carried! (turned-round (carried)))", "(signal-in-rules reverse fired)");
        project = project.with(GameFile.ref(GAME, "rules.lsp"), new GameFile(rules))
                .with(
                        GameFile.ref(GAME, "game.json"),
                        new GameFile(json.replace("\"The list is turned round.\"", "{\"rules\": true}")
                                .replace("\"values\": {", """
                                "actions": {"clear": {"fields": {"at": {"type": "cell"}}}},
                                "values": {"carrying": {"rules": true},""")));
        Level walled = level("r@#X");
        Level opening = Records.with(walled, "/triggers", Json.readList("""
                [{"on": "reverse", "when": [{"value": "carrying", "max": 0}],
                  "do": [{"action": "clear", "fields": {"at": "a3"}}]}]""", MissionTrigger.class));

        assertThat(solve(project, walled).verdict()).isEqualTo(LevelAnswer.Verdict.IMPOSSIBLE);
        LevelAnswer answer = solve(project, opening);
        assertThat(answer.moves()).isEqualTo(4);
        Container cart =
                BUILDER.build(project.with("first-atom", opening), GAME).container();
        Deck deck = Deck.start(cart, project.profile(), Launch.DEFAULT.withMission(1));
        deck.play(answer.keys());
        assertThat(deck.result()).isPresent();
    }

    @Test
    void aLevelThatCannotBeWonIsAWarningUntilTheTuningAllowsIt() {
        Level deep = level("@aaaaaAAAAAX");
        Project project = STARTER.with("first-atom", deep);
        assertThat(solve(project, deep).verdict()).isEqualTo(LevelAnswer.Verdict.IMPOSSIBLE);
        assertThat(new Checker(BUILDER).check(project, false).problems())
                .anyMatch(problem -> problem.toString().contains("first-atom.level.json: warning: it cannot be won"));
        Tuning longer = Tuning.standard(Game.of(project, GAME)).with(Map.of("list-length", 5));
        assertThat(LevelSolver.solve(BUILDER, deep, longer, false).moves()).isEqualTo(11);
    }

    @Test
    void theSolverFollowsTheProjectsRules() {
        Level level = level("@aX");
        assertThat(solve(STARTER, level).verdict()).isEqualTo(LevelAnswer.Verdict.IMPOSSIBLE);
        assertThat(solve(withRules("(zero? (carried))", "t"), level).moves()).isEqualTo(2);
    }

    @Test
    void nothingIsClaimedOfRulesThatTheStateDoesNotHold() {
        Level level = level("@aX");
        String move = "(defn apply-move (key)";
        assertThat(solve(withRules(move, "(defvar *steps* 0) " + move + " (inc! *steps*)"), level)
                        .reason())
                .contains("a move changes *steps*");
        assertThat(solve(withRules("(zero? (carried))", "(= (rand-int 9) 20)"), level)
                        .reason())
                .contains("random");
        assertThat(solve(withRules(move, move + " (raise \"no\")"), level).reason())
                .contains("the rules failed", "rules.lsp:");
        assertThat(solve(withRules("(expose *state* start-level", "(expose *state*"), level)
                        .reason())
                .contains("does not expose start-level");
    }

    @Test
    void aLevelIsHeldToWhatItsGameDeclares() {
        assertThat(problems(new LevelKind().blank("New", STARTER, ""))).isEmpty();
        assertThat(problems(level("@.?", "@.")))
                .containsExactly(
                        "/grid/0: no tile has the glyph \"?\", in column 3; choose from .#@XrabcABC",
                        "/grid/1: this row has 2 tiles, and the longest has 3; make them equal",
                        "/grid: it has 2 probe tiles, and may have at most 1",
                        "/grid: it has 0 exit tiles, and needs at least 1");
        assertThat(problems(new Level(
                        "Test", GAME, Map.of("PAR", 0, "payuot", 1, "briefing", "x".repeat(200)), List.of("@X"))))
                .containsExactly(
                        "/fields/briefing: briefing has 200 characters; the game has room for 116",
                        "/fields/par: par is 0; it must be from 1 to 250",
                        "/fields/payuot: unknown field \"payuot\"; did you mean \"payout\"?");
    }

    @Test
    void theSchemaHasEachGamesFieldsAndGlyphs(@TempDir Path folder) throws IOException {
        Starter.copyTo(folder);
        JsonNode rule = JsonText.parse(Files.readString(folder.resolve("schemas/level.schema.json")))
                .at("/allOf/0/then/properties");
        assertThat(rule.at("/fields/properties/par/maximum").asInt()).isEqualTo(250);
        assertThat("#@aX").matches(rule.at("/grid/items/pattern").asText());
        assertThat("#z").doesNotMatch(rule.at("/grid/items/pattern").asText());
    }
}
