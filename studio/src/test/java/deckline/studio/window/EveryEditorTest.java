package deckline.studio.window;

import static deckline.editors.kit.EditorHarness.rows;
import static org.assertj.core.api.Assertions.assertThat;

import deckline.content.asset.AssetKind;
import deckline.content.asset.AssetRef;
import deckline.editors.kit.editor.EditorKind;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javafx.scene.AccessibleAttribute;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TabPane;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EveryEditorTest {
    @Test
    void eachKindOfAssetHasAnEditorWithNamedControlsUnsharedShortcutsAndAPageInTheManual(@TempDir Path scratch)
            throws IOException {
        try (StudioDriver driver = StudioDriver.onProject(scratch)) {
            ProjectWindow window = driver.window();
            Map<AssetKind<?>, AssetRef> samples = new LinkedHashMap<>();
            driver.run(() -> window.edit("Fill", null, small -> StudioDriver.STARTER));
            driver.project().assets().keySet().forEach(ref -> samples.putIfAbsent(ref.kind(), ref));
            assertThat(samples).containsOnlyKeys(EditorKind.registered().keySet());

            List<String> unnamed = new ArrayList<>();
            samples.forEach((kind, ref) -> {
                driver.run(() -> window.open(ref, ""));
                driver.run(() -> driver.stage().getScene().getRoot().lookupAll("*").stream()
                        .filter(node -> node.isFocusTraversable() && !isNamed(node))
                        .forEach(node -> unnamed.add(kind + ": " + node)));
                MenuBar bar = driver.find(".menu-bar");
                assertThat(rows(() -> bar.getMenus().stream()
                                .flatMap(menu -> menu.getItems().stream())
                                .map(MenuItem::getAccelerator)
                                .filter(Objects::nonNull)
                                .toList()))
                        .as("the shortcuts with a %s open", kind)
                        .doesNotHaveDuplicates();
                assertThat(Studio.class.getResource("/deckline/manual/"
                                + EditorKind.registered().get(kind).helpPage() + ".md"))
                        .as("the page for %s", kind)
                        .isNotNull();
            });
            assertThat(unnamed).isEmpty();
        }
    }

    private static boolean isNamed(Node node) {
        return node.getAccessibleText() != null
                || node instanceof TabPane
                || (node instanceof Labeled labeled && !labeled.getText().isBlank())
                || node.queryAccessibleAttribute(AccessibleAttribute.LABELED_BY) != null;
    }
}
