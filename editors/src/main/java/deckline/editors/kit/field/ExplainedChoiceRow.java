package deckline.editors.kit.field;

import deckline.editors.kit.look.Controls;
import deckline.editors.kit.look.Views;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A choice whose options each say what they mean, in the list and then beneath the field. */
final class ExplainedChoiceRow<V> extends ChoiceRow<V> {
    private static final double HELP_WIDTH = 340;

    private final Label meaning = Controls.paragraph("", "muted", "small", "meaning");

    ExplainedChoiceRow(
            String label,
            Binding binding,
            Supplier<List<V>> options,
            Function<V, String> name,
            Function<V, String> help) {
        super(label, binding, options, name);
        Function<Option, String> helpOf = option -> options.get().stream()
                .filter(each -> each.equals(option.value()))
                .findFirst()
                .map(help)
                .orElse("");
        box.setVisibleRowCount(8);
        box.setCellFactory(list -> new OptionCell(helpOf));
        box.valueProperty().subscribe(option -> meaning.setText(option == null ? "" : helpOf.apply(option)));
        getChildren().add(Views.shownWhile(meaning, meaning.textProperty().isNotEmpty()));
    }

    private static final class OptionCell extends ListCell<Option> {
        private final Function<Option, String> help;
        private final Label name = new Label();
        private final Label meaning = Views.fixWidth(Controls.paragraph("", "muted", "small"), HELP_WIDTH);
        private final VBox both = new VBox(1, name, meaning);

        OptionCell(Function<Option, String> help) {
            this.help = help;
            setStyle("-fx-cell-size: -1; -fx-padding: 4 8;");
        }

        @Override
        protected void updateItem(@Nullable Option option, boolean empty) {
            super.updateItem(option, empty);
            name.setText(option == null ? "" : option.text());
            meaning.setText(option == null ? "" : help.apply(option));
            setAccessibleText(name.getText() + ". " + meaning.getText());
            setGraphic(option == null ? null : both);
        }
    }
}
