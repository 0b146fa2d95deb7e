package deckline.editors.code;

import deckline.editors.kit.bench.Panel;
import deckline.editors.kit.bench.Workbench;
import deckline.editors.kit.look.Controls;
import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.kordamp.ikonli.feather.Feather;

/** What a window's code editors share, since it leads from one to another: the way back, the uses found, and the fault. */
final class Trail {
    private static final String USES = "Uses";
    private static final int MOST_STEPS = 100;

    record Use(Spot spot, String line, boolean defines) {}

    private final Workbench bench;
    private final ObservableList<Spot> left = FXCollections.observableArrayList();
    private final SpotList<Use> uses;
    private final List<Panel> panels;

    Trail(Workbench bench) {
        this.bench = bench;
        uses = new SpotList<>(
                "code-uses",
                USES,
                use -> Controls.label(use.line(), "mono", use.defines() ? "strong" : "plain"),
                Use::spot,
                spot -> spot.open(bench));
        uses.setPlaceholder(
                Controls.emptyState(Feather.SEARCH, "Put the caret on a name and press Ctrl+U to list its uses here."));
        FaultPanel fault = new FaultPanel(bench);
        panels = List.of(new Panel(USES, () -> uses), new Panel(FaultPanel.TITLE, () -> fault));
    }

    List<Panel> panels() {
        return panels;
    }

    void go(Spot from, Spot to) {
        remember(from);
        to.open(bench);
    }

    void list(Spot from, List<Use> found) {
        remember(from);
        uses.getItems().setAll(found);
        uses.scrollTo(0);
        bench.showPanel(USES);
    }

    ObservableValue<Boolean> canGoBack() {
        return Bindings.isNotEmpty(left);
    }

    void back() {
        left.remove(left.size() - 1).open(bench);
    }

    private void remember(Spot spot) {
        left.remove(spot);
        left.add(spot);
        left.remove(0, Math.max(0, left.size() - MOST_STEPS));
    }
}
