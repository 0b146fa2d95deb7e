package deckline.editors.grammar;

import deckline.content.grammar.Alternative;
import deckline.content.grammar.Grammar;
import deckline.content.grammar.Symbols;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.field.Fields;
import deckline.editors.kit.look.Controls;
import deckline.editors.kit.look.Views;
import deckline.engine.cipher.Block;
import deckline.engine.cipher.Item;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** An alternative's text. At rest its references are chips; while it is typed in, a brace offers the names. */
final class PhraseField extends VBox {
    private static final PseudoClass CHOSEN = PseudoClass.getPseudoClass("chosen");

    private record Chips(String text, List<String> undefined) {}

    private final EditorContext<Grammar> context;
    private final TextField input;
    private final FlowPane chips = Controls.styled(new FlowPane(), "chips");
    private final FlowPane offers = Controls.styled(new FlowPane(), "offers");
    private Optional<Completion> completion = Optional.empty();
    private @Nullable Chips shown;
    private int chosen;

    PhraseField(EditorContext<Grammar> context, String pointer, int number) {
        this.context = context;
        Fields fields = Controls.styled(context.fields("", List.of(pointer)), "bare");
        input = Controls.styled(
                (TextField) fields.text("Alternative " + number, "text").control(), "phrase");
        chips.setMouseTransparent(true);
        chips.setPrefWrapLength(120);
        Views.shownWhile(chips, input.focusedProperty().not());
        offers.setPrefWrapLength(120);
        Views.shownWhile(offers, Bindings.isNotEmpty(offers.getChildren()));
        StackPane box = new StackPane(fields, chips);
        box.setOnMousePressed(event -> input.requestFocus());
        getChildren().addAll(box, offers);
        input.caretPositionProperty().addListener((caret, before, now) -> offer());
        input.textProperty().addListener((text, before, now) -> offer());
        input.focusedProperty().addListener((focus, before, now) -> showOffers(Optional.empty()));
        addEventFilter(KeyEvent.KEY_PRESSED, this::press);
    }

    TextField input() {
        return input;
    }

    ObservableValue<Boolean> completing() {
        return offers.managedProperty();
    }

    void show(Alternative alternative) {
        List<String> undefined = alternative.references().stream()
                .filter(name -> !context.get().defines(name) && !Block.BUILT_INS.contains(name))
                .toList();
        // Every row is told of every keystroke, and new labels are dear to style.
        Chips wanted = new Chips(alternative.text(), undefined);
        if (wanted.equals(shown)) {
            return;
        }
        shown = wanted;
        List<Node> parts = new ArrayList<>();
        for (Item item : alternative.items()) {
            if (item instanceof Item.Ref ref) {
                boolean known = !undefined.contains(ref.name());
                Label chip = Controls.label(ref.name(), "reference", known ? "known" : "unknown");
                chip.setGraphic(known ? null : Controls.severity(true));
                parts.add(chip);
            } else if (item instanceof Item.Text text) {
                // A label a word, so that long text wraps.
                Pattern.compile("(?<= )")
                        .splitAsStream(text.text())
                        .map(Label::new)
                        .forEach(parts::add);
            }
        }
        if (alternative.text().isEmpty()) {
            parts = List.of(Controls.label("(nothing)", "muted"));
        }
        chips.getChildren().setAll(parts);
    }

    private void offer() {
        boolean typing = getScene() != null && input.equals(getScene().getFocusOwner());
        showOffers(
                typing
                        ? Completion.at(input.getText(), input.getCaretPosition(), Symbols.known(context.get()))
                        : Optional.empty());
    }

    private void showOffers(Optional<Completion> next) {
        completion = next;
        offers.getChildren().clear();
        for (String name : next.map(Completion::names).orElse(List.of())) {
            Label offer = Controls.label(name, "reference", "offer");
            offer.setOnMousePressed(event -> {
                event.consume();
                accept(name);
            });
            offers.getChildren().add(offer);
        }
        choose(0);
    }

    private void choose(int index) {
        List<Node> all = offers.getChildren();
        chosen = all.isEmpty() ? 0 : Math.floorMod(index, all.size());
        for (int at = 0; at < all.size(); at++) {
            all.get(at).pseudoClassStateChanged(CHOSEN, at == chosen);
        }
    }

    private void accept(String name) {
        completion.ifPresent(span -> input.replaceText(span.start(), span.end(), "{" + name + "}"));
    }

    private void press(KeyEvent event) {
        if (completion.isEmpty() || event.isAltDown()) {
            return;
        }
        switch (event.getCode()) {
            case DOWN -> choose(chosen + 1);
            case UP -> choose(chosen - 1);
            case ENTER, TAB -> accept(completion.get().names().get(chosen));
            case ESCAPE -> showOffers(Optional.empty());
            default -> {
                return;
            }
        }
        event.consume();
    }
}
