package deckline.editors.machine;

import static java.util.Objects.requireNonNull;

import deckline.content.json.Records;
import deckline.content.machine.Envelope;
import deckline.content.machine.Machine;
import deckline.content.machine.Pitch;
import deckline.content.machine.Step;
import deckline.content.machine.rules.MachineKind;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.field.Binding;
import deckline.editors.kit.field.FieldRow;
import deckline.editors.kit.field.Fields;
import deckline.editors.kit.field.TypedRow;
import deckline.editors.kit.look.Controls;
import deckline.psg.chip.Registers;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import org.jspecify.annotations.Nullable;

/** The inspector's groups for the selected steps. */
final class StepFields {
    private final EditorContext<Machine> context;
    private final NoteEditor editor;
    private final List<String> pointers;

    StepFields(EditorContext<Machine> context, NoteEditor editor, List<String> pointers) {
        this.editor = editor;
        this.context = context;
        this.pointers = pointers;
    }

    /** {@code follow} is given whatever must be refreshed after each edit. */
    List<Node> groups(String title, Consumer<Runnable> follow) {
        Fields pitch = context.fields(title, pointers);
        String help = Records.field(Step.class, "note").help();
        pitch.parsed("Note", pitch(note -> note.as(Pitch.Form.NOTE, clock()), value -> (Pitch) value), Pitch::parse)
                .help(help)
                .unset("No tone");
        pitch.number(
                        "Hertz",
                        pitch(
                                note -> note.as(Pitch.Form.HERTZ, clock()).amount(),
                                value -> Pitch.parse(Pitch.plain((Double) value, 3) + " Hz")),
                        Double.class,
                        30,
                        125_000)
                .help("The pitch in hertz. Typing here stores it as hertz.")
                .unset("No tone");
        pitch.number(
                        "Period",
                        pitch(note -> note.period(clock()), value -> Pitch.ofPeriod((Long) value)),
                        Long.class,
                        1,
                        Registers.MAX_TONE_PERIOD)
                .help("The chip's tone period. Typing here stores it as a period, which does not follow the clock.")
                .unset("No tone");
        Label error = Controls.paragraph("", "muted", "small");
        error.setId("cents");
        follow.accept(() -> error.setText(tuning()));
        pitch.with(error);
        pitch.choice(
                "Instrument",
                new Binding(
                        pointers.stream()
                                .map(pointer -> pointer + "/instrument")
                                .toList(),
                        () -> steps().map(Step::instrument).toList(),
                        (id, gesture) -> editor.use(Objects.toString(id, ""))),
                () -> Stream.concat(Stream.of(""), context.get().instrumentIds().stream())
                        .toList(),
                id -> id.isEmpty() ? "None" : id);
        length(pitch);
        pitch.number("Volume", "volume");
        pitch.number("Fade to", "fadeTo");
        pitch.parsed("Glide to", "glideTo", Pitch::parse);
        pitch.number("Noise", "noise");
        pitch.parsed(
                        "Arpeggio",
                        each(
                                "Change arpeggio",
                                "arpeggio",
                                step -> step.arpeggio().stream()
                                        .map(String::valueOf)
                                        .collect(Collectors.joining(" ")),
                                (step, value) -> Records.with(
                                        step, "/arpeggio", semitones(value == null ? "" : value.toString()))),
                        text -> semitones(text).stream().map(String::valueOf).collect(Collectors.joining(" ")))
                .help(Records.field(Step.class, "arpeggio").help())
                .unset("None");
        pitch.number("Arp. seconds", "arpeggioSeconds");
        return List.of(pitch, envelope(follow));
    }

    /** It goes through the sheet, so that the notes after it keep their times. */
    private void length(Fields fields) {
        boolean inRows = editor.place() >= 0;
        Binding length = new Binding(
                pointers.stream()
                        .map(pointer -> pointer + (inRows ? "/rows" : "/seconds"))
                        .toList(),
                () -> editor.selected().stream()
                        .map(note -> inRows
                                ? (Object) note.length()
                                : (Object) note.step().seconds())
                        .toList(),
                (value, gesture) -> {
                    if (value instanceof Number number) {
                        int units = inRows ? number.intValue() : context.get().ticks(number.doubleValue());
                        editor.change("Change length", gesture, note -> note.lasting(units));
                    }
                });
        FieldRow row = inRows
                ? fields.number("Rows", length, Integer.class, 1, Step.MAX_ROWS)
                : fields.number("Seconds", length, Double.class, 0.001, Step.MAX_SECONDS);
        ((TypedRow) row).whenFinished().help("How long the note lasts. The notes after it stay where they are.");
    }

    private Fields envelope(Consumer<Runnable> follow) {
        boolean all = steps().allMatch(step -> step.envelope() != null);
        Fields fields = context.fields(
                "Envelope",
                all ? pointers.stream().map(pointer -> pointer + "/envelope").toList() : pointers);
        Binding shape = each(
                "Change envelope",
                "envelope",
                step -> step.envelope() == null ? null : step.envelope().shape(),
                (step, value) -> Records.with(
                        Records.with(step, "/fadeTo", null),
                        "/envelope",
                        value == null
                                ? null
                                : step.envelope() == null
                                        ? new Envelope((Integer) value, step.seconds(), false)
                                        : Records.with(step.envelope(), "/shape", value)));
        EnvelopePicker picker = new EnvelopePicker(value -> shape.change().to(value, new Object()));
        follow.accept(() -> picker.show(shape.values().get()));
        fields.with(picker.view());
        if (all) {
            fields.number("Shape", "shape");
            fields.number("Ramp seconds", "seconds");
            fields.toggle("Tied", "tied");
        }
        return fields;
    }

    private String tuning() {
        List<Pitch> notes = steps().flatMap(step -> Stream.ofNullable(step.note()))
                .distinct()
                .toList();
        if (notes.size() != 1) {
            return notes.isEmpty() ? "No tone: a drum, noise or a buzz." : "Several pitches.";
        }
        Pitch note = notes.get(0);
        Pitch target = note.form() == Pitch.Form.PERIOD ? note.as(Pitch.Form.NOTE, clock()) : note;
        return String.format(
                Locale.ROOT,
                "Sounds %.2f Hz, %+.1f cents from %s.",
                note.soundedHertz(clock()),
                note.centsOff(clock()),
                target);
    }

    private Binding pitch(Function<Pitch, Object> read, Function<Object, Pitch> write) {
        return each(
                "Change pitch",
                "note",
                step -> step.note() == null ? null : read.apply(step.note()),
                (step, value) -> step.withPitch(value == null ? null : write.apply(value), step.glideTo()));
    }

    private Binding each(
            String label,
            String key,
            Function<Step, @Nullable Object> read,
            BiFunction<Step, @Nullable Object, Step> write) {
        return new Binding(
                pointers.stream().map(pointer -> pointer + "/" + key).toList(),
                () -> steps().map(read).toList(),
                (value, gesture) -> context.edit(label, gesture, machine -> {
                    Machine changed = machine;
                    for (String pointer : pointers) {
                        changed = Records.with(
                                changed,
                                pointer,
                                write.apply((Step) requireNonNull(Records.get(machine, pointer)), value));
                    }
                    return changed;
                }));
    }

    private Stream<Step> steps() {
        return pointers.stream().flatMap(pointer -> Stream.ofNullable((Step) Records.get(context.get(), pointer)));
    }

    private int clock() {
        return MachineKind.clock(context.project().getValue());
    }

    private static List<Integer> semitones(String text) {
        List<String> words = Pattern.compile("[\\s,;]+")
                .splitAsStream(text.strip())
                .filter(word -> !word.isEmpty())
                .toList();
        if (!words.stream().allMatch(word -> word.matches("[+-]?\\d{1,3}"))) {
            throw new IllegalArgumentException("write semitones from the note, such as 0 4 7");
        }
        return words.stream().map(Integer::valueOf).toList();
    }
}
