package deckline.editors.event;

import deckline.content.asset.Asset;
import deckline.content.grammar.Authored;
import deckline.content.json.Records;
import deckline.content.json.Spelling;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.field.Binding;
import deckline.editors.kit.field.FieldRow;
import deckline.editors.kit.field.Fields;
import deckline.editors.kit.look.Controls;
import deckline.editors.kit.look.Views;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextArea;
import javafx.scene.layout.Region;

/** Fields for a hint and for the voice's lines, each with a menu of what can go in braces. */
public record AuthoredFields<T extends Asset>(EditorContext<T> context, Supplier<Authored> authored) {
    private static final int MOST_OFFERED = 60;

    /** A list of lines, one to a row. */
    public FieldRow lines(Fields fields, String label, String pointer) {
        Binding binding = Binding.of(
                context,
                "Change lines",
                pointer,
                String.class,
                asset -> Records.get(asset, pointer) instanceof List<?> lines
                        ? lines.stream().map(String::valueOf).collect(Collectors.joining("\n"))
                        : "",
                (asset, text) -> Records.with(asset, pointer, text.lines().toList()));
        return offering(fields.lines(label, binding, AuthoredFields::withoutBlankRows))
                .help("Up to four lines of 32 characters, one to a row. The OLED shows the last two.");
    }

    private static String withoutBlankRows(String text) {
        return text.lines().filter(line -> !line.isBlank()).collect(Collectors.joining("\n"));
    }

    public FieldRow hint(Fields fields, String key) {
        return offering(fields.lines("Show a hint", key));
    }

    private FieldRow offering(FieldRow row) {
        TextArea area = (TextArea) row.control();
        area.setPrefRowCount(3);
        area.setMinHeight(Region.USE_PREF_SIZE);
        MenuButton insert = Controls.styled(new MenuButton("{ }"), "flat", "small");
        insert.setMinWidth(Region.USE_PREF_SIZE);
        insert.setAccessibleText("Insert a value or a pool");
        // A menu with no items never starts to show.
        insert.getItems().add(new MenuItem());
        insert.setOnShowing(event -> insert.getItems()
                .setAll(authored.get().names().stream()
                        .limit(MOST_OFFERED)
                        .map(name -> offer(area, name))
                        .toList()));
        return row.beside(Controls.explain(insert, "Insert one of the game's values, or a pool of the grammar."));
    }

    private MenuItem offer(TextArea area, String name) {
        String meaning = authored.get().choices(name).isEmpty()
                ? authored.get().signals().valueHelp(name)
                : "One of the grammar's, such as "
                        + Spelling.quote(authored.get().example("{" + name + "}"));
        MenuItem item = new MenuItem(meaning, Views.fixWidth(new Label("{" + name + "}"), 130));
        item.setMnemonicParsing(false);
        item.setOnAction(event -> {
            area.requestFocus();
            area.replaceSelection("{" + name + "}");
        });
        return item;
    }
}
