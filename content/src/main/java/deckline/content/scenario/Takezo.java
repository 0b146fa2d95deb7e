package deckline.content.scenario;

import com.google.auto.service.AutoService;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.cart.Game;
import deckline.content.cart.Signals;
import deckline.content.cart.TuningField;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The tactics game. Its rules are in {@code lisp/takezo/rules}. */
@AutoService(Game.class)
public final class Takezo implements Game {
    public static final String ID = "takezo";

    private static final Signals SIGNALS = new Signals(
            List.of(
                    "game-start",
                    "plan",
                    "plan-complete",
                    "move-committed",
                    "opponent-turn",
                    "opponent-moved",
                    "threat-identified",
                    "victory",
                    "defeat",
                    "draw",
                    "menu",
                    "select",
                    "refuse"),
            List.of("plan-depth", "move-risk", "turn", "threat", "result"),
            List.of("move-committed", "shape-completed", "group-died", "pattern-recognized"),
            List.of(
                    "briefing",
                    "move-committed",
                    "winning-shape",
                    "group-died",
                    "master-victory",
                    "victory",
                    "defeat",
                    "draw"));

    /** The id of the first cart that carries a scenario, or failing that of the first Takezo cart. */
    public static Optional<String> cartIdFor(Project project, String scenarioId) {
        List<Map.Entry<String, Cart>> carts = project.all(Cart.class).entrySet().stream()
                .filter(cart -> cart.getValue().game().equals(ID))
                .toList();
        return carts.stream()
                .filter(cart -> cart.getValue().missions().contains(scenarioId))
                .findFirst()
                .or(() -> carts.stream().findFirst())
                .map(Map.Entry::getKey);
    }

    /** The cart whose tuning a scenario is judged under. A project with no Takezo cart gets the standard one. */
    public static Cart cartFor(Project project, String scenarioId) {
        return cartIdFor(project, scenarioId)
                .map(id -> project.get(Cart.class, id))
                .orElseGet(Takezo::standardCart);
    }

    public static Cart standardCart() {
        return Cart.of("Takezo", ID, List.of());
    }

    @Override
    public String id() {
        return ID;
    }

    @Override
    public String title() {
        return "Takezo";
    }

    @Override
    public Class<Scenario> missionType() {
        return Scenario.class;
    }

    @Override
    public List<TuningField> tuning() {
        return TakezoTuning.FIELDS;
    }

    @Override
    public Signals signals() {
        return SIGNALS;
    }
}
