package deckline.games.takezo.match;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Problem;
import deckline.content.asset.Project;
import deckline.content.asset.Validation;
import deckline.content.cart.Tuning;
import deckline.content.game.GameFile;
import deckline.content.game.Stock;
import deckline.content.json.JsonText;
import deckline.content.json.Records;
import deckline.engine.deck.Deck;
import deckline.engine.deck.Launch;
import deckline.exporters.cart.BuiltCart;
import deckline.games.takezo.scenario.Objective;
import deckline.games.takezo.scenario.Scenario;
import deckline.games.takezo.scenario.Side;
import deckline.games.takezo.scenario.Square;
import deckline.games.takezo.scenario.Takezo;
import deckline.games.takezo.solver.Analysis;
import deckline.games.takezo.solver.ScenarioSolver;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Projects that carry their own copy of some of the game's files. */
public class OwnRulesTest {
    private static final Scenario PROXY_FIGHT = TakezoDeck.scenario("proxy-fight");
    private static final Matches MATCHES = new Matches(TakezoDeck.BUILDER);

    public static Project edited(Project project, String file, String from, String to) {
        String text = Takezo.of(project).folder().read(file).orElseThrow();
        assertThat(text).contains(from);
        return project.with(GameFile.ref(Takezo.ID, file), new GameFile(text.replace(from, to)));
    }

    public static Project withScout(Project project) {
        return edited(project, GameFile.DEFINITION, "\"comms\": {", """
                "scout": {"name": "Outrider", "mobility": 5, "capture-cost": 1, "value": 30, "icon": ["<=>"]},
                "comms": {""");
    }

    private static Setup setup(Project project, Scenario scenario) {
        return Setup.of(Tuning.standard(Takezo.of(project)), scenario);
    }

    @Test
    void aTenthUnitNeedsOnlyARowOfGameJson() {
        Scenario raid = Records.with(PROXY_FIGHT, "/operator/units/0/type", "scout");
        AssetRef ref = AssetRef.of(Scenario.class, TakezoDeck.CART.missions().get(0));
        Project stock = TakezoDeck.PROJECT.with(ref, raid);
        assertThat(Validation.of(stock, ref))
                .anyMatch(problem -> problem.message().startsWith("unknown unit \"scout\""));
        Project own = withScout(stock);
        assertThat(Validation.of(own, ref)).noneMatch(Problem::isError);

        BuiltCart built = TakezoDeck.BUILDER.build(own, "takezo");
        TakezoDeck deck =
                new TakezoDeck(Deck.start(built.container(), own.profile(), Launch.DEFAULT.withMission(1)), built);
        assertThat(deck.press("cdr").screen()).contains("OUTRIDER");
        assertThat(deck.position().pieces(Side.OPERATOR).get(0).type()).isEqualTo("scout");

        List<Move> moves = MATCHES.with(setup(own, raid), 1, Match::legalMoves);
        assertThat(moves).anyMatch(move -> move.unit() == 1 && move.to().equals(Square.parse("B2")));
        Playout game = MATCHES.with(
                setup(own, raid),
                Launch.DEFAULT.seed(),
                match -> Playout.of(match, Bot.balanced(2), Bot.opponentOf(raid)));
        assertThat(game.plies()).anyMatch(ply -> ply.move().unit() == 1);
        Scenario hunt = Records.with(
                Records.with(raid, "/objective", new Objective.Capture(Square.parse("A3"))),
                "/opponent/units/0/health",
                1);
        Analysis analysis = new ScenarioSolver(MATCHES).analyse(setup(own, hunt));
        assertThat(analysis.caveat()).isEmpty();
        assertThat(analysis.firstMoves()).containsExactly("F3-B3xA3");
        deck.press("nil").deck().play(game.keys());
        assertThat(deck.position().state()).isEqualTo(game.end().state());
    }

    @Test
    void theOrderOfRowsNamesAndFieldsChangesNoGame() {
        ObjectNode definition = (ObjectNode)
                JsonText.parse(Stock.read(Takezo.ID, GameFile.DEFINITION).orElseThrow());
        reverse(definition.get("tuning"));
        for (JsonNode table : definition.get("tables")) {
            reverse(table.get("rows"));
            reverse(table.get("columns"));
        }
        Project own = TakezoDeck.PROJECT.with(
                GameFile.ref(Takezo.ID, GameFile.DEFINITION), new GameFile(definition.toString()));
        own = edited(own, "rules/state.lsp", "SURVIVE FORM-PATTERN", "FORM-PATTERN SURVIVE");
        own = edited(own, "rules/state.lsp", "AGGRESSIVE DEFENSIVE ADAPTIVE", "ADAPTIVE AGGRESSIVE DEFENSIVE");
        own = edited(own, "rules/state.lsp", "size turn-limit", "turn-limit size");

        Random random = new Random(5);
        for (int i = 0; i < 12; i++) {
            Scenario scenario = TakezoPropertiesTest.scenario(random);
            assertThat(story(setup(own, scenario))).isEqualTo(story(setup(TakezoDeck.PROJECT, scenario)));
        }
    }

    private static void reverse(JsonNode object) {
        List<Map.Entry<String, JsonNode>> entries = new ArrayList<>(object.properties());
        Collections.reverse(entries);
        ((ObjectNode) object).removeAll();
        entries.forEach(entry -> ((ObjectNode) object).set(entry.getKey(), entry.getValue()));
    }

    private static List<Object> story(Setup setup) {
        return MATCHES.with(setup, 1, match -> {
            List<Object> told = new ArrayList<>();
            for (Piece piece : match.position().pieces(Side.OPERATOR)) {
                told.addAll(List.of(
                        piece, match.overlays().synergy(piece), match.overlays().band(piece.health())));
            }
            Playout game = Playout.of(match, Bot.balanced(2), Bot.opponentOf(setup.scenario()));
            game.plies().forEach(ply -> told.add(ply.move().notation(ply.before())));
            told.addAll(List.of(game.end().result(), game.payout()));
            return told;
        });
    }

    @Test
    void aNameThatTheStudioNeedsIsAProblemOfTheGame() {
        Project own = edited(TakezoDeck.PROJECT, "rules.lsp", " total-pay", "");

        assertThat(TakezoDeck.BUILDER.game(Takezo.of(own)).problems())
                .singleElement()
                .asString()
                .contains("games/takezo/main.lsp", "total-pay");
    }
}
