package deckline.editors.machine;

import deckline.content.json.Field;
import deckline.content.json.Range;
import deckline.content.json.Records;
import deckline.content.json.Spelling;
import deckline.content.machine.Envelope;
import deckline.content.machine.Instrument;
import deckline.content.machine.Machine;
import deckline.content.machine.Pitch;
import deckline.content.machine.Sequence;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.field.Binding;
import deckline.editors.kit.field.FieldRow;
import deckline.editors.kit.field.Fields;
import deckline.editors.kit.field.TypedRow;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;

/** The inspector's groups for the instrument in hand, which need not be the machine's own until it is changed. */
record InstrumentFields(EditorContext<Machine> context, InstrumentView view) {
    List<Node> groups(Consumer<Runnable> follow) {
        Fields main = context.fields("Instrument");
        ((TypedRow) main.text(
                        "Name",
                        new Binding(
                                pointers("/id"),
                                () -> List.of(view.id()),
                                (name, gesture) -> view.rename(Objects.toString(name, "")))))
                .whenFinished();
        for (String key : SequenceChart.KEYS) {
            described(key, main.parsed(Spelling.label(key), at("/" + key, Sequence.parse("")), Sequence::parse));
        }
        number(main, "Frame (s)", "frameSeconds");
        described("drum", main.toggle("Drum", at("/drum", false)));
        described("note", main.parsed("Own pitch", at("/note", null), Pitch::parse))
                .unset("None");
        Fields vibrato = context.fields("Vibrato");
        number(vibrato, "Cents", "vibratoCents");
        number(vibrato, "Wave (s)", "vibratoSeconds");
        number(vibrato, "Delay (s)", "vibratoDelay");
        return List.of(main, vibrato, envelope(follow));
    }

    private Fields envelope(Consumer<Runnable> follow) {
        Fields fields = context.fields("Envelope");
        EnvelopePicker picker = new EnvelopePicker(shape -> {
            Envelope before = Objects.requireNonNullElse(view.instrument().envelope(), new Envelope(0, 0.4, false));
            view.set("/envelope", shape == null ? null : Records.with(before, "/shape", shape), null);
        });
        follow.accept(() -> picker.show(at("/envelope/shape", null).values().get()));
        fields.with(picker.view());
        if (view.instrument().envelope() != null) {
            fields.number("Ramp seconds", at("/envelope/seconds", 0.4), Double.class, 0.0002, 8)
                    .help(Records.field(Envelope.class, "seconds").help());
            described("buzz", fields.toggle("Buzz", at("/buzz", false)));
        }
        return fields;
    }

    private void number(Fields fields, String label, String key) {
        Field field = Records.field(Instrument.class, key);
        Range range = field.range().orElseThrow();
        described(
                key, fields.number(label, at("/" + key, field.defaultValue()), field.type(), range.min(), range.max()));
    }

    /** An emptied field takes {@code empty}. */
    private Binding at(String pointer, @Nullable Object empty) {
        return new Binding(
                pointers(pointer),
                () -> Collections.singletonList(Records.get(view.instrument(), pointer)),
                (value, gesture) -> view.set(pointer, value == null ? empty : value, gesture));
    }

    /** An instrument of the kit's will be the last of the machine's own, if it is changed. */
    private List<String> pointers(String pointer) {
        int index = InstrumentEdits.indexOf(context.get(), view.id());
        return List.of(
                "/instruments/" + (index < 0 ? context.get().instruments().size() : index) + pointer);
    }

    private static FieldRow described(String key, FieldRow row) {
        return row.help(Records.field(Instrument.class, key).help());
    }
}
