package deckline.editors.grammar;

import deckline.content.grammar.Grammar;
import deckline.content.grammar.Moment;
import deckline.content.json.Spelling;
import deckline.editors.kit.bench.FileDialogs;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.look.Action;
import deckline.exporters.grammar.BlockText;
import deckline.exporters.grammar.Reading;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import javafx.scene.control.Alert;
import javafx.scene.control.TextArea;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import org.kordamp.ikonli.feather.Feather;

/** The grammar in and out of the specs' Lisp block form, by clipboard and by file. */
final class BlockExchange {
    private final EditorContext<Grammar> context;

    BlockExchange(EditorContext<Grammar> context) {
        this.context = context;
    }

    List<Action> actions() {
        return List.of(
                Action.of("Copy as Lisp block", this::copy).icon(Feather.COPY),
                Action.of("Export Lisp block…", this::export).icon(Feather.UPLOAD));
    }

    /** Adds to the grammar: words and alternatives join those of the same name. What was left out is listed. */
    void paste(String text) {
        Reading reading = BlockText.read("clipboard", context.get().name(), text);
        Grammar pasted = reading.grammar();
        context.edit("Paste Lisp block", grammar -> {
            Map<String, Moment> moments = new LinkedHashMap<>(grammar.moments());
            moments.putAll(pasted.moments());
            UnaryOperator<String> asWritten = UnaryOperator.identity();
            return Grammar.of(grammar.name(), grammar.block(asWritten).merge(pasted.block(asWritten)), moments);
        });
        context.bench()
                .say("Pasted " + Spelling.count(pasted.pools().size(), "pool") + " and "
                        + Spelling.count(pasted.productions().size(), "production"));
        if (!reading.notes().isEmpty()) {
            TextArea list = new TextArea(String.join("\n", reading.notes()));
            list.setEditable(false);
            list.setAccessibleText("What was left out");
            Alert alert = new Alert(Alert.AlertType.INFORMATION);
            alert.initOwner(context.bench().window());
            alert.setTitle("Paste Lisp block");
            alert.setHeaderText("Some of the text could not be carried over");
            alert.getDialogPane().setContent(list);
            alert.show();
        }
    }

    private void copy() {
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, BlockText.write(context.get())));
        context.bench().say("Copied the grammar as a Lisp block");
    }

    private void export() {
        byte[] text = BlockText.write(context.get()).getBytes(StandardCharsets.UTF_8);
        FileDialogs.save(context.bench(), "Lisp block", context.ref().id() + ".lsp", progress -> text);
    }
}
