package deckline.editors.code;

import deckline.editors.kit.look.Controls;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import org.jspecify.annotations.Nullable;

/** A list of things that each have a place in the source. A click or Enter goes there. */
final class SpotList<T> extends ListView<T> {
    SpotList(String id, String name, Function<T, Label> describe, Function<T, Spot> spot, Consumer<Spot> go) {
        setId(id);
        setAccessibleText(name);
        setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER) {
                Optional.ofNullable(getSelectionModel().getSelectedItem())
                        .map(spot)
                        .ifPresent(go);
            }
        });
        setCellFactory(list -> {
            ListCell<T> cell = new ListCell<>() {
                @Override
                protected void updateItem(@Nullable T item, boolean empty) {
                    super.updateItem(item, empty);
                    setGraphic(item == null ? null : row(describe.apply(item), spot.apply(item)));
                }
            };
            cell.setPrefWidth(0);
            cell.setOnMouseClicked(
                    event -> Optional.ofNullable(cell.getItem()).map(spot).ifPresent(go));
            return cell;
        });
    }

    private static Node row(Label what, Spot where) {
        Label place = Controls.label(where.toString(), "muted", "small");
        place.setMinWidth(USE_PREF_SIZE);
        what.setGraphicTextGap(8);
        return Controls.row(Controls.explain(what, what.getText()), Controls.spacer(), place);
    }
}
