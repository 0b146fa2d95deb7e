package deckline.exporters.check;

import deckline.content.asset.Project;
import deckline.exporters.cart.CartBuilder;
import java.util.Comparator;
import java.util.List;
import java.util.ServiceLoader;

/** A check that needs a cart to be built or run. Register one with {@code @AutoService(ProjectCheck.class)}. */
public interface ProjectCheck {
    /** The key of its details in {@code check --json}. */
    String name();

    /**
     * @param carts the ids of the carts to check, all of which are free of errors and so can be built
     * @param full whether to take as long as a thorough answer needs
     */
    Findings run(CartBuilder builder, Project project, List<String> carts, boolean full);

    /** Whether its errors mean that the cart would fail on the deck. Such a check also runs before each export. */
    default boolean guardsExport() {
        return false;
    }

    static List<ProjectCheck> all() {
        return ServiceLoader.load(ProjectCheck.class).stream()
                .map(ServiceLoader.Provider::get)
                .sorted(Comparator.comparing(ProjectCheck::name))
                .toList();
    }
}
