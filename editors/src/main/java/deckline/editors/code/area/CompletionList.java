package deckline.editors.code.area;

import deckline.editors.code.text.Change;
import deckline.editors.code.text.Vocabulary.Name;
import deckline.editors.code.text.Vocabulary.Offers;
import deckline.editors.kit.look.Controls;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.geometry.Bounds;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;

/** The names on offer, under the word that is being typed. The text keeps the keyboard. */
final class CompletionList extends ListView<Name> {
    private static final double ROW = 22;
    private static final double WIDTH = 360;
    private static final int MOST_ROWS = 8;

    private final Consumer<Change> accept;
    private Optional<Offers> offers = Optional.empty();

    CompletionList(Consumer<Change> accept) {
        this.accept = accept;
        setId("completions");
        setAccessibleText("Completions");
        setManaged(false);
        setVisible(false);
        setFocusTraversable(false);
        setFixedCellSize(ROW);
        setCellFactory(list -> new Line());
    }

    void offer(Optional<Offers> now) {
        offers = now;
        setVisible(now.isPresent());
        now.ifPresent(found -> {
            getItems().setAll(found.names());
            choose(0);
        });
    }

    /** Below the caret if there is room, and otherwise above it. Both bounds are the parent's. */
    void placeBy(Bounds caret, Bounds room) {
        double height = Math.min(MOST_ROWS, getItems().size()) * ROW + 2;
        double top = caret.getMaxY() + height <= room.getMaxY() ? caret.getMaxY() : caret.getMinY() - height;
        resizeRelocate(
                Math.max(0, Math.min(caret.getMinX() - 24, room.getMaxX() - WIDTH)), Math.max(0, top), WIDTH, height);
    }

    /** Takes the keys that steer the list, while it shows. */
    void steer(KeyEvent event) {
        if (offers.isEmpty()) {
            return;
        }
        switch (event.getCode()) {
            case DOWN -> choose(getSelectionModel().getSelectedIndex() + 1);
            case UP -> choose(getSelectionModel().getSelectedIndex() - 1);
            case ENTER, TAB -> take(getSelectionModel().getSelectedItem());
            case ESCAPE -> offer(Optional.empty());
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void choose(int index) {
        int row = Math.floorMod(index, getItems().size());
        getSelectionModel().select(row);
        scrollTo(Math.max(0, row - MOST_ROWS + 1));
    }

    private void take(Name name) {
        Optional<Offers> taken = offers;
        offer(Optional.empty());
        taken.ifPresent(span -> accept.accept(Change.of(span.start(), span.end(), name.name())));
    }

    @Override
    public void requestFocus() {
        // A click on the list must leave the keyboard in the text.
    }

    private final class Line extends ListCell<Name> {
        private final Label usage = Controls.label("", "mono");
        private final Label form = Controls.label("", "muted", "small");
        private final HBox row = Controls.row(usage, Controls.spacer(), form);

        Line() {
            setPrefWidth(0);
            form.setMinWidth(USE_PREF_SIZE);
            addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
                event.consume();
                Optional.ofNullable(getItem()).ifPresent(CompletionList.this::take);
            });
        }

        @Override
        protected void updateItem(@Nullable Name name, boolean empty) {
            super.updateItem(name, empty);
            setGraphic(name == null ? null : row);
            if (name != null) {
                usage.setText(name.usage());
                form.setText(name.form());
            }
        }
    }
}
