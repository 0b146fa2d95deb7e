package deckline.games.takezo.solver;

import static org.assertj.core.api.Assertions.assertThat;

import deckline.content.asset.Project;
import deckline.content.cart.Game;
import deckline.content.cart.Tuning;
import deckline.content.json.Json;
import deckline.content.project.AssetText;
import deckline.games.takezo.match.Bot;
import deckline.games.takezo.match.Match;
import deckline.games.takezo.match.Matches;
import deckline.games.takezo.match.Move;
import deckline.games.takezo.match.OwnRulesTest;
import deckline.games.takezo.match.Playout;
import deckline.games.takezo.match.Position;
import deckline.games.takezo.match.Result;
import deckline.games.takezo.match.Setup;
import deckline.games.takezo.match.TakezoDeck;
import deckline.games.takezo.scenario.ContractClass;
import deckline.games.takezo.scenario.Objective;
import deckline.games.takezo.scenario.Personality;
import deckline.games.takezo.scenario.Scenario;
import deckline.games.takezo.scenario.ScenarioKind;
import deckline.games.takezo.scenario.Side;
import deckline.games.takezo.scenario.Square;
import deckline.games.takezo.scenario.Takezo;
import deckline.games.takezo.scenario.Unit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class ScenarioSolverTest {
    private static final int NEVER = Integer.MAX_VALUE;
    private static final Tuning STOCK = Tuning.standard(Game.stock(Takezo.ID));
    private static final Matches MATCHES = new Matches(TakezoDeck.BUILDER);
    private static final ScenarioSolver SOLVER = new ScenarioSolver(MATCHES);

    @Test
    void answersAgreeWithBruteForceOnSmallBoards() {
        Random random = new Random(16);
        Set<String> seen = new HashSet<>();
        for (int i = 0; i < Integer.getInteger("boards", 90); i++) {
            Setup setup = Setup.of(STOCK, smallBoard(random));
            if (MATCHES.with(setup, 1, match -> match.position().result()) == Result.PLAYING) {
                Analysis analysis = agreesWithBruteForce(setup);
                seen.add(setup.scenario().objective().getClass().getSimpleName() + " "
                        + analysis.forced().verdict());
                seen.add("own " + analysis.own().verdict());
                analysis.isUnique().ifPresent(unique -> seen.add("unique " + unique));
                analysis.forced().win().ifPresent(game -> seen.add("in " + game.turns()));
            }
        }
        assertThat(seen)
                .contains(
                        "Capture SOLVED",
                        "Capture IMPOSSIBLE",
                        "Shares SOLVED",
                        "Shares IMPOSSIBLE",
                        "Pattern SOLVED",
                        "Pattern IMPOSSIBLE",
                        "Survive SOLVED",
                        "Survive IMPOSSIBLE",
                        "own SOLVED",
                        "own IMPOSSIBLE",
                        "unique true",
                        "unique false",
                        "in 1",
                        "in 2",
                        "in 3");
    }

    private static Analysis agreesWithBruteForce(Setup setup) {
        Analysis analysis = SOLVER.analyse(setup);
        String board = Json.write(setup.scenario());
        Map<String, Integer> byFirstMove = MATCHES.with(setup, 1, match -> {
            Map<String, Integer> turns = new HashMap<>();
            Position start = match.position();
            for (Move move : match.legalMoves()) {
                match.restore(start);
                match.play(move);
                turns.put(
                        move.notation(start),
                        shortest(match, 1, setup.scenario().maxTurns(), Match::legalMoves));
            }
            return turns;
        });
        int shortest = Collections.min(byFirstMove.values());
        assertThat(analysis.forced().verdict())
                .as(board)
                .isEqualTo(shortest == NEVER ? Answer.Verdict.IMPOSSIBLE : Answer.Verdict.SOLVED);
        if (shortest != NEVER) {
            byFirstMove.values().removeIf(turns -> turns > shortest);
            assertThat(analysis.forced().turns()).as(board).isEqualTo(shortest);
            assertThat(analysis.firstMoves()).as(board).containsExactlyInAnyOrderElementsOf(byFirstMove.keySet());
        }
        Bot opponent = Bot.opponentOf(setup.scenario());
        int againstItsOwn = MATCHES.with(
                setup,
                1,
                match -> shortest(match, 0, setup.scenario().maxTurns(), now -> List.of(opponent.choose(now))));
        Answer own = SOLVER.against(setup, 1);
        assertThat(own.win().map(Playout::turns).orElse(NEVER)).as(board).isEqualTo(againstItsOwn);
        assertThat(analysis.own().verdict()).as(board).isEqualTo(own.verdict());
        return analysis;
    }

    /** Plain minimax over the moves as the deck plays them: the operator's turns in its shortest win, up to {@code most}. */
    private static int shortest(Match match, int played, int most, Function<Match, List<Move>> replies) {
        Position here = match.position();
        if (here.result() != Result.PLAYING || here.turn() > most) {
            return here.result() == Result.WON ? played : NEVER;
        }
        boolean attacking = here.toMove() == Side.OPERATOR;
        int best = attacking ? NEVER : 0;
        for (Move move : attacking ? match.legalMoves() : replies.apply(match)) {
            match.restore(here);
            match.play(move);
            int turns = shortest(match, here.turn(), attacking ? Math.min(most, best - 1) : most, replies);
            best = attacking ? Math.min(best, turns) : Math.max(best, turns);
            if (best == (attacking ? here.turn() : NEVER)) {
                break;
            }
        }
        return best;
    }

    /** A few hurt units among blocked cells, under a tuning that stretches each of the solver's shortcuts. */
    private static Scenario smallBoard(Random random) {
        int turns = 1 + random.nextInt(3);
        List<Square> cells = new ArrayList<>();
        List<Square> blocked = new ArrayList<>();
        for (int cell = 0; cell < 25; cell++) {
            (cell / 5 < (turns == 3 ? 2 : 3) && cell % 5 < (turns == 3 ? 4 : 5) ? cells : blocked)
                    .add(new Square(cell / 5, cell % 5));
        }
        Collections.shuffle(cells, random);
        Objective.Shape shape = Objective.Shape.values()[random.nextInt(3)];
        int kind = random.nextInt(4);
        int ours = kind == 3 ? shape.units() : 1 + random.nextInt(turns == 3 ? 2 : 3);
        int theirs = (kind == 3 ? 0 : 1) + random.nextInt(turns == 3 || kind == 3 ? 2 : 3);
        Objective objective = List.of(
                        new Objective.Capture(cells.get(ours)),
                                new Objective.Shares(random.nextBoolean() ? null : 1 + random.nextInt(3)),
                        new Objective.Survive(), new Objective.Pattern(shape))
                .get(kind);
        Map<String, Integer> tuning = new HashMap<>(Map.of("most-forts", turns == 3 ? 0 : 1));
        for (String key : List.of(
                "executive-comms-mobility", "finance-comms-influence", "comms-mobility", "supply-link", "influence")) {
            if (random.nextInt(3) == 0) {
                tuning.put(key, 1 + random.nextInt(2));
            }
        }
        return new Scenario(
                "Small",
                random.nextInt(4) == 0 ? ContractClass.MASTERY_CHALLENGE : ContractClass.TACTICAL_PUZZLE,
                5,
                turns,
                100,
                "",
                objective,
                List.of(cells.get(random.nextInt(3)), cells.get(7), blocked.get(0))
                        .subList(0, 1 + random.nextInt(3)),
                blocked,
                List.of(),
                new Scenario.Operator(army(cells.subList(0, ours), random)),
                new Scenario.Opponent(
                        Personality.AGGRESSIVE,
                        1,
                        army(cells.subList(ours, ours + theirs), random),
                        theirs > 0 && random.nextInt(4) == 0 ? cells.subList(ours, ours + 1) : List.of()),
                tuning);
    }

    private static List<Unit> army(List<Square> cells, Random random) {
        List<List<String>> teams = List.of(
                List.of("executive", "comms", "finance", "ip"), List.of("finance", "legal", "comms", "ip"),
                List.of("ip", "engineering", "legal", "legal"), List.of("legal", "ip", "military", "ip"));
        List<String> team = teams.get(random.nextInt(teams.size()));
        List<Unit> units = new ArrayList<>();
        for (Square cell : cells) {
            boolean paired = units.size() == 1 && random.nextBoolean();
            units.add(new Unit(team.get(units.size()), cell, 1 + random.nextInt(100), paired ? cells.get(0) : null));
        }
        return units;
    }

    @Test
    void theStarterPuzzleHasOneFirstMove() {
        Analysis analysis = SOLVER.analyse(Setup.of(STOCK, TakezoDeck.scenario("short-leash")));

        assertThat(analysis.forced().turns()).isEqualTo(3);
        assertThat(analysis.firstMoves()).containsExactly("F5-E5");
    }

    @Test
    void aSearchThatRunsOutOfEffortClaimsOnlyWhatItProved() {
        Setup setup = Setup.of(STOCK, TakezoDeck.scenario("four-walls"));
        Answer whole = SOLVER.forced(setup);

        Answer cut = new ScenarioSolver(MATCHES, 20).forced(setup);

        assertThat(whole.isShortest()).isTrue();
        assertThat(cut.verdict()).isEqualTo(Answer.Verdict.NOT_FOUND);
        assertThat(cut.clear()).isLessThan(whole.turns());
    }

    @Test
    void noProofRestsOnRulesThatAProjectHasChanged() {
        Scenario duel = AssetText.read(new ScenarioKind(), """
                { "format": 1, "name": "Duel", "class": "tactical-puzzle", "size": 5, "maxTurns": 1, "payout": 100,
                  "objective": { "type": "capture", "unit": "C4" },
                  "operator": { "units": [ { "type": "legal", "at": "C2" } ] },
                  "opponent": { "units": [ { "type": "security", "at": "C4" } ] } }
                """);
        Project deadly = OwnRulesTest.edited(
                OwnRulesTest.edited(
                        TakezoDeck.PROJECT, "rules/turn.lsp", "(damage attacker target)", "(deathblow target)"),
                "rules/turn.lsp",
                "(defn strike ",
                "(defn deathblow (unit) (if (< 0 unit) (health unit) (deathblow 1))) (defn strike ");

        Analysis changed = SOLVER.analyse(Setup.of(Tuning.standard(Takezo.of(deadly)), duel));

        assertThat(SOLVER.forced(Setup.of(STOCK, duel)).verdict()).isEqualTo(Answer.Verdict.IMPOSSIBLE);
        assertThat(changed.caveat()).isEqualTo(Analysis.NO_SHORTCUTS);
        assertThat(changed.firstMoves()).containsExactly("C2-C3xC4");

        Project remembering = OwnRulesTest.edited(
                TakezoDeck.PROJECT,
                "rules/play.lsp",
                "(defn play-move (move)",
                "(defvar *tiredness* 0) (defn play-move (move) (inc! *tiredness*)");
        Analysis unproved = SOLVER.analyse(Setup.of(Tuning.standard(Takezo.of(remembering)), duel));
        assertThat(unproved.caveat()).isEqualTo(Analysis.NO_PROOF);
        assertThat(List.of(unproved.forced().verdict(), unproved.own().verdict()))
                .containsOnly(Answer.Verdict.NOT_FOUND);
    }
}
