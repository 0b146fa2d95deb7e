package deckline.editors.grammar;

import deckline.content.grammar.Grammar;
import deckline.content.grammar.Symbols;
import deckline.editors.kit.EditorContext;
import deckline.editors.kit.look.Controls;
import deckline.engine.form.Keywords;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;

/** An entry's name. A rename waits for Enter, since a half-typed name could capture another symbol's references. */
final class NameField extends VBox {
    private final EditorContext<Grammar> context;
    private final Entry entry;
    private final Consumer<Entry> select;
    private final TextField input;

    NameField(EditorContext<Grammar> context, Entry entry, Consumer<Entry> select) {
        super(3);
        this.context = context;
        this.entry = entry;
        this.select = select;
        input = Controls.styled(new TextField(entry.name()), "entry-name");
        input.setId("entry-name");
        input.setAccessibleText("Name");
        Controls.explain(input, "Type a new name and press Enter. Every reference follows.");
        input.setOnAction(event -> rename());
        input.focusedProperty().addListener((focus, before, focused) -> {
            if (!focused) {
                // Not during the change of focus, which may itself be replacing this page.
                Platform.runLater(this::rename);
            }
        });
        input.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                input.setText(entry.name());
                getChildren().setAll(input);
            }
        });
        getChildren().add(input);
    }

    private void rename() {
        String name = Keywords.bare(input.getText().strip());
        Grammar grammar = context.get();
        getChildren().retainAll(input);
        if (name.equals(entry.name()) || !entry.section().names(grammar).contains(entry.name())) {
            return;
        }
        boolean moment = entry.section() == Entry.Section.MOMENTS;
        Optional<String> refusal = moment ? Symbols.momentRefusal(grammar, name) : Symbols.refusal(grammar, name);
        if (refusal.isPresent()) {
            getChildren().add(Page.note(refusal.get(), true));
            return;
        }
        boolean showing = getScene() != null;
        context.edit(
                "Rename " + entry.name(),
                now -> moment
                        ? Symbols.momentRenamed(now, entry.name(), name)
                        : Symbols.renamed(now, entry.name(), name));
        if (showing) {
            select.accept(new Entry(entry.section(), name));
        }
    }
}
