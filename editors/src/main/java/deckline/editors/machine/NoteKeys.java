package deckline.editors.machine;

import static deckline.psg.chip.Registers.CHANNELS;

import deckline.content.machine.Step;
import deckline.preview.keys.Keyboard;
import java.util.List;
import java.util.Optional;
import javafx.scene.input.KeyEvent;

/** The keys that the roll and the tracker share. */
record NoteKeys(NoteEditor editor, Auditioner auditioner, Keyboard keyboard) {
    /** Returns whether the key was one of them. */
    boolean press(KeyEvent event) {
        Optional<Integer> semitones = keyboard.semitone(event);
        if (semitones.isPresent()) {
            editor.sheet()
                    .ifPresent(sheet -> strike(editor.quill()
                            .key(sheet, editor.channel(), editor.cursor().get(), semitones.get())));
            return true;
        }
        switch (event.getCode()) {
            case DIGIT1 -> {
                if (editor.quill().writing().get()) {
                    editor.writeRest();
                }
            }
            case EQUALS, ADD -> editor.lengthen(1);
            case MINUS, SUBTRACT -> editor.lengthen(-1);
            case OPEN_BRACKET, DIVIDE -> editor.quill().shiftOctave(-1);
            case CLOSE_BRACKET, MULTIPLY -> editor.quill().shiftOctave(1);
            case COMMA -> changeStride(-1);
            case PERIOD -> changeStride(1);
            case HOME -> home();
            case END ->
                editor.goTo(editor.notes().stream().mapToInt(Note::end).max().orElse(0));
            case ESCAPE -> editor.select(editor.channel(), List.of());
            default -> {
                return false;
            }
        }
        return true;
    }

    /** Moves the selected notes, and sounds the first. */
    void transpose(int semitones) {
        editor.transpose(semitones);
        touchSelected();
    }

    void touchSelected() {
        editor.selected().stream().findFirst().ifPresent(note -> touch(note.step()));
    }

    void touch(Step step) {
        auditioner.touch(step, editor.channel());
    }

    void changeVoice(int by) {
        editor.select(Math.floorMod(editor.channel() + by, CHANNELS), List.of());
    }

    void changeStride(int by) {
        editor.sheet().ifPresent(sheet -> editor.quill().changeStride(sheet, by));
    }

    private void strike(Step step) {
        touch(step);
        if (editor.quill().writing().get()) {
            editor.write(step);
        }
    }

    /** To the start of the pattern, and from there to the start of the song. */
    private void home() {
        int before = editor.cursor().get();
        editor.goToPlace(editor.place());
        if (editor.cursor().get() == before) {
            editor.goTo(0);
        }
    }
}
