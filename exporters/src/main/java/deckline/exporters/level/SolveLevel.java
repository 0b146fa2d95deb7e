package deckline.exporters.level;

import com.google.auto.service.AutoService;
import deckline.content.asset.Project;
import deckline.content.asset.Validation;
import deckline.content.cart.Cart;
import deckline.content.cart.Game;
import deckline.content.cart.Tuning;
import deckline.content.game.Level;
import deckline.content.json.Json;
import deckline.engine.deck.Input;
import deckline.engine.form.Keywords;
import deckline.exporters.cart.CartBuilder;
import deckline.exporters.command.Refusal;
import deckline.exporters.command.SolveTool;
import deckline.exporters.command.Terminal;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;

/** Finds the fewest moves that win a level, or proves that none do. */
@AutoService(SolveTool.class)
public final class SolveLevel implements SolveTool {
    @Override
    public Class<Level> missionType() {
        return Level.class;
    }

    @Override
    public void solve(SolveTool.Request request, Terminal terminal) {
        Project project = request.project();
        Level level = (Level) project.get(request.mission());
        Refusal.ofAny(
                request.folder(),
                Validation.blocking(project, request.mission()).stream()
                        .filter(problem -> Validation.stopsPlay(project, problem))
                        .toList());
        Game game = Game.of(project, level.game());
        Cart cart = Refusal.soundCart(
                request.folder(), project, game, request.mission().id(), request.cartId());
        long start = System.nanoTime();
        LevelAnswer answer = LevelSolver.solve(new CartBuilder(), level, Tuning.of(game, cart), true);
        double seconds = Math.round((System.nanoTime() - start) / 1e6) / 1e3;
        if (request.json()) {
            Map<String, Object> fields = new LinkedHashMap<>();
            fields.put("verdict", Keywords.of(answer.verdict()));
            fields.put("moves", answer.moves());
            fields.put("states", answer.states());
            fields.put("seconds", seconds);
            fields.put("keys", Input.print(answer.keys()));
            fields.put("reason", answer.reason());
            terminal.out().print(Json.write(fields));
        } else {
            terminal.out()
                    .printf(
                            Locale.ROOT,
                            "%s, after %,d states in %.2f s%n",
                            answer.headline(),
                            answer.states(),
                            seconds);
            if (answer.verdict() != LevelAnswer.Verdict.IMPOSSIBLE) {
                terminal.out()
                        .println(answer.reason().isEmpty() ? "keys: " + Input.print(answer.keys()) : answer.reason());
            }
        }
    }
}
