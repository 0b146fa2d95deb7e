package deckline.editors.replay;

import deckline.editors.kit.look.Controls;
import deckline.engine.deck.Input;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import javafx.geometry.Insets;
import javafx.scene.control.Button;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** A replay's keys as rows of buttons, each of which takes the deck to that moment. */
final class KeyStrip extends ListView<Integer> {
    private static final int KEY_WIDTH = 72;
    private static final int NUMBER_WIDTH = 34;
    private static final int GAP = 4;
    private static final int MARGINS = 44;

    private final IntConsumer goTo;
    private List<Input> inputs = List.of();
    private int divergesAt;
    private int keysARow = 5;

    /** @param goTo is given a number of keys to play */
    KeyStrip(IntConsumer goTo) {
        this.goTo = goTo;
        setId("replay-keys");
        setAccessibleText("The replay's keys");
        setFocusTraversable(false);
        setFixedCellSize(30);
        getStyleClass().add("edge-to-edge");
        setCellFactory(list -> new Row());
        setPlaceholder(Controls.emptyState(
                Feather.FILM, "No keys yet. Play on the deck, then take its run, or type keys at the right."));
        widthProperty().addListener((value, before, width) -> {
            keysARow = Math.max(1, (width.intValue() - NUMBER_WIDTH - MARGINS) / (KEY_WIDTH + GAP));
            show(inputs, divergesAt);
        });
    }

    /** @param divergingKey counted from 1, or 0 for none */
    void show(List<Input> keys, int divergingKey) {
        inputs = keys;
        divergesAt = divergingKey;
        getItems()
                .setAll(IntStream.iterate(0, first -> first < keys.size(), first -> first + keysARow)
                        .boxed()
                        .toList());
        refresh();
    }

    private Button key(int index) {
        String word = inputs.get(index).word();
        Button key = Controls.styled(new Button(word.replace(":double", " ×2").replace(":long", " hold")), "small");
        key.setId("replay-key-" + (index + 1));
        key.setPrefWidth(KEY_WIDTH);
        key.setPadding(new Insets(3, 0, 3, 0));
        key.setOnAction(event -> goTo.accept(index + 1));
        if (index + 1 == divergesAt) {
            key.getStyleClass().addAll("danger", "button-outlined");
            key.setGraphic(Controls.severity(true));
        }
        return Controls.explain(key, "Key " + (index + 1) + ": " + word + ". Shows the deck just after it.");
    }

    private final class Row extends ListCell<Integer> {
        Row() {
            setStyle("-fx-background-color: transparent;");
        }

        @Override
        protected void updateItem(@Nullable Integer first, boolean empty) {
            super.updateItem(first, empty);
            setGraphic(first == null ? null : row(first));
        }

        private HBox row(int first) {
            var number = Controls.label(String.valueOf(first + 1), "muted", "small");
            number.setPrefWidth(NUMBER_WIDTH);
            HBox row = Controls.row(number);
            row.setSpacing(GAP);
            IntStream.range(first, Math.min(inputs.size(), first + keysARow))
                    .forEach(index -> row.getChildren().add(key(index)));
            return row;
        }
    }
}
