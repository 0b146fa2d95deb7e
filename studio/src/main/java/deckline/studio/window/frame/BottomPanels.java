package deckline.studio.window.frame;

import deckline.editors.kit.bench.Panel;
import deckline.editors.kit.look.Controls;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The bottom area: the problem list, the panels of the editor in front, and those of extensions. */
public final class BottomPanels extends VBox {
    private final TabPane strip = Controls.styled(new TabPane(), "strip");
    private final StackPane body = new StackPane();
    private final Map<Panel, Node> made = new HashMap<>();
    private final List<Panel> lasting = new ArrayList<>();
    private final DoubleProperty wantedHeight = new SimpleDoubleProperty();
    private List<Panel> editors = List.of();
    private List<Panel> panels = List.of();
    /** The title that the designer last chose, which comes back to the front whenever it is there. */
    private String wanted;

    private boolean arranging;
    private boolean started;

    public BottomPanels(Panel first, String wanted) {
        this.wanted = wanted;
        lasting.add(first);
        strip.setId("bottom-tabs");
        strip.setAccessibleText("Bottom panels");
        strip.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        strip.getSelectionModel().selectedIndexProperty().addListener((value, before, index) -> {
            if (!arranging && index.intValue() >= 0) {
                this.wanted = panels.get(index.intValue()).title();
                showBody();
            }
        });
        body.setMinSize(0, 0);
        body.setPrefSize(0, 0);
        VBox.setVgrow(body, Priority.ALWAYS);
        getChildren().addAll(strip, body);
        visibleProperty().addListener((value, before, now) -> showBody());
        arrange();
    }

    /** No panel's content is made until this is called. */
    public void start() {
        started = true;
        showBody();
    }

    /** What the panel in front asks for. */
    ReadOnlyDoubleProperty wantedHeight() {
        return wantedHeight;
    }

    public String wanted() {
        return wanted;
    }

    public List<String> titles() {
        return panels.stream().map(Panel::title).toList();
    }

    public void add(List<Panel> more) {
        lasting.addAll(more);
        arrange();
    }

    public void setEditorPanels(List<Panel> ofEditor) {
        editors = ofEditor;
        arrange();
    }

    /** Lets go of the content of a closed editor's panels. */
    public void forget(List<Panel> closed) {
        closed.forEach(made::remove);
    }

    public void show(String title) {
        wanted = title;
        arrange();
    }

    public void focus() {
        strip.requestFocus();
    }

    /** Puts a count or a mark beside the first panel's title. */
    public void setBadge(@Nullable Node badge) {
        strip.getTabs().get(0).setGraphic(badge);
    }

    private void arrange() {
        panels = Stream.of(lasting.subList(0, 1), editors, lasting.subList(1, lasting.size()))
                .flatMap(List::stream)
                .toList();
        arranging = true;
        List<Tab> tabs = strip.getTabs();
        tabs.subList(Math.min(tabs.size(), panels.size()), tabs.size()).clear();
        for (int index = 0; index < panels.size(); index++) {
            if (index == tabs.size()) {
                tabs.add(new Tab());
            }
            tabs.get(index).setText(panels.get(index).title());
        }
        int index = titles().indexOf(wanted);
        strip.getSelectionModel().select(index >= 0 ? index : Math.min(1, editors.size()));
        arranging = false;
        showBody();
    }

    private void showBody() {
        Panel panel = panels.get(strip.getSelectionModel().getSelectedIndex());
        wantedHeight.set(panel.height());
        List<Node> content = started && isVisible()
                ? List.of(made.computeIfAbsent(panel, key -> key.content().get()))
                : List.of();
        if (!body.getChildren().equals(content)) {
            body.getChildren().setAll(content);
        }
    }
}
