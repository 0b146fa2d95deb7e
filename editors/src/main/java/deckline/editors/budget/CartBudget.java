package deckline.editors.budget;

import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.editors.kit.look.Labels;
import deckline.exporters.budget.Budget;
import deckline.exporters.budget.Gauge;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;

/** A cart's budget, with the names that the designer gave to the cart and to its missions, by id. */
record CartBudget(Budget budget, String name, Map<String, String> missionNames) {
    static CartBudget of(Project project, Budget budget) {
        Cart cart = project.get(Cart.class, budget.cart());
        Map<String, String> missions = new HashMap<>();
        cart.missions().forEach(id -> missions.put(id, Labels.of(project, cart.mission(id))));
        return new CartBudget(budget, Labels.of(project, AssetRef.of(Cart.class, budget.cart())), missions);
    }

    String id() {
        return budget.cart();
    }

    String missionName(String id) {
        return missionNames.getOrDefault(id, id);
    }

    Gauge fullest() {
        return budget.room().stream()
                .max(Comparator.comparingDouble(Gauge::share))
                .orElseThrow();
    }
}
