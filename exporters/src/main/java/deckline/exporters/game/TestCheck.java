package deckline.exporters.game;

import com.google.auto.service.AutoService;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Problem;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.cart.Game;
import deckline.content.json.Spelling;
import deckline.exporters.check.Checking;
import deckline.exporters.check.Findings;
import deckline.exporters.check.ProjectCheck;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Runs the tests of each game that has some in the project. One that fails is an error, but does not stop an export. */
@AutoService(ProjectCheck.class)
public final class TestCheck implements ProjectCheck {
    @Override
    public String name() {
        return "tests";
    }

    @Override
    public Findings run(Checking checking) {
        List<Problem> problems = new ArrayList<>();
        List<String> summary = new ArrayList<>();
        Map<String, List<GameTests.Result>> details = new TreeMap<>();
        for (Game game : Game.all(checking.project())) {
            report(checking, game).ifPresent(report -> {
                long failed = report.results().stream()
                        .filter(result -> result.failure() != null)
                        .count();
                problems.addAll(report.problems());
                summary.add("games/" + game.id() + ": "
                        + Spelling.count(report.results().size(), "test") + ", " + failed + " failed");
                details.put(game.id(), report.results());
            });
        }
        return new Findings(problems, summary, details);
    }

    /** Empty if the game has no tests, or has errors that keep it from being played. */
    public static Optional<GameTests.Report> report(Checking checking, Game game) {
        Project project = checking.project();
        if (GameTests.files(project, game.id()).isEmpty() || !checking.links(game.id())) {
            return Optional.empty();
        }
        Optional<AssetRef> cart = game.cartIdFor(project, "").map(id -> AssetRef.of(Cart.class, id));
        if (cart.isPresent() && !checking.playable(cart.get())) {
            return Optional.empty();
        }
        return Optional.of(checking.remember(
                        List.of(TestCheck.class, game.id()),
                        List.of(
                                game,
                                GameTests.files(project, game.id()),
                                project.profile(),
                                cart.map(checking::contentOf)),
                        GameTests.Report.class,
                        () -> List.of(GameTests.run(
                                checking.builder(), project, game, deck -> checking.onCancel(deck::cancel))))
                .get(0));
    }
}
