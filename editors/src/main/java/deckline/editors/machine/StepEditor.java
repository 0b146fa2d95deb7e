package deckline.editors.machine;

import deckline.content.json.Records;
import deckline.content.machine.Machine;
import deckline.content.machine.Pitch;
import deckline.content.machine.Step;
import deckline.content.machine.Voice;
import deckline.content.machine.rules.MachineKind;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.editor.Indices;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import org.jspecify.annotations.Nullable;

/** What the roll and its keys do to the selected voice's steps. Each method is one edit, and moves the selection. */
final class StepEditor {
    private static final Step FIRST_NOTE = Step.of(Pitch.parse("C4"), 0.4, 12, 0, null);

    private final EditorContext<Machine> context;
    private final ObjectProperty<Selection> selection;

    StepEditor(EditorContext<Machine> context, ObjectProperty<Selection> selection) {
        this.context = context;
        this.selection = selection;
    }

    List<Step> steps() {
        return selection.get().voice(context.get()).steps();
    }

    List<Step> selected() {
        return Indices.picked(steps(), selection.get().steps());
    }

    void select(List<Integer> indices) {
        selection.set(selection.get().withSteps(selection.get().channel(), indices));
    }

    /** Moves the cursor. Past the last step nothing is selected, and notes are added at the end. */
    void moveCursor(int by, boolean extend) {
        int cursor =
                selection.get().cursor() < 0 ? steps().size() : selection.get().cursor();
        int next = Math.floorMod(cursor + by, steps().size() + 1);
        Stream<Integer> kept = selection.get().steps().stream().filter(step -> extend && step != next);
        select(Stream.concat(kept, Stream.of(next).filter(step -> step < steps().size()))
                .toList());
    }

    /** A note that sounds like the nearest one at or before the cursor, so that an instrument carries on. */
    Step noteAt(Pitch pitch) {
        int cursor = selection.get().cursor();
        Step model = steps().subList(0, cursor < 0 ? steps().size() : cursor + 1).stream()
                .filter(step -> step.note() != null)
                .reduce((earlier, later) -> later)
                .orElse(FIRST_NOTE);
        return model.withPitch(pitch, null)
                .lasting(cursor < 0 ? model.seconds() : steps().get(cursor).seconds());
    }

    /** Writes over the step at the cursor and moves on, as a tracker does. */
    void write(Step step) {
        int cursor = selection.get().cursor();
        List<Step> changed = new ArrayList<>(steps());
        if (cursor < 0) {
            changed.add(step);
        } else {
            changed.set(cursor, step);
        }
        edit(step.isRest() ? "Write rest" : "Write note", null, voice -> voice.withSteps(changed));
        select(cursor >= 0 && cursor + 1 < changed.size() ? List.of(cursor + 1) : List.of());
    }

    void writeRest() {
        write(Step.rest(noteAt(Pitch.note(0)).seconds()));
    }

    /** Adds steps after the cursor, and selects them. */
    void insert(List<Step> added) {
        int at = selection.get().steps().stream()
                .mapToInt(step -> step + 1)
                .max()
                .orElse(steps().size());
        List<Step> changed = new ArrayList<>(steps());
        changed.addAll(at, added);
        edit(
                "Add step",
                null,
                voice -> new Voice(
                        false,
                        voice.loop() != null && voice.loop() >= at
                                ? Integer.valueOf(voice.loop() + added.size())
                                : voice.loop(),
                        changed));
        select(Indices.range(at, at + added.size()));
    }

    void insertNote() {
        insert(
                selected().isEmpty()
                        ? List.of(steps().isEmpty() ? FIRST_NOTE : steps().get(steps().size() - 1))
                        : selected());
    }

    void delete() {
        List<Integer> gone = selection.get().steps();
        edit("Delete step", null, voice -> {
            Integer loop = voice.loop();
            Integer moved = loop == null
                    ? null
                    : Integer.valueOf(loop
                            - (int) gone.stream().filter(step -> step < loop).count());
            return new Voice(false, moved, List.of()).withSteps(Indices.without(voice.steps(), gone));
        });
        int next = Math.min(Collections.min(gone), steps().size() - 1);
        select(next < 0 ? List.of() : List.of(next));
    }

    /** Makes the voice loop from the cursor, or stop looping if it already does. */
    void toggleLoop() {
        Integer from = Math.max(0, selection.get().cursor());
        edit(
                "Change loop",
                null,
                voice -> new Voice(false, from.equals(voice.loop()) ? null : from, List.of()).withSteps(voice.steps()));
    }

    /** From the steps as they stood in {@code before}, so that a drag does not gather rounding. */
    void transpose(List<Step> before, int semitones, @Nullable Object gesture) {
        int clock = MachineKind.clock(context.project().getValue());
        change(
                "Transpose",
                gesture,
                before,
                step -> step.withPitch(
                        step.note() == null ? null : step.note().transposed(semitones, clock),
                        step.glideTo() == null ? null : step.glideTo().transposed(semitones, clock)));
    }

    void resize(List<Step> before, IntUnaryOperator ticks, @Nullable Object gesture) {
        Machine machine = context.get();
        change(
                "Change length",
                gesture,
                before,
                step -> step.lasting(Math.min(
                        Step.MAX_SECONDS,
                        Math.max(1, ticks.applyAsInt(machine.ticks(step.seconds())))
                                * (double) machine.tickMs()
                                / 1000)));
    }

    private void change(String label, @Nullable Object gesture, List<Step> before, UnaryOperator<Step> change) {
        List<Step> changed = new ArrayList<>(before);
        selection.get().steps().forEach(index -> changed.set(index, change.apply(before.get(index))));
        if (!selection.get().steps().isEmpty()) {
            edit(label, gesture, voice -> voice.withSteps(changed));
        }
    }

    private void edit(String label, @Nullable Object gesture, UnaryOperator<Voice> change) {
        Selection now = selection.get();
        if (!now.parts().isEmpty()) {
            context.edit(
                    label,
                    gesture,
                    machine -> Records.with(machine, now.voicePointer(), change.apply(now.voice(machine))));
        }
    }
}
