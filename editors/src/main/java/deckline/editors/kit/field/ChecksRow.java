package deckline.editors.kit.field;

import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import org.jspecify.annotations.Nullable;

/** Any number of a list of options, stored as a list. */
final class ChecksRow<V> extends FieldRow {
    private final MenuButton button;
    private final Supplier<List<V>> options;
    private final Function<V, String> name;

    ChecksRow(String label, Binding binding, Supplier<List<V>> options, Function<V, String> name) {
        super(label, new MenuButton(), binding);
        button = (MenuButton) control();
        button.setMnemonicParsing(false);
        this.options = options;
        this.name = name;
    }

    @Override
    void show(@Nullable Object value, String prompt) {
        List<?> chosen = value instanceof List<?> list ? list : List.of();
        List<V> all = options.get();
        String names = all.stream().filter(chosen::contains).map(name).collect(Collectors.joining(", "));
        button.setText(!names.isEmpty() ? names : prompt.isEmpty() ? "None" : prompt);
        button.getItems()
                .setAll(all.stream().map(option -> item(option, all, chosen)).toList());
    }

    private MenuItem item(V option, List<V> all, List<?> chosen) {
        CheckMenuItem item = new CheckMenuItem(name.apply(option));
        item.setMnemonicParsing(false);
        item.setSelected(chosen.contains(option));
        item.setOnAction(event -> commit(all.stream()
                .filter(each -> chosen.contains(each) != each.equals(option))
                .toList()));
        return item;
    }
}
