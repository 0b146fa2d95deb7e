package deckline.editors.grammar;

import deckline.content.grammar.Deltas;
import deckline.content.grammar.Grammar;
import deckline.content.json.Pointers;
import deckline.content.json.Records;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.field.Binding;
import deckline.editors.kit.field.Fields;
import deckline.editors.kit.look.Controls;
import deckline.engine.cipher.Beat;
import deckline.engine.cipher.Style;
import java.util.Collections;
import java.util.List;
import java.util.Objects;

/** Each beat's terseness, certainty and temporal blur. */
final class StylesPage extends Page {
    private static final List<String> KEYS = List.of("terseness", "certainty", "temporalBlur");
    private static final List<String> HEADINGS = List.of("Terseness", "Certainty", "Temporal blur");

    StylesPage(EditorContext<Grammar> context, Entry entry) {
        super(context, entry);
        BeatGrid grid = new BeatGrid(HEADINGS, 1);
        getChildren()
                .addAll(Controls.label(entry.title(), "headline"), advice("Each is from -127 to 127."), notes(), grid);
        for (Beat beat : Beat.values()) {
            for (int column = 0; column < KEYS.size(); column++) {
                String label = Fields.words(beat) + " " + HEADINGS.get(column);
                grid.cell(context, beat, column)
                        .number(
                                label,
                                binding(beat, KEYS.get(column)),
                                Integer.class,
                                -Style.MAX_DELTA,
                                Style.MAX_DELTA)
                        .unset("0")
                        .help(help(column));
            }
        }
        for (int column = 0; column < KEYS.size(); column++) {
            getChildren().add(advice(HEADINGS.get(column) + ". " + help(column)));
        }
    }

    @Override
    void refresh() {
        showProblems(pointer -> true);
    }

    private static String help(int column) {
        return Records.field(Deltas.class, KEYS.get(column)).help();
    }

    private Binding binding(Beat beat, String key) {
        String pointer = Pointers.of("styles", beat, key);
        return new Binding(
                List.of(pointer),
                () -> {
                    Object delta = Records.get(context.get(), pointer);
                    return Collections.singletonList(Objects.equals(delta, 0) ? null : delta);
                },
                (value, gesture) -> context.edit("Change style", gesture, grammar -> {
                    Deltas old = grammar.styles().getOrDefault(beat, Deltas.NONE);
                    Deltas deltas = Records.with(old, "/" + key, Objects.requireNonNullElse(value, 0));
                    return Records.with(grammar, Pointers.parent(pointer), deltas.equals(Deltas.NONE) ? null : deltas);
                }));
    }
}
