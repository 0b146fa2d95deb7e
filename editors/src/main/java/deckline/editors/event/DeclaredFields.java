package deckline.editors.event;

import static java.util.Objects.requireNonNullElse;

import deckline.content.asset.Asset;
import deckline.content.game.Definition;
import deckline.content.game.Figures;
import deckline.content.json.Pointers;
import deckline.content.json.Records;
import deckline.content.json.Spelling;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.field.Binding;
import deckline.editors.kit.field.FieldRow;
import deckline.editors.kit.field.Fields;
import java.util.Locale;
import java.util.Map;

/** Controls for the fields that a game.json declares, of a level or of an action. */
public final class DeclaredFields {
    private DeclaredFields() {}

    /** @param pointer of the map that holds their values. One that is set to its standard is taken out of it */
    public static <T extends Asset> void add(
            EditorContext<T> context,
            Fields fields,
            Figures game,
            String pointer,
            Map<String, Definition.Column> declared) {
        declared.forEach((key, field) -> {
            String label = Spelling.label(key);
            String at = pointer + Pointers.of(key);
            Binding binding = Binding.of(
                    context,
                    "Change " + key,
                    at,
                    Object.class,
                    asset -> game.value(
                            Map.of(key, requireNonNullElse(Records.get(asset, at), game.standard(field))), key, field),
                    (asset, value) -> Records.with(asset, at, value.equals(game.standard(field)) ? null : value));
            FieldRow row = switch (field.type()) {
                case NUMBER -> fields.number(label, binding, Integer.class, field.min(), field.max());
                case CHOICE -> fields.choice(label, binding, () -> game.choices(field), Spelling::label);
                case CELL -> fields.parsed(label, binding, text -> text.strip().toUpperCase(Locale.ROOT));
                case TEXT, PICTURE -> fields.lines(label, binding, text -> text);
            };
            row.help(field.help());
        });
    }
}
