package deckline.exporters.game;

import com.google.auto.service.AutoService;
import deckline.content.asset.Problem;
import deckline.content.asset.Project;
import deckline.content.cart.Game;
import deckline.exporters.check.Checking;
import deckline.exporters.check.Findings;
import deckline.exporters.check.ProjectCheck;
import java.util.List;

/** Finds the mistakes in the Lisp of each game that the project has changed or made. */
@AutoService(ProjectCheck.class)
public final class LinkCheck implements ProjectCheck {
    @Override
    public String name() {
        return "lisp";
    }

    @Override
    public boolean guardsExport() {
        return true;
    }

    @Override
    public Findings run(Checking checking) {
        Project project = checking.project();
        List<Game> games = (checking.coversProject()
                        ? Game.all(project)
                        : Game.ofCarts(project, checking.carts()::containsValue))
                .stream()
                        .filter(game -> !game.folder().isStock() && checking.isReadable(game.id()))
                        .toList();
        List<Problem> problems = games.stream()
                .flatMap(game -> checking.builder().game(game).problems().stream())
                .toList();
        return new Findings(problems, List.of(), games.stream().map(Game::id).toList());
    }
}
