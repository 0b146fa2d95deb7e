package deckline.editors.kit.field;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.control.ComboBox;
import org.jspecify.annotations.Nullable;

/** One of a list of options, which may change with the project. */
class ChoiceRow<V> extends FieldRow {
    record Option(@Nullable Object value, String text) {
        @Override
        public String toString() {
            return text;
        }
    }

    final ComboBox<Option> box;
    private final Supplier<List<V>> options;
    private final Function<V, String> name;
    private boolean writing;

    ChoiceRow(String label, Binding binding, Supplier<List<V>> options, Function<V, String> name) {
        this(label, new ComboBox<>(), binding, options, name);
    }

    private ChoiceRow(
            String label, ComboBox<Option> box, Binding binding, Supplier<List<V>> options, Function<V, String> name) {
        super(label, box, binding);
        this.box = box;
        this.options = options;
        this.name = name;
        box.valueProperty().addListener((value, before, now) -> {
            if (!writing && now != null && !Fields.MIXED.equals(now.value())) {
                // The box cannot take new items while it is still announcing a choice.
                Platform.runLater(() -> {
                    commit(now.value());
                    refresh();
                });
            }
        });
    }

    @Override
    void show(@Nullable Object value, String prompt) {
        List<Option> items = new ArrayList<>();
        if (mayBeUnset()) {
            items.add(new Option(null, unsetMeaning()));
        }
        options.get().forEach(option -> items.add(new Option(option, name.apply(option))));
        Object shown = mixed() ? Fields.MIXED : value;
        Option chosen = items.stream()
                .filter(item -> Objects.equals(item.value(), shown))
                .findFirst()
                .orElseGet(() -> new Option(shown, Objects.toString(shown, "")));
        writing = true;
        if (!items.equals(box.getItems())) {
            box.getItems().setAll(items);
        }
        box.setValue(chosen);
        writing = false;
    }
}
