package deckline.games.takezo.balance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import deckline.content.asset.AssetKind;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Problem;
import deckline.content.asset.Project;
import deckline.content.asset.Validation;
import deckline.content.cart.Cart;
import deckline.content.cart.Game;
import deckline.content.cart.Tuning;
import deckline.content.json.Records;
import deckline.engine.deck.Deck;
import deckline.engine.deck.Input;
import deckline.engine.deck.Launch;
import deckline.engine.search.Cores;
import deckline.exporters.cart.BuiltCart;
import deckline.exporters.cart.CartBuilder;
import deckline.exporters.check.Checker;
import deckline.exporters.difficulty.Grade;
import deckline.exporters.difficulty.Mission;
import deckline.exporters.difficulty.MissionCheck;
import deckline.exporters.table.Table;
import deckline.games.takezo.match.Matches;
import deckline.games.takezo.match.Position;
import deckline.games.takezo.match.Result;
import deckline.games.takezo.match.Setup;
import deckline.games.takezo.scenario.ContractClass;
import deckline.games.takezo.scenario.Objective;
import deckline.games.takezo.scenario.Personality;
import deckline.games.takezo.scenario.Scenario;
import deckline.games.takezo.scenario.Side;
import deckline.games.takezo.scenario.Square;
import deckline.games.takezo.scenario.Takezo;
import deckline.games.takezo.scenario.Unit;
import deckline.games.takezo.solver.Analysis;
import deckline.games.takezo.solver.Answer;
import deckline.games.takezo.solver.ScenarioSolver;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;

class BalancerTest {
    private static final CartBuilder BUILDER = new CartBuilder();
    private static final Matches MATCHES = new Matches(BUILDER);
    private static final Tuning TUNING = Tuning.standard(Game.stock(Takezo.ID));
    private static final Scenario SKIRMISH = AssetKind.of(Scenario.class).blank("Skirmish");
    private static final Trial TRIAL = new Trial(Setup.of(TUNING, SKIRMISH), 12, 2, 7);

    private final Balancer balancer = new Balancer(MATCHES, new Cores(2));

    @Test
    void aSeedGivesTheSameGamesOnAnyNumberOfThreads() {
        Balance alone = new Balancer(MATCHES, new Cores(1)).run(TRIAL, share -> {});

        assertThat(new Balancer(MATCHES, new Cores(5)).run(TRIAL, share -> {})).isEqualTo(alone);
        assertThat(alone.differentGames()).isGreaterThan(1);
        assertThat(balancer.run(new Trial(TRIAL.setup(), 12, 2, 8), share -> {}).bouts())
                .isNotEqualTo(alone.bouts());
    }

    @Test
    void theCartsTuningChangesTheGames() {
        Trial frail = TRIAL.on(Setup.of(TUNING.with(Map.of(Takezo.FULL_HEALTH, 10)), SKIRMISH));

        assertThat(balancer.run(frail, share -> {}).bouts())
                .isNotEqualTo(balancer.run(TRIAL, share -> {}).bouts());
    }

    @Test
    void aGameEndsTheSameWayOnTheMeteredDeck() {
        Bout bout = balancer.run(TRIAL, share -> {}).bouts().stream()
                .filter(game -> !game.falls().isEmpty())
                .findFirst()
                .orElseThrow();

        Position end =
                onDeck(SKIRMISH, bout.seed(), balancer.play(TRIAL, bout.seed()).keys());

        assertThat(end.result()).isEqualTo(bout.result());
        assertThat(end.turn()).isEqualTo(bout.turns());
        for (Side side : Side.values()) {
            assertThat(end.pieces(side)).hasSize(2 - bout.losses(side));
        }
    }

    @Test
    void anInterruptEndsARun() {
        Trial endless = new Trial(TRIAL.setup(), 10_000, 2, 1);

        assertThatThrownBy(() ->
                        balancer.run(endless, share -> Thread.currentThread().interrupt()))
                .isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
    }

    @Test
    void intervalsAreWilsons() {
        assertThat(new Rate(81, 263).low()).isCloseTo(0.2553, within(1e-4));
        assertThat(new Rate(81, 263).high()).isCloseTo(0.3662, within(1e-4));
        assertThat(new Rate(0, 20).interval()).isEqualTo("0-16%");
    }

    @Test
    void aSolutionAgainstAnOpponentWinsOnTheDeck() {
        Scenario puzzle = Records.with(
                Records.with(SKIRMISH, "/operator/units/-", Unit.of("legal", Square.parse("D4"))),
                "/objective",
                new Objective.Pattern(Objective.Shape.LINE));
        Answer answer = balancer.solve(Setup.of(TUNING, puzzle), 3);

        Position end = onDeck(puzzle, 3, answer.keys());

        assertThat(end.result()).isEqualTo(Result.WON);
        assertThat(end.turn()).isEqualTo(answer.turns());
    }

    @Test
    void checkNamesTheMindlessStrategyThatWinsAboveThreatOne() {
        Scenario lazy = Records.with(Records.with(SKIRMISH, "/objective", new Objective.Survive()), "/maxTurns", 2);

        assertThat(problems(new MindlessCheck(), lazy))
                .singleElement()
                .asString()
                .contains("won without thought, by passing every turn");
        assertThat(problems(new MindlessCheck(), Records.with(lazy, "/opponent/threat", 1)))
                .isEmpty();
    }

    @Test
    void aTacticalPuzzleIsGeneratedWithOneFirstMoveAndWarnsIfItsWinIsLost() {
        Order order = new Order(TUNING, SKIRMISH, ContractClass.TACTICAL_PUZZLE, 0.8, 1, Set.of());

        Scenario made =
                new ScenarioGenerator(balancer).generate(order).orElseThrow().scenario();

        Analysis analysis = new ScenarioSolver(MATCHES).analyse(Setup.of(TUNING, made));
        assertThat(analysis.forced().turns()).isEqualTo(2);
        assertThat(analysis.firstMoves()).hasSize(1);
        assertThat(onDeck(made, Analysis.SEED, analysis.own().keys()).result()).isEqualTo(Result.WON);
        assertThat(problems(new PuzzleCheck(), made)).isEmpty();
        assertThat(problems(new PuzzleCheck(), Records.with(made, "/maxTurns", 1)))
                .singleElement()
                .asString()
                .contains("no win can be forced in 1 turn");
    }

    @Test
    void onlyARunWithTheSameSettingsIsComparedWithTheOneBeforeAnEdit() {
        Balance before = new Balance(TRIAL, List.of());
        Setup edited = TRIAL.setup().against(Personality.ADAPTIVE, 2);

        assertThat(new Balance(TRIAL.on(edited), List.of()).isAnEditOf(before)).isTrue();
        assertThat(new Balance(new Trial(edited, TRIAL.games(), 5, TRIAL.seed()), List.of()).isAnEditOf(before))
                .isFalse();
        assertThat(before.isAnEditOf(before)).isFalse();
    }

    private static List<Problem> problems(MissionCheck check, Scenario scenario) {
        return check.run(new Checker(BUILDER).begin(Project.empty().with("test", scenario), false))
                .problems();
    }

    @Test
    void theGeneratorMeetsItsTargetAndKeepsWhatIsLocked() {
        Order order = new Order(
                TUNING,
                SKIRMISH,
                ContractClass.TACTICAL_ANALYSIS,
                0.6,
                1,
                Set.of(Order.Part.OPERATOR, Order.Part.CONTRACT));

        Scenario made =
                new ScenarioGenerator(balancer).generate(order).orElseThrow().scenario();

        assertThat(made.operator()).isEqualTo(SKIRMISH.operator());
        assertThat(made.name()).isEqualTo("Skirmish");
        assertThat(Validation.of(Project.empty().with("x", made), AssetRef.of(Scenario.class, "x")))
                .isEmpty();
        assertThat(balancer.run(new Trial(Setup.of(TUNING, made), 100, 2, 99), share -> {})
                        .rate(Result.WON)
                        .share())
                .isCloseTo(0.6, within(0.25));
    }

    @Test
    void aPushoverLabelledAsALegendIsAProblem() {
        Scenario lone = Records.with(Records.with(SKIRMISH, "/objective", new Objective.Survive()), "/maxTurns", 1);
        Mission mission = new Mission(
                AssetRef.of(Scenario.class, "x"),
                Records.with(lone, "/opponent/threat", 5),
                Game.stock(Takezo.ID),
                TUNING.game().standardCart());

        Grade grade = new ScenarioGrader().grade(BUILDER, mission);

        assertThat(grade.problem().orElseThrow().message()).contains("threat 5 but plays as 1.0");
    }

    @Test
    void aNameStaysTextInASpreadsheet() {
        Table table = new Table(List.of("name", "level"), List.of(List.of("=1+1", -1), List.of("a, \"b\"", 2.5)));

        assertThat(new String(table.csv(), StandardCharsets.UTF_8))
                .isEqualTo("\uFEFFname,level\r\n'=1+1,-1\r\n\"a, \"\"b\"\"\",2.5\r\n");
    }

    private static Position onDeck(Scenario scenario, int seed, List<Input> keys) {
        Project project = Project.empty().with("x", scenario).with("cart", Cart.of("Cart", Takezo.ID, List.of("x")));
        BuiltCart built = BUILDER.build(project, "cart");
        Deck deck = Deck.start(
                built.container(),
                project.profile(),
                Launch.DEFAULT.withSeed(seed).withMission(1));
        deck.play(keys);
        return new Position((byte[]) deck.lisp().global(built.symbols().global(Position.STATE)), built.symbols());
    }
}
