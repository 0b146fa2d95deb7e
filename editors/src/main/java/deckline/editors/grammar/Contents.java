package deckline.editors.grammar;

import deckline.content.asset.Problem;
import deckline.content.grammar.Grammar;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.look.Controls;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.skin.VirtualFlow;
import org.jspecify.annotations.Nullable;

/** The list of everything in the grammar, with a mark on whatever has a problem. */
final class Contents extends ListView<Entry> {
    private final EditorContext<Grammar> context;
    private final ObjectProperty<Entry> current = new SimpleObjectProperty<>(new Entry(Entry.Section.ABOUT, ""));
    private boolean updating;

    Contents(EditorContext<Grammar> context) {
        this.context = context;
        setId("contents");
        setAccessibleText("Contents of the grammar");
        getStyleClass().add("contents");
        getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        setCellFactory(list -> new EntryCell());
        getSelectionModel().selectedItemProperty().addListener((item, before, now) -> {
            if (now != null && !updating) {
                current.set(now);
            }
        });
        context.problems().addListener((value, before, now) -> refresh());
        context.watch(this::update);
    }

    /** The entry whose page is shown. */
    ObservableValue<Entry> current() {
        return current;
    }

    /** The selected pools, productions and moments. */
    List<Entry> selected() {
        return getSelectionModel().getSelectedItems().stream()
                .filter(Entry::isNamed)
                .toList();
    }

    /** Does nothing for an entry that is not there. */
    void select(Entry entry) {
        int index = getItems().indexOf(entry);
        if (index >= 0) {
            getSelectionModel().clearAndSelect(index);
            current.set(entry);
            if (lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
                flow.scrollTo(index);
            }
        }
    }

    private void update(Grammar grammar) {
        List<Entry> entries = Entry.all(grammar);
        if (entries.equals(getItems())) {
            return;
        }
        // When the current entry has been renamed or deleted, whatever now stands in its place takes over.
        int place = Math.max(0, Math.min(getItems().indexOf(current.get()), entries.size() - 1));
        updating = true;
        getItems().setAll(entries);
        updating = false;
        select(entries.contains(current.get()) ? current.get() : entries.get(place));
    }

    private final class EntryCell extends ListCell<Entry> {
        EntryCell() {
            setPrefWidth(0);
            setMnemonicParsing(false);
            setContentDisplay(ContentDisplay.RIGHT);
            setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        }

        @Override
        protected void updateItem(@Nullable Entry entry, boolean empty) {
            super.updateItem(entry, empty);
            pseudoClassStateChanged(PseudoClass.getPseudoClass("heading"), entry != null && entry.isHeading());
            setText(entry == null ? null : entry.isHeading() ? entry.title().toUpperCase(Locale.ROOT) : entry.title());
            setGraphic(context.problems().getValue().stream()
                    .filter(problem -> Entry.at(problem.pointer()).equals(entry))
                    .min(Comparator.comparing(Problem::severity))
                    .map(problem -> Controls.severity(problem.isError()))
                    .orElse(null));
        }
    }
}
