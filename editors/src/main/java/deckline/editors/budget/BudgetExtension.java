package deckline.editors.budget;

import com.google.auto.service.AutoService;
import deckline.editors.kit.bench.Extension;
import deckline.editors.kit.bench.Panel;
import deckline.editors.kit.bench.Workbench;
import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;

/** Each cart's gauge in the status bar, and the panel behind it. */
@AutoService(Extension.class)
public final class BudgetExtension implements Extension {
    private static final String TITLE = "Budget";

    private final ObjectProperty<String> chosen = new SimpleObjectProperty<>("");
    private @Nullable BudgetWatch watch;

    @Override
    public List<Panel> panels(Workbench bench) {
        BudgetWatch shared = watch(bench);
        return List.of(new Panel(TITLE, () -> new BudgetPanel(shared, chosen)));
    }

    @Override
    public List<Node> statusItems(Workbench bench) {
        return List.of(new BudgetStrip(watch(bench), cart -> {
            chosen.set(cart);
            bench.showPanel(TITLE);
        }));
    }

    private BudgetWatch watch(Workbench bench) {
        if (watch == null) {
            watch = new BudgetWatch(bench);
        }
        return watch;
    }
}
