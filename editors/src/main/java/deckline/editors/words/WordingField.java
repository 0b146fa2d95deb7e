package deckline.editors.words;

import deckline.content.asset.Problem;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.field.Binding;
import deckline.editors.kit.field.FieldRow;
import deckline.editors.kit.field.Fields;
import deckline.editors.kit.look.Controls;
import deckline.exporters.words.CartText;
import deckline.linker.words.Phrase;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextInputControl;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Where the selected text is typed, with how much of its room it takes and what is wrong with it. */
final class WordingField extends VBox {
    final CartText text;

    private final EditorContext<Cart> context;
    private final TextInputControl input;
    private final Label gauge = Controls.paragraph("", "muted");
    private final VBox notes = new VBox(2);

    WordingField(EditorContext<Cart> context, CartText text) {
        super(4);
        this.context = context;
        this.text = text;
        Binding binding = new Binding(
                List.of(), () -> List.of(text.wording(context.bench().project().getValue())), this::reword);
        Fields fields = context.fields("");
        FieldRow row =
                hasParagraphs() ? fields.lines("Wording", binding, typed -> typed) : fields.text("Wording", binding);
        row.getChildren().removeIf(Label.class::isInstance);
        input = (TextInputControl) row.withoutLabel().control();
        if (input instanceof TextArea area) {
            area.setPrefRowCount(3);
        }
        gauge.setId("words-gauge");
        getChildren().addAll(fields, gauge, notes);
    }

    private boolean hasParagraphs() {
        List<Phrase> phrases = text.phrases("");
        return phrases.isEmpty()
                ? text.source().length() > 60 || text.source().contains("\n")
                : phrases.stream().anyMatch(phrase -> phrase.space().lines() > 1);
    }

    private void reword(@Nullable Object wording, Object gesture) {
        context.bench()
                .edit(
                        "Reword " + text.key(),
                        gesture,
                        project -> project.with(text.asset(), text.reworded(project, String.valueOf(wording))));
    }

    void focus() {
        input.requestFocus();
        input.selectAll();
    }

    void refresh(Project project, List<Problem> problems) {
        String wording = text.wording(project);
        String room = text.tightest(wording)
                .map(known -> known.taken() + " of " + known.space().room() + " "
                        + known.space().unit() + ". ")
                .orElse("");
        boolean differs = text instanceof CartText.OfGame && !wording.equals(text.source());
        gauge.setText((room + text.note() + (differs ? "\nThe game's wording: " + text.source() : "")).strip());
        notes.getChildren()
                .setAll(problems.stream()
                        .map(problem -> {
                            Label note = Controls.paragraph(
                                    problem.message(), "note", problem.isError() ? "error" : "warning");
                            note.setGraphic(Controls.severity(problem.isError()));
                            return note;
                        })
                        .toList());
    }
}
