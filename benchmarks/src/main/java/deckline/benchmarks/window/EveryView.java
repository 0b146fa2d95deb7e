package deckline.benchmarks.window;

import deckline.content.asset.AssetKind;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.project.Starter;
import deckline.editors.kit.look.CutText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Labeled;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;

/**
 * Takes a picture of every kind of editor, every bottom panel and the deck in play, and prints each label that is cut
 * short. Arguments: the folder, a size such as 1920x1080, and optionally a pattern for the kinds' folders.
 */
public final class EveryView {
    private final LiveStudio live;
    private final Path folder;
    private final Set<String> panelsSeen = new HashSet<>();

    private EveryView(LiveStudio live, Path folder) {
        this.live = live;
        this.folder = folder;
    }

    public static void main(String[] arguments) throws IOException {
        String[] size = arguments[1].split("x", 2);
        String wanted = arguments.length > 2 ? arguments[2] : ".*";
        Project project = Starter.project();
        Map<AssetKind<?>, AssetRef> examples = new LinkedHashMap<>();
        project.assets().keySet().forEach(ref -> examples.put(ref.kind(), ref));
        try (LiveStudio live = new LiveStudio(Integer.parseInt(size[0]), Integer.parseInt(size[1]))) {
            live.open("starter", project);
            EveryView views = new EveryView(live, Files.createDirectories(Path.of(arguments[0])));
            if ("playing".matches(wanted)) {
                live.frameAfter(() -> live.window().focusDeck());
                views.take("playing");
                live.frameAfter(() -> live.window().run("Switch between editing and playing"));
            }
            for (AssetRef asset : examples.values()) {
                if (asset.kind().folder().matches(wanted)) {
                    views.visit(asset);
                }
            }
        }
        System.exit(0);
    }

    private void visit(AssetRef asset) throws IOException {
        live.frameAfter(() -> {
            live.window().open(asset, "");
            live.window().run("Close the other tabs");
        });
        String kind = asset.kind().label();
        List<String> panels = LiveStudio.ask(() -> ((TabPane)
                        live.stage().getScene().lookup("#bottom-tabs"))
                .getTabs().stream().map(Tab::getText).filter(panelsSeen::add).toList());
        if (panels.isEmpty()) {
            take(kind);
        }
        for (String panel : panels) {
            live.frameAfter(() -> live.window().showPanel(panel));
            take(kind + " " + panel);
        }
        live.frameAfter(() -> live.window().showPanel("Problems"));
        for (Tab page : LiveStudio.ask(this::pagesBehind)) {
            live.frameAfter(() -> page.getTabPane().getSelectionModel().select(page));
            take(kind + " page " + page.getText());
        }
    }

    /** The editor's own tabs that are not in front. */
    private List<Tab> pagesBehind() {
        return live.stage().getScene().lookup("#editor-body").lookupAll(".tab-pane").stream()
                .flatMap(pane -> ((TabPane) pane).getTabs().stream())
                .filter(tab -> !tab.isSelected())
                .toList();
    }

    private void take(String name) throws IOException {
        live.settle();
        live.photograph(folder.resolve(name.toLowerCase(Locale.ROOT).replaceAll("\\W+", "-") + ".png"));
        List<String> cut = new ArrayList<>();
        LiveStudio.ask(() -> findCut(live.stage().getScene().getRoot(), cut));
        cut.stream().distinct().forEach(text -> System.out.println(name + ": cut short: " + text));
    }

    private static List<String> findCut(Node node, List<String> cut) {
        if (node.isVisible() && node instanceof Parent parent) {
            if (node instanceof Labeled label && CutText.isCut(label)) {
                cut.add(label.getText());
            }
            parent.getChildrenUnmodifiable().forEach(child -> findCut(child, cut));
        }
        return cut;
    }
}
