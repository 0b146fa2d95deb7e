package deckline.exporters.declarations;

import com.google.auto.service.AutoService;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Problem;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.cart.Declarations;
import deckline.content.cart.Game;
import deckline.content.json.Spelling;
import deckline.exporters.cart.CartBuilder;
import deckline.exporters.check.Checking;
import deckline.exporters.check.Findings;
import deckline.exporters.check.ProjectCheck;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;

/** Checks that each form which a cart declares to nEmacs can be called in the exported cart. */
@AutoService(ProjectCheck.class)
public final class DeclaredForms implements ProjectCheck {
    /** The names that a game exports for the firmware, and not for the player. */
    private static final Set<String> HOOKS =
            Set.of("cart-init", "cart-unload", "on-key", "on-mission-accepted", "on-sweep-beat");

    /** The forms that a game's carts may declare. */
    public static List<String> offered(CartBuilder builder, Game game) {
        return builder.exported(game).stream()
                .filter(name -> !HOOKS.contains(name))
                .sorted()
                .toList();
    }

    /** The declared forms that are missing, in each of these carts. */
    public static List<Problem> missing(CartBuilder builder, Project project, Collection<String> carts) {
        List<Problem> problems = new ArrayList<>();
        for (String id : carts) {
            Cart cart = project.get(Cart.class, id);
            List<Declarations.EditorForm> forms = cart.declarations().emacsGrammar();
            Game.withId(project, cart.game()).filter(game -> !forms.isEmpty()).ifPresent(game -> {
                List<String> offered = offered(builder, game);
                for (int i = 0; i < forms.size(); i++) {
                    String name = forms.get(i).name();
                    if (!offered.contains(name)) {
                        problems.add(Problem.error(
                                AssetRef.of(Cart.class, id),
                                "/declarations/emacsGrammar/" + i + "/name",
                                game.title() + " has no form " + Spelling.quote(name) + " for nEmacs to call"
                                        + Spelling.advice(name, offered)));
                    }
                }
            });
        }
        return problems;
    }

    @Override
    public String name() {
        return "missingForms";
    }

    @Override
    public Findings run(Checking checking) {
        List<Problem> missing = missing(checking.builder(), checking.project(), checking.linkingCarts());
        return new Findings(missing, List.of(), missing.size());
    }

    @Override
    public boolean guardsExport() {
        return true;
    }
}
