package deckline.editors.budget;

import com.google.auto.service.AutoService;
import deckline.editors.kit.bench.Extension;
import deckline.editors.kit.bench.Panel;
import deckline.editors.kit.bench.Room;
import deckline.editors.kit.bench.Workbench;
import deckline.editors.kit.look.Action;
import deckline.exporters.budget.Budget;
import java.util.List;
import java.util.Map;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;

/** The checks that follow each edit, each cart's gauge in the status bar, and the panel behind it. */
@AutoService(Extension.class)
public final class BudgetExtension implements Extension {
    private static final String TITLE = "Budget";

    private final ObjectProperty<String> chosen = new SimpleObjectProperty<>("");
    private @Nullable CheckWatch watch;

    @Override
    public List<Panel> panels(Workbench bench) {
        CheckWatch shared = watch(bench);
        Runnable follow = () -> bench.active()
                .getValue()
                .flatMap(asset -> Room.of(bench, asset))
                .map(Budget::cart)
                .ifPresent(chosen::set);
        bench.active().addListener((value, before, now) -> follow.run());
        bench.budgets().addListener((value, before, now) -> {
            if (before.isEmpty()) {
                follow.run();
            }
        });
        return List.of(new Panel(TITLE, () -> new BudgetPanel(shared, chosen)));
    }

    @Override
    public List<Node> statusItems(Workbench bench) {
        return List.of(new BudgetStrip(bench, watch(bench), cart -> {
            chosen.set(cart);
            bench.showPanel(TITLE);
        }));
    }

    @Override
    public Map<Place, List<Action>> actions(Workbench bench) {
        return Map.of(Place.CART, List.of(watch(bench).thoroughly()));
    }

    private CheckWatch watch(Workbench bench) {
        if (watch == null) {
            watch = new CheckWatch(bench);
        }
        return watch;
    }
}
