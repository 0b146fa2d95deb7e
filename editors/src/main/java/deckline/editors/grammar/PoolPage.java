package deckline.editors.grammar;

import deckline.content.grammar.Grammar;
import deckline.content.json.BadInputException;
import deckline.content.json.Pointers;
import deckline.content.json.Records;
import deckline.content.json.Spelling;
import deckline.editors.kit.EditorContext;
import deckline.editors.kit.look.Controls;
import deckline.exporters.grammar.AnalysisText;
import deckline.exporters.grammar.WordLists;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TextField;
import javafx.scene.control.cell.TextFieldListCell;
import javafx.scene.input.Clipboard;
import javafx.scene.layout.Priority;
import javafx.util.converter.DefaultStringConverter;
import org.jspecify.annotations.Nullable;

/** A pool's words. */
final class PoolPage extends Page {
    private final ListView<String> words = Controls.styled(new ListView<>(), "words");
    private final Label summary = advice("");
    private final UsesList uses;

    PoolPage(EditorContext<Grammar> context, Entry entry, Consumer<Entry> select) {
        super(context, entry);
        uses = new UsesList(context, entry.name());
        words.setId("words");
        words.setAccessibleText("Words");
        words.setEditable(true);
        words.setPrefHeight(160);
        words.setMinHeight(160);
        words.setPlaceholder(advice("No words yet. Type or paste some above."));
        words.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        words.setCellFactory(list -> new WordCell());
        words.setOnEditCommit(
                event -> change(event.getIndex(), event.getNewValue().strip()));
        Controls.explain(words, "Enter edits a word, and Delete removes the selected ones.");
        setVgrow(words, Priority.ALWAYS);
        getChildren().addAll(new NameField(context, entry, select), notes(), adder(), words, summary, uses);
    }

    /** Adds a typed or pasted column or row, and returns whether it could be read. */
    boolean add(String text) {
        try {
            add(WordLists.words("the text", text));
            return true;
        } catch (BadInputException refusal) {
            context.bench().say("Cannot add the words: " + refusal.getMessage());
            return false;
        }
    }

    void add(List<String> more) {
        if (!more.isEmpty()) {
            edit(more.size() == 1 ? "Add word" : "Add words", list -> list.addAll(more));
            words.scrollTo(words.getItems().size() - 1);
        }
    }

    /** The selected words, if the list has the keyboard. */
    List<String> selectedWords() {
        return hasKeyboard(words) ? List.copyOf(words.getSelectionModel().getSelectedItems()) : List.of();
    }

    @Override
    void refresh() {
        List<String> now = context.get().pools().getOrDefault(entry.name(), List.of());
        if (!now.equals(words.getItems())) {
            int selected = words.getSelectionModel().getSelectedIndex();
            words.getItems().setAll(now);
            words.getSelectionModel().clearAndSelect(Math.min(selected, now.size() - 1));
        } else if (words.getEditingIndex() < 0) {
            words.refresh();
        }
        summary.setText(
                now.isEmpty()
                        ? ""
                        : Spelling.count(now.size(), "word") + ", each chosen " + AnalysisText.percent(1.0 / now.size())
                                + " of the time");
        showProblems(pointer -> true);
        uses.refresh();
    }

    @Override
    void reveal(String pointer) {
        List<String> steps = Pointers.steps(pointer);
        if (steps.size() > 2) {
            int index = Integer.parseInt(steps.get(2));
            words.getSelectionModel().clearAndSelect(index);
            words.scrollTo(index);
            words.requestFocus();
        }
    }

    @Override
    boolean deleteSelection() {
        List<Integer> doomed = new ArrayList<>(words.getSelectionModel().getSelectedIndices());
        doomed.sort(Comparator.reverseOrder());
        if (hasKeyboard(words) && !doomed.isEmpty()) {
            edit("Delete words", list -> doomed.forEach(index -> list.remove(index.intValue())));
        }
        return hasKeyboard(words);
    }

    @Override
    boolean selectAll() {
        if (hasKeyboard(words)) {
            words.getSelectionModel().selectAll();
        }
        return hasKeyboard(words);
    }

    private TextField adder() {
        TextField field = new TextField() {
            // A text field would run a pasted column together on one line.
            @Override
            public void paste() {
                String text = Clipboard.getSystemClipboard().getString();
                if (text != null
                        && text.strip().lines().count()
                                        + text.chars().filter(c -> c == '\t').count()
                                > 1) {
                    add(text);
                } else {
                    super.paste();
                }
            }
        };
        field.setId("add-words");
        field.setAccessibleText("Add words");
        field.setPromptText("Add words: type a, b, c or paste a column");
        field.setOnAction(event -> {
            if (add(field.getText())) {
                field.clear();
            }
        });
        return field;
    }

    private void change(int index, String word) {
        context.edit(
                "Change word",
                grammar -> Records.with(grammar, entry.pointer() + "/" + index, word.isEmpty() ? null : word));
        words.requestFocus();
    }

    private void edit(String label, Consumer<List<String>> change) {
        context.edit(label, grammar -> {
            List<String> list = new ArrayList<>(grammar.pools().getOrDefault(entry.name(), List.of()));
            change.accept(list);
            return Records.with(grammar, entry.pointer(), list);
        });
    }

    private final class WordCell extends TextFieldListCell<String> {
        WordCell() {
            super(new DefaultStringConverter());
            setContentDisplay(ContentDisplay.RIGHT);
        }

        @Override
        public void updateItem(@Nullable String word, boolean empty) {
            super.updateItem(word, empty);
            if (!empty && !isEditing()) {
                setGraphic(context.problemUnder(entry.pointer() + "/" + getIndex())
                        .map(problem -> Controls.severity(problem.isError()))
                        .orElse(null));
            }
        }
    }
}
