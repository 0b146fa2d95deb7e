package deckline.editors.grammar;

import deckline.content.grammar.Grammar;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.look.Controls;
import deckline.editors.kit.look.Views;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** What the middle of the editor shows for one entry. */
abstract class Page extends VBox {
    final EditorContext<Grammar> context;
    final Entry entry;
    private final VBox notes = new VBox(4);

    Page(EditorContext<Grammar> context, Entry entry) {
        this.context = context;
        this.entry = entry;
        getStyleClass().add("page");
    }

    /** Follows a change of the grammar, its problems or the chosen beat. */
    abstract void refresh();

    /** Where the writer starts on a new entry. */
    Optional<Node> firstStop() {
        return Stream.of("#add-words", ".phrase", "#field-lines", ".button")
                .map(this::lookup)
                .filter(Objects::nonNull)
                .findFirst();
    }

    /** Brings what is at a pointer into view. */
    void reveal(String pointer) {}

    /** Whether the page had the keyboard on a selection of its own, and deleted that. */
    boolean deleteSelection() {
        return false;
    }

    /** Whether the page had the keyboard on a list of its own, and selected all of that. */
    boolean selectAll() {
        return false;
    }

    final boolean hasKeyboard(Node node) {
        return getScene() != null && node.equals(getScene().getFocusOwner());
    }

    /** Where {@link #showProblems} puts them. */
    final Node notes() {
        notes.managedProperty().bind(Bindings.isNotEmpty(notes.getChildren()));
        return notes;
    }

    final void showProblems(Predicate<String> pointers) {
        notes.getChildren()
                .setAll(context.problems().getValue().stream()
                        .filter(problem ->
                                Entry.at(problem.pointer()).equals(entry) && pointers.test(problem.pointer()))
                        .limit(4)
                        .map(problem -> note(problem.message(), problem.isError()))
                        .toList());
    }

    static Label note(String message, boolean error) {
        return Controls.styled(Views.notice(message, error), "remark");
    }

    static Label advice(String text) {
        return Controls.paragraph(text, "muted", "small");
    }

    /** A button that keeps its words, for a name that may hold an underscore. */
    static Hyperlink link(String text, Runnable body) {
        Hyperlink link = new Hyperlink(text);
        link.setMnemonicParsing(false);
        link.setOnAction(event -> body.run());
        return link;
    }
}
