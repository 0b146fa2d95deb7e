package deckline.exporters.command;

import deckline.content.asset.AssetRef;
import deckline.content.asset.Problem;
import deckline.content.asset.Project;
import deckline.content.asset.ProjectSettings;
import deckline.content.cart.Cart;
import deckline.content.cart.Game;
import deckline.content.json.BadInputException;
import deckline.content.project.AssetText;
import deckline.content.project.ProjectStore;
import deckline.exporters.difficulty.Mission;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Figures and recordings of content with errors would mislead, so the commands give the errors in their place. */
public final class Refusal {
    private Refusal() {}

    /** A project that a later studio wrote must not be written to. */
    public static void ofNewerProject(Project project) {
        Problem settings = project.broken().get(ProjectSettings.REF);
        if (settings != null && AssetText.isFromNewerStudio(settings)) {
            throw new BadInputException(settings.toString());
        }
    }

    public static void ofAny(Path folder, List<Problem> errors) {
        if (!errors.isEmpty()) {
            throw new BadInputException(ProjectStore.open(folder).withLines(errors).stream()
                    .distinct()
                    .map(Problem::toString)
                    .collect(Collectors.joining("\n")));
        }
    }

    /**
     * The cart under whose tuning a mission is measured, provided that neither has errors.
     *
     * @param chosen the value of {@code --cart}
     */
    public static Cart soundCart(Path folder, Project project, Game game, String missionId, @Nullable String chosen) {
        Optional<String> id = Optional.ofNullable(chosen).or(() -> game.cartIdFor(project, missionId));
        Cart cart = id.map(known -> project.get(Cart.class, known)).orElseGet(game::standardCart);
        if (!cart.game().equals(game.id())) {
            String article = game.title().matches("[AEIOU].*") ? "an " : "a ";
            throw new BadInputException("the cart " + chosen + " is not " + article + game.title() + " cart");
        }
        List<Problem> errors = new ArrayList<>(Mission.errors(project, AssetRef.of(game.missionType(), missionId), id));
        // With no cart found, one that cannot be read may be the mission's.
        project.broken().forEach((ref, problem) -> {
            if (id.isEmpty() && ref.kind().type() == Cart.class) {
                errors.add(problem);
            }
        });
        ofAny(folder, errors);
        return cart;
    }
}
