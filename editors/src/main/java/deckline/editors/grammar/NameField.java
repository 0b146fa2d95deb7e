package deckline.editors.grammar;

import deckline.content.grammar.Grammar;
import deckline.content.grammar.Symbols;
import deckline.content.history.Renames;
import deckline.content.json.BadInputException;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.field.Binding;
import deckline.editors.kit.field.Fields;
import deckline.editors.kit.look.Controls;
import deckline.engine.form.Keywords;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/** An entry's name. A rename waits until it is finished, since half a name could capture another symbol's references. */
final class NameField extends VBox {
    static final String ID = "entry-name";

    private final EditorContext<Grammar> context;
    private final Entry entry;
    private final Consumer<Entry> select;

    NameField(EditorContext<Grammar> context, Entry entry, Consumer<Entry> select) {
        this.context = context;
        this.entry = entry;
        this.select = select;
        Fields fields = context.fields("");
        TextField input = Controls.styled(new TextField(), ID);
        Binding name =
                new Binding(List.of(), () -> List.of(entry.name()), (typed, gesture) -> rename(String.valueOf(typed)));
        fields.typed("Name", input, name, text -> Keywords.bare(text.strip()))
                .whenFinished()
                .withoutLabel()
                .help("Type a new name. Every reference follows.");
        input.setId(ID);
        getChildren().add(fields);
    }

    private void rename(String name) {
        Grammar grammar = context.get();
        if (name.equals(entry.name()) || !entry.section().names(grammar).contains(entry.name())) {
            return;
        }
        boolean moment = entry.section() == Entry.Section.MOMENTS;
        (moment ? Symbols.momentRefusal(grammar, name) : Symbols.refusal(grammar, name)).ifPresent(reason -> {
            throw new BadInputException(reason);
        });
        boolean showing = getScene() != null;
        String old = entry.name();
        String id = context.ref().id();
        context.bench().edit("Rename " + old, null, project -> {
            Grammar now = project.get(Grammar.class, id);
            return moment
                    ? project.with(id, Symbols.momentRenamed(now, old, name))
                    : Renames.followSymbol(project.with(id, Symbols.renamed(now, old, name)), id, old, name);
        });
        if (showing) {
            select.accept(new Entry(entry.section(), name));
        }
    }
}
