package deckline.editors.kit.field;

import deckline.content.asset.Problem;
import deckline.content.json.BadInputException;
import deckline.content.json.Pointers;
import deckline.editors.kit.look.Controls;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A label and a control that follow one value, with a line beneath for its problem. */
public abstract class FieldRow extends VBox {
    /** Marks the text fields whose undo is the project's. */
    public static final String BOUND = "bound";

    private static final PseudoClass INVALID = PseudoClass.getPseudoClass("invalid");

    private final Binding binding;
    private final Control control;
    private final Label caption;
    private final HBox line;
    private Optional<Problem> problem = Optional.empty();
    private @Nullable String refusal;
    private String noteShown = "";
    private String unset = "";

    FieldRow(String label, Control control, Binding binding) {
        this.binding = binding;
        this.control = control;
        caption = Controls.paragraph(label);
        caption.setLabelFor(control);
        caption.setMinWidth(Fields.LABEL_WIDTH);
        caption.setPrefWidth(Fields.LABEL_WIDTH);
        control.setAccessibleText(label);
        control.setMaxWidth(Double.MAX_VALUE);
        control.setMinWidth(40);
        control.setPrefWidth(40);
        control.getStyleClass().add(BOUND);
        HBox.setHgrow(control, Priority.ALWAYS);
        line = Controls.styled(Controls.row(caption, control), "field-row");
        getChildren().add(line);
        getStyleClass().add("field");
    }

    public final Control control() {
        return control;
    }

    /** Sets the tooltip. A stored field starts with its {@code @Help} text. */
    public final FieldRow help(String text) {
        if (!text.isEmpty()) {
            Controls.explain(line, text);
            control.setAccessibleHelp(text);
        }
        return this;
    }

    /** Lets the value be left unset, and says what that means, as in "6 (cart's)". */
    public final FieldRow unset(String meaning) {
        unset = meaning;
        return this;
    }

    /** Puts the label above the control, which then has the whole width. */
    public final FieldRow stacked() {
        if (line.getChildren().remove(caption)) {
            caption.setPrefWidth(USE_COMPUTED_SIZE);
            getChildren().add(0, Controls.styled(caption, "muted"));
            setSpacing(3);
        }
        return this;
    }

    /** Puts a small control after this one. */
    public final FieldRow beside(Node extra) {
        line.getChildren().add(extra);
        return this;
    }

    /** For a field whose place says what it is. Screen readers still get the label. */
    public final FieldRow withoutLabel() {
        line.getChildren().remove(caption);
        getChildren().remove(caption);
        return this;
    }

    /** Shows the value, which is null when it is unset or mixed, with the prompt for an empty control. */
    abstract void show(@Nullable Object value, String prompt);

    final boolean mayBeUnset() {
        return !unset.isEmpty();
    }

    final String unsetMeaning() {
        return unset;
    }

    final List<?> values() {
        return binding.values().get();
    }

    final void change(@Nullable Object value, Object gesture) {
        binding.change().to(value, gesture);
    }

    final boolean mixed() {
        return values().stream().distinct().count() > 1;
    }

    final void refresh(List<Problem> problems) {
        problem = problems.stream().filter(each -> covers(each.pointer())).min(Comparator.comparing(Problem::severity));
        refresh();
    }

    final void refresh() {
        List<?> values = values();
        boolean mixed = values.stream().distinct().count() > 1;
        show(mixed || values.isEmpty() ? null : values.get(0), mixed ? "Mixed" : unset);
        showNote();
    }

    /** Each choice is an undo step. */
    final void commit(@Nullable Object value) {
        try {
            refusal = null;
            change(value, new Object());
        } catch (IllegalArgumentException | BadInputException refused) {
            refusal = refused.getMessage();
        }
        showNote();
    }

    final void refuse(@Nullable String reason) {
        refusal = reason;
        showNote();
    }

    private void showNote() {
        String note = refusal != null ? refusal : problem.map(Problem::message).orElse("");
        boolean error = refusal != null || problem.filter(Problem::isError).isPresent();
        control.pseudoClassStateChanged(INVALID, error);
        if (!note.equals(noteShown)) {
            noteShown = note;
            getChildren().removeIf(child -> child.getStyleClass().contains("note"));
            if (!note.isEmpty()) {
                Label label = Controls.paragraph(note, "note", error ? "error" : "warning");
                label.setGraphic(Controls.severity(error));
                getChildren().add(label);
            }
        }
    }

    final boolean covers(String pointer) {
        return binding.pointers().stream().anyMatch(own -> Pointers.contains(own, pointer));
    }

    final void focus() {
        control.requestFocus();
        for (Node above = getParent(); above != null; above = above.getParent()) {
            if (above instanceof ScrollPane scroll) {
                Node content = scroll.getContent();
                double top = content.sceneToLocal(localToScene(0, 0)).getY();
                double slack = content.getLayoutBounds().getHeight() - scroll.getHeight();
                scroll.setVvalue(slack <= 0 ? 0 : Math.max(0, Math.min(1, (top - scroll.getHeight() / 2) / slack)));
                return;
            }
        }
    }
}
