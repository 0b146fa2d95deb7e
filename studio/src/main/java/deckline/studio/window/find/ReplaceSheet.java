package deckline.studio.window.find;

import deckline.content.asset.Project;
import deckline.content.json.Spelling;
import deckline.content.search.Excerpts;
import deckline.content.search.Places;
import deckline.content.search.Replacement;
import deckline.editors.kit.bench.Workbench;
import deckline.editors.kit.job.Job;
import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Controls;
import deckline.studio.window.frame.Sheet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.geometry.Insets;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Replaces words across the project. Each change is shown first, and can be left out. */
final class ReplaceSheet {
    private final Workbench bench;
    private final Job searching;
    private final TextField find = field("Find");
    private final TextField with = field("Replace with");
    private final CheckBox matchCase = new CheckBox("Match capitals");
    private final CheckBox wholeWords = new CheckBox("Whole words");
    private final CheckBox code = new CheckBox("Keywords and code too");
    private final ListView<Replacement> list = Controls.styled(new ListView<>(), "boxed", "wide");
    private final Label summary = Controls.paragraph("", "muted");
    private final BooleanProperty ready = new SimpleBooleanProperty();

    /** Those that the designer has unticked, by asset and pointer, so that they stay so as the replacement is typed. */
    private final Set<List<Object>> spared = new HashSet<>();

    private Project searched = Project.empty();
    private int hidden;

    ReplaceSheet(Workbench bench) {
        this.bench = bench;
        searching = bench.background().job("Searching");
        list.setId("replace-list");
        list.setAccessibleText("What would be replaced");
        list.setPrefHeight(340);
        list.setPlaceholder(Controls.label("Nothing would change.", "muted"));
        list.setCellFactory(view -> new Line());
        list.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            Replacement chosen = list.getSelectionModel().getSelectedItem();
            if (event.getCode() == KeyCode.SPACE && chosen != null) {
                toggle(chosen);
                list.refresh();
                event.consume();
            }
        });
        VBox.setVgrow(list, Priority.ALWAYS);
        code.setId("replace-code");
        summary.setId("replace-summary");
        Stream.of(
                        find.textProperty(),
                        with.textProperty(),
                        matchCase.selectedProperty(),
                        wholeWords.selectedProperty(),
                        code.selectedProperty())
                .forEach(input -> input.addListener((value, before, now) -> search()));
    }

    void show() {
        HBox options = Controls.row(matchCase, wholeWords, code);
        options.setSpacing(18);
        new Sheet(
                        bench.window(),
                        "Replace in the project",
                        Controls.row(
                                Controls.label("Find", "muted"), find, Controls.label("Replace with", "muted"), with),
                        options,
                        list,
                        summary)
                .main(Action.of("Replace", this::replace).when(ready))
                .show("Cancel");
        count();
        find.requestFocus();
    }

    private static TextField field(String name) {
        TextField field = new TextField();
        field.setId(name.equals("Find") ? "replace-find" : "replace-with");
        field.setAccessibleText(name);
        HBox.setHgrow(field, Priority.ALWAYS);
        return field;
    }

    private void search() {
        Project project = bench.project().getValue();
        Replacement.Query query =
                new Replacement.Query(find.getText(), with.getText(), matchCase.isSelected(), wholeWords.isSelected());
        ready.set(false);
        searching.start(progress -> Replacement.preview(project, query), found -> {
            searched = project;
            list.getItems()
                    .setAll(found.stream()
                            .filter(each -> each.wording() || code.isSelected())
                            .toList());
            hidden = found.size() - list.getItems().size();
            count();
        });
    }

    private static List<Object> key(Replacement each) {
        return List.of(each.asset(), each.pointer());
    }

    private void toggle(Replacement each) {
        if (!spared.remove(key(each))) {
            spared.add(key(each));
        }
        count();
    }

    private List<Replacement> ticked() {
        return list.getItems().stream()
                .filter(each -> !spared.contains(key(each)))
                .toList();
    }

    private static String extent(List<Replacement> some) {
        return Spelling.count(some.size(), "text") + " in "
                + Spelling.count(
                        some.stream().map(Replacement::asset).distinct().count(), "asset");
    }

    private void count() {
        List<Replacement> ticked = ticked();
        ready.set(!ticked.isEmpty() && !searching.running().get());
        summary.setText((ticked.isEmpty()
                        ? "Type what to find. Untick any change that you do not want."
                        : extent(ticked) + " will change, as one step that Undo takes back.")
                + (hidden == 0
                        ? ""
                        : " " + hidden + " more " + (hidden == 1 ? "is" : "are") + " in keywords or code."));
    }

    private void replace() {
        List<Replacement> ticked = ticked();
        bench.edit("Replace " + Spelling.quote(find.getText()), null, project -> Replacement.apply(project, ticked));
        bench.say("Changed " + extent(ticked) + ". Undo takes it all back.");
    }

    private final class Line extends ListCell<Replacement> {
        Line() {
            setPrefWidth(0);
        }

        @Override
        protected void updateItem(@Nullable Replacement each, boolean empty) {
            super.updateItem(each, empty);
            if (each == null || empty) {
                setGraphic(null);
                return;
            }
            String place = Places.of(searched, each.asset(), each.pointer());
            Excerpts.Difference change =
                    Excerpts.between(each.before().strip(), each.after().strip());
            CheckBox tick = new CheckBox();
            tick.setSelected(!spared.contains(key(each)));
            tick.setFocusTraversable(false);
            tick.setOnAction(event -> toggle(each));
            HBox words = new HBox(
                    Controls.label(change.head()),
                    Controls.label(change.removed(), "removed-words"),
                    Controls.label(change.added(), "added-words"),
                    Controls.label(change.tail()));
            HBox row = Controls.row(tick, new VBox(Controls.label(place, "muted", "small"), words));
            row.setPadding(new Insets(3, 0, 3, 0));
            setAccessibleText(place + ": " + change.before() + " becomes " + change.after());
            setGraphic(row);
        }
    }
}
