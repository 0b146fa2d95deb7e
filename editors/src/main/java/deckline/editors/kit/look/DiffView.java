package deckline.editors.kit.look;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import java.util.List;
import javafx.css.PseudoClass;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The lines that differ between two texts, each marked with − or +, and a few around them. */
public final class DiffView extends ListView<String> {
    private static final int CONTEXT = 3;

    public DiffView() {
        setId("difference");
        setAccessibleText("Differences");
        setPrefHeight(340);
        setFixedCellSize(18);
        getStyleClass().addAll("difference", "mono", "wide");
        setPlaceholder(Controls.label("The two are the same.", "muted"));
        setCellFactory(view -> new ListCell<>() {
            @Override
            protected void updateItem(@Nullable String line, boolean empty) {
                super.updateItem(line, empty);
                setText(line);
                pseudoClassStateChanged(PseudoClass.getPseudoClass("removed"), line != null && line.startsWith("-"));
                pseudoClassStateChanged(PseudoClass.getPseudoClass("added"), line != null && line.startsWith("+"));
            }
        });
        VBox.setVgrow(this, Priority.ALWAYS);
        HBox.setHgrow(this, Priority.ALWAYS);
    }

    public void compare(String minus, String plus) {
        List<String> before = minus.lines().toList();
        List<String> diff = UnifiedDiffUtils.generateUnifiedDiff(
                "", "", before, DiffUtils.diff(before, plus.lines().toList()), CONTEXT);
        getItems()
                .setAll(diff.stream()
                        .skip(2)
                        .map(line -> line.replaceFirst("^@@ -(\\d+).*", "  … line $1"))
                        .toList());
    }
}
