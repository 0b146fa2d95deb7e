package deckline.studio.window.project;

import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Controls;
import deckline.studio.window.frame.Sheet;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.Observable;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import javafx.stage.Window;

/** A dialog of labelled controls, which says as they change why it cannot be accepted, or what accepting it will do. */
class Form {
    private final VBox rows = new VBox(6);
    private final List<Observable> answers = new ArrayList<>();

    final void add(String text, Control field) {
        Label label = Controls.label(text, "muted");
        label.setLabelFor(field);
        field.setId("asset-" + text.toLowerCase(Locale.ROOT).replace(' ', '-'));
        field.setAccessibleText(text);
        field.setMaxWidth(Double.MAX_VALUE);
        rows.getChildren().addAll(label, field);
        if (field instanceof TextField typed) {
            answers.add(typed.textProperty());
        } else if (field instanceof ComboBox<?> choice) {
            answers.add(choice.valueProperty());
        }
    }

    final void note(String text) {
        rows.getChildren().add(Controls.paragraph(text, "muted"));
    }

    void ask(Window owner, String title, Supplier<Optional<String>> whyNot, Supplier<String> outcome, Action done) {
        ObservableValue<Optional<String>> refusal =
                Bindings.createObjectBinding(whyNot::get, answers.toArray(Observable[]::new));
        Label verdict = Sheet.verdict(refusal, outcome);
        verdict.setId("asset-verdict");
        rows.getChildren().add(verdict);
        new Sheet(owner, title, rows)
                .main(done.when(refusal.map(Optional::isEmpty)))
                .show("Cancel");
    }
}
