package deckline.engine.cipher;

import deckline.engine.cipher.Block.Choice;
import deckline.engine.form.Form;
import deckline.engine.form.Form.Seq;
import deckline.engine.form.Keywords;
import java.util.ArrayList;
import java.util.List;

/** Writes a block in the form that {@link BlockReader} reads. */
public final class BlockForms {
    private BlockForms() {}

    /** The pools, the productions, and then each section that is not empty after its keyword. */
    public static Seq of(Block block) {
        List<Form> entries = new ArrayList<>();
        block.pools()
                .forEach((name, words) ->
                        entries.add(named(name, words.stream().map(Form::str).toList())));
        block.productions().forEach((name, choices) -> entries.add(production(name, choices)));
        section(entries, "event-types", eventTypes(block));
        section(entries, "mode-biases", biases(block));
        section(entries, "style-deltas", styles(block));
        return Form.list(entries);
    }

    public static Form keyword(String name) {
        return Form.sym(":" + name);
    }

    private static Seq production(String name, List<Choice> choices) {
        // Only the arrow tells a production with no alternatives from an empty pool.
        return choices.isEmpty()
                ? named(name, List.of(Form.sym("->")))
                : named(name, choices.stream().map(BlockForms::choice).toList());
    }

    private static Seq choice(Choice choice) {
        List<Form> forms = new ArrayList<>(List.of(Form.num(choice.weight())));
        for (Item item : choice.items()) {
            forms.add(
                    item instanceof Item.Ref ref
                            ? Form.list(keyword(ref.name()))
                            : Form.str(((Item.Text) item).text()));
        }
        return Form.list(forms);
    }

    private static List<Form> eventTypes(Block block) {
        List<Form> rows = new ArrayList<>();
        block.eventTypes().forEach((name, affects) -> {
            Seq list = Form.list(
                    affects.stream().map(affect -> keyword(Keywords.of(affect))).toList());
            rows.add(Form.list(keyword("type"), keyword(name), keyword("affect"), list));
        });
        return rows;
    }

    private static List<Form> biases(Block block) {
        List<Form> rows = new ArrayList<>();
        block.biases().forEach((beat, bias) -> {
            List<Form> pairs = new ArrayList<>();
            for (Mode mode : Mode.values()) {
                pair(pairs, Keywords.of(mode), bias.getOrDefault(mode, 0.0));
            }
            row(rows, beat, pairs);
        });
        return rows;
    }

    private static List<Form> styles(Block block) {
        List<Form> rows = new ArrayList<>();
        block.styles().forEach((beat, style) -> {
            List<Form> pairs = new ArrayList<>();
            pair(pairs, "terseness", style.terseness());
            pair(pairs, "certainty", style.certainty());
            pair(pairs, "temporal-blur", style.temporalBlur());
            row(rows, beat, pairs);
        });
        return rows;
    }

    private static void pair(List<Form> pairs, String key, double delta) {
        if (delta != 0) {
            pairs.add(keyword(key));
            pairs.add(Form.num(delta));
        }
    }

    private static void row(List<Form> rows, Beat beat, List<Form> pairs) {
        if (!pairs.isEmpty()) {
            rows.add(named(Keywords.of(beat), List.of(Form.list(pairs))));
        }
    }

    private static void section(List<Form> entries, String name, List<Form> rows) {
        if (!rows.isEmpty()) {
            entries.add(keyword(name));
            entries.add(Form.list(rows));
        }
    }

    private static Seq named(String name, List<? extends Form> body) {
        List<Form> forms = new ArrayList<>(List.of(keyword(name)));
        forms.addAll(body);
        return Form.list(forms);
    }
}
