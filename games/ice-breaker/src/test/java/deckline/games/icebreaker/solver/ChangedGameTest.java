package deckline.games.icebreaker.solver;

import static deckline.games.icebreaker.cart.Chains.CART;
import static org.assertj.core.api.Assertions.assertThat;

import deckline.content.asset.Project;
import deckline.content.asset.Validation;
import deckline.content.cart.Tuning;
import deckline.content.game.GameFile;
import deckline.content.json.Records;
import deckline.engine.deck.Deck;
import deckline.engine.deck.Input;
import deckline.engine.deck.Launch;
import deckline.games.icebreaker.cart.Chains;
import deckline.games.icebreaker.chain.Chain;
import deckline.games.icebreaker.chain.IceBreaker;
import deckline.games.icebreaker.solver.Answer.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** Follows docs/changing-a-game.md, with that page's own text, and changes nothing but a project's files. */
class ChangedGameTest {
    private static final ChainSolver SOLVER = new ChainSolver(Chains.BUILDER);
    private static final Launch FIRST = Launch.DEFAULT.withMission(1);
    private static final Chain GUARDED =
            Records.with(Chains.of("J J J J", "J J J J", "J J J J"), "/systems/0/zones/1/ice", "patrol");
    private static final Question UNARMED = new Question(Goal.PERFECT, Optional.of(Loadout.EMPTY), false);

    private final Project withClass = edited(
            Chains.startingWith(GUARDED),
            GameFile.DEFINITION,
            "\n      }\n    },\n    \"breaker\"",
            "," + example("json") + "}},\"breaker\"");

    @Test
    void aFifthClassIsPlayedOnTheDeckAndHandledByTheSolverAndTheBots() {
        Tuning tuning = Tuning.of(withClass, CART);
        ChainReport report = SOLVER.report(GUARDED, tuning, Optional.empty());
        Solution perfect = report.perfect().solution().orElseThrow();

        assertThat(Validation.of(Chains.startingWith(GUARDED), CART.mission("first-lesson")))
                .singleElement()
                .asString()
                .contains("unknown class \"patrol\"");
        assertThat(Validation.of(withClass, CART.mission("first-lesson"))).isEmpty();
        assertThat(tuning.number("patrol-cadence")).isEqualTo(3);
        assertThat(tuning.game().tables().get(0).columns()).endsWith("patrol");
        assertThat(perfect.loadout().toString()).contains("cloak");
        assertThat(report.runs(Player.CAREFUL).trace().get(12))
                .isLessThan(report.runs(Player.RUSHING).trace().get(12));
        assertThat(SOLVER.solve(GUARDED, tuning, UNARMED).verdict()).isEqualTo(Verdict.IMPOSSIBLE);
        assertThat(play(withClass, perfect.keys())).contains("PERFECT RUN");
        assertThat(play(withClass, List.of())).contains("P PATROL");
        assertThat(play(withClass, Input.parse("eval cdr info info:double info")))
                .contains("ZONE 1 PATROL", "sweeps everywhere", "they come often");
    }

    @Test
    void aChangedRuleIsPlayedByTheSolverWhichThenProvesNothing() {
        String stock = Chains.GAME.folder().read("rules/awareness.lsp").orElseThrow();
        String provoke = stock.substring(stock.indexOf("(defn provoke"), stock.indexOf("; A cut in the watched"));
        Project changed = edited(withClass, "rules/awareness.lsp", provoke, example("lisp"));
        Tuning tuning = Tuning.of(changed, CART);
        Solution win = SOLVER.anyWin(GUARDED, tuning).solution().orElseThrow();

        assertThat(win.trace().get(12)).isGreaterThanOrEqualTo(10);
        assertThat(play(changed, win.keys()))
                .contains("ENDING AT " + win.trace().get(36));
        assertThat(SOLVER.solve(GUARDED, tuning, UNARMED).verdict()).isEqualTo(Verdict.NOT_FOUND);
    }

    @Test
    void anEleventhBreakerIsSoldOnASecondShelfAndFoundByTheSolver() {
        Chain chain = Chains.of("J1 J1 J1 J1", "J3 J3 J3 J3", "J3 J3 J3 J3");
        Project project = edited(
                Chains.startingWith(chain),
                GameFile.DEFINITION,
                "for good.\"}",
                "for good.\"}, \"melt\": {\"name\": \"MELT\", \"price\": 1}");
        project = edited(
                project,
                "rules/breakers.lsp",
                "(CRACK (remove-unit unit))",
                "(CRACK (remove-unit unit)) (MELT (dotimes (each (zones)) (shim! each 40)))");
        Solution run = SOLVER.solve(chain, Tuning.of(project, CART), Question.cheapest(Goal.PERFECT))
                .solution()
                .orElseThrow();

        assertThat(run.loadout()).hasToString("melt:1");
        assertThat(play(project, run.keys())).contains("PERFECT RUN");
    }

    private static String play(Project project, List<Input> keys) {
        Deck deck = Chains.deck(project, FIRST);
        deck.play(keys);
        return String.join("\n", deck.frame().text());
    }

    private static Project edited(Project project, String file, String old, String text) {
        String stock = Chains.GAME.folder().read(file).orElseThrow();
        assertThat(stock).containsOnlyOnce(old);
        return project.with(GameFile.ref(IceBreaker.ID, file), new GameFile(stock.replace(old, text)));
    }

    private static String example(String language) {
        try {
            String page = Files.readString(Path.of("../../docs/changing-a-game.md"));
            int start = page.indexOf("```" + language) + 3 + language.length();
            return page.substring(start, page.indexOf("```", start));
        } catch (IOException e) {
            throw new AssertionError(e);
        }
    }
}
