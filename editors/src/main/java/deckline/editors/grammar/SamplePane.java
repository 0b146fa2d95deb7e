package deckline.editors.grammar;

import deckline.editors.kit.field.Fields;
import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Controls;
import deckline.editors.kit.look.Labels;
import deckline.editors.kit.look.Views;
import deckline.engine.cipher.Beat;
import deckline.engine.cipher.Derivation;
import deckline.engine.cipher.Mode;
import deckline.engine.cipher.Outline;
import deckline.engine.cipher.Utterance;
import deckline.engine.form.Keywords;
import deckline.exporters.grammar.AnalysisText;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.collections.ListChangeListener;
import javafx.css.PseudoClass;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TreeCell;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Forty ticks of the grammar as it stands, and the derivation of the one that is selected. */
final class SamplePane extends VBox {
    private final ListView<Preview.Tick> lines = Controls.styled(new ListView<>(), "sample-lines");
    private final TreeView<Derivation> tree = new TreeView<>();
    private final Label outcome = Page.advice("");

    /** @param open shows the symbol with a name */
    SamplePane(Preview preview, Action reroll, Consumer<String> open) {
        getStyleClass().add("sample");
        lines.setId("sample");
        lines.setAccessibleText("Live sample");
        lines.setCellFactory(list -> new TickCell());
        lines.getSelectionModel().selectedItemProperty().addListener((item, before, tick) -> derive(tick));
        preview.ticks().addListener((ListChangeListener<Preview.Tick>) change -> {
            int selected = lines.getSelectionModel().getSelectedIndex();
            lines.getItems().setAll(preview.ticks());
            lines.getSelectionModel().select(selected);
        });
        tree.setId("derivation");
        tree.setAccessibleText("Derivation");
        tree.setPrefHeight(176);
        tree.setMinHeight(120);
        tree.setCellFactory(view -> new StepCell());
        Views.shownWhile(tree, tree.rootProperty().isNotNull());
        Controls.explain(
                tree, "Each symbol, with the chance of the choice that it made. Double-click or Enter opens it.");
        Views.onActivate(tree, () -> {
            TreeItem<Derivation> item = tree.getSelectionModel().getSelectedItem();
            if (item != null && item.getValue() instanceof Derivation.Step step) {
                item.setExpanded(true);
                open.accept(step.symbol());
            }
        });
        outcome.setMinHeight(USE_COMPUTED_SIZE);
        outcome.setMaxHeight(80);
        lines.setPrefHeight(100);
        setVgrow(lines, Priority.ALWAYS);
        HBox title = Controls.row(Controls.heading("Live sample"), Controls.spacer(), reroll.iconButton());
        VBox choices = Controls.styled(new VBox(4, title, beats(preview), modes(preview)), "inset");
        getChildren().addAll(choices, lines, Controls.styled(new VBox(outcome), "inset", "ruled"), tree);
        derive(null);
    }

    /** Why a tick came to what it did. */
    static String explain(Utterance utterance) {
        String mode = Fields.words(utterance.mode());
        return switch (utterance.outcome()) {
            case SAID -> mode + ": said.";
            case CLIPPED -> mode + ": clipped from " + utterance.fragment().length() + " characters.";
            case AUTHORED -> "An authored line.";
            case RESTED -> "The voice chose silence.";
            case REPEATED -> mode + ": silent, as it repeats one of the last five.";
            case MISWORDED ->
                mode
                        + (utterance.fragment().isEmpty()
                                ? ": the line is empty."
                                : ": silent, as it fails three wording checks.");
            case ABANDONED -> mode + ": silent, as a symbol is undefined, or the line passes " + Outline.LIMITS + ".";
        };
    }

    private static ComboBox<Beat> beats(Preview preview) {
        ComboBox<Beat> box = chooser("Beat", List.of(Beat.values()), Fields::words);
        box.valueProperty().bindBidirectional(preview.beat());
        return Controls.explain(box, "The beat for the sample, the shares and the analysis.");
    }

    private static ComboBox<Optional<Mode>> modes(Preview preview) {
        List<Optional<Mode>> options = new ArrayList<>(List.of(Optional.<Mode>empty()));
        Mode.SPOKEN.forEach(mode -> options.add(Optional.of(mode)));
        ComboBox<Optional<Mode>> box = chooser(
                "Mode",
                options,
                mode -> mode.map(only -> Fields.words(only) + " only").orElse("The beat's mix of modes"));
        box.valueProperty().bindBidirectional(preview.mode());
        return box;
    }

    private static <V> ComboBox<V> chooser(String name, List<V> options, Function<V, String> words) {
        ComboBox<V> box = Labels.choice(options, words);
        box.setId("sample-" + name.toLowerCase(Locale.ROOT));
        box.setAccessibleText(name + " of the sample");
        box.setMaxWidth(Double.MAX_VALUE);

        return box;
    }

    private void derive(Preview.@Nullable Tick tick) {
        // The list may be too narrow for the whole line.
        outcome.setText(
                tick == null
                        ? "Select a line to see how it was made."
                        : (tick.utterance().fragment() + "\n" + explain(tick.utterance())).strip());
        tree.setRoot(
                tick == null ? null : tick.derivation().map(SamplePane::branch).orElse(null));
    }

    private static TreeItem<Derivation> branch(Derivation derivation) {
        TreeItem<Derivation> item = new TreeItem<>(derivation);
        if (derivation instanceof Derivation.Step step) {
            step.parts().forEach(part -> item.getChildren().add(branch(part)));
        }
        item.setExpanded(true);
        return item;
    }

    private static final class TickCell extends ListCell<Preview.Tick> {
        TickCell() {
            setPrefWidth(0);
        }

        @Override
        protected void updateItem(Preview.@Nullable Tick tick, boolean empty) {
            super.updateItem(tick, empty);
            Utterance said = tick == null ? null : tick.utterance();
            pseudoClassStateChanged(PseudoClass.getPseudoClass("silent"), said != null && said.isSilent());
            setGraphic(
                    said != null && said.outcome() == Utterance.Outcome.CLIPPED
                            ? Controls.icon(Feather.SCISSORS, "warning")
                            : null);
            setText(said == null ? null : text(said));
        }

        private static String text(Utterance said) {
            return switch (said.outcome()) {
                case SAID, CLIPPED, AUTHORED -> said.text();
                case RESTED -> "(silent)";
                case REPEATED -> "(repeat) " + said.fragment();
                case MISWORDED -> said.fragment().isEmpty() ? "(empty)" : "(wording) " + said.fragment();
                case ABANDONED -> "(no " + Keywords.of(said.mode()) + " line)";
            };
        }
    }

    private static final class StepCell extends TreeCell<Derivation> {
        StepCell() {
            setPrefWidth(0);
        }

        @Override
        protected void updateItem(@Nullable Derivation part, boolean empty) {
            super.updateItem(part, empty);
            pseudoClassStateChanged(PseudoClass.getPseudoClass("symbol"), part instanceof Derivation.Step);
            if (part instanceof Derivation.Step step) {
                setText(step.symbol() + "  " + AnalysisText.percent(step.share()));
            } else {
                setText(part == null ? null : "“" + part.text() + "”");
            }
        }
    }
}
