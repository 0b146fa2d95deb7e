package deckline.editors.grammar;

import deckline.content.grammar.Grammar;
import deckline.content.json.BadInputException;
import deckline.content.json.Pointers;
import deckline.content.json.Records;
import deckline.content.json.Spelling;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.field.Binding;
import deckline.editors.kit.field.Fields;
import deckline.editors.kit.look.Controls;
import deckline.exporters.grammar.AnalysisText;
import deckline.exporters.grammar.WordLines;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TextField;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Priority;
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
        Controls.explain(words, "Enter edits a word, and Delete removes the selected ones.");
        setVgrow(words, Priority.ALWAYS);
        getChildren().addAll(new NameField(context, entry, select), notes(), adder(), words, summary, uses);
    }

    /** Adds a typed or pasted column or row. */
    void add(String text) {
        add(WordLines.words("the text", text));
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

    private Fields adder() {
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
        Fields fields = context.fields("");
        fields.adder("Add words", field, "Add words: type a, b, c or paste a column", this::add);
        field.setId("add-words");
        return fields;
    }

    /** An emptied word is removed. */
    private Binding word(int index, String was) {
        String pointer = entry.pointer() + "/" + index;
        return new Binding(List.of(), () -> List.of(was), (typed, gesture) -> {
            if (!was.equals(Records.get(context.get(), pointer))) {
                throw new BadInputException(Spelling.quote(was) + " is no longer there");
            }
            context.edit("Change word", grammar -> Records.with(grammar, pointer, typed));
        });
    }

    private void edit(String label, Consumer<List<String>> change) {
        context.edit(label, grammar -> {
            List<String> list = new ArrayList<>(grammar.pools().getOrDefault(entry.name(), List.of()));
            change.accept(list);
            return Records.with(grammar, entry.pointer(), list);
        });
    }

    private final class WordCell extends ListCell<String> {
        WordCell() {
            setMnemonicParsing(false);
            setContentDisplay(ContentDisplay.RIGHT);
        }

        @Override
        public void startEdit() {
            boolean editing = isEditing();
            super.startEdit();
            if (editing || !isEditing()) {
                return;
            }
            Fields fields = Controls.styled(context.fields(""), "bare");
            TextField input = new TextField();
            fields.typed("Word", input, word(getIndex(), getItem()), String::strip)
                    .whenFinished()
                    .unset("Nothing: the word is removed");
            input.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
                if (event.getCode() == KeyCode.ENTER || event.getCode() == KeyCode.ESCAPE) {
                    event.consume();
                    words.edit(-1);
                    words.requestFocus();
                }
            });
            fields.setPrefWidth(getWidth() - snappedLeftInset() - snappedRightInset());
            setText(null);
            setGraphic(fields);
            applyCss();
            input.requestFocus();
            input.selectAll();
        }

        @Override
        public void cancelEdit() {
            super.cancelEdit();
            describe();
        }

        @Override
        protected void updateItem(@Nullable String word, boolean empty) {
            super.updateItem(word, empty);
            if (!isEditing()) {
                describe();
            }
        }

        private void describe() {
            setText(getItem());
            setGraphic(context.problemUnder(entry.pointer() + "/" + getIndex())
                    .filter(problem -> !isEmpty())
                    .map(problem -> Controls.severity(problem.isError()))
                    .orElse(null));
        }
    }
}
