package deckline.editors.machine;

import static deckline.editors.kit.EditorHarness.await;
import static deckline.editors.kit.EditorHarness.fx;
import static javafx.scene.input.KeyCode.A;
import static javafx.scene.input.KeyCode.B;
import static javafx.scene.input.KeyCode.C;
import static javafx.scene.input.KeyCode.DIGIT1;
import static javafx.scene.input.KeyCode.DOWN;
import static javafx.scene.input.KeyCode.END;
import static javafx.scene.input.KeyCode.EQUALS;
import static javafx.scene.input.KeyCode.ESCAPE;
import static javafx.scene.input.KeyCode.F;
import static javafx.scene.input.KeyCode.HOME;
import static javafx.scene.input.KeyCode.N;
import static javafx.scene.input.KeyCode.PAGE_DOWN;
import static javafx.scene.input.KeyCode.PERIOD;
import static javafx.scene.input.KeyCode.Q;
import static javafx.scene.input.KeyCode.RIGHT;
import static javafx.scene.input.KeyCode.UP;
import static javafx.scene.input.KeyCode.X;
import static javafx.scene.input.KeyCode.Z;
import static org.assertj.core.api.Assertions.assertThat;

import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.json.Records;
import deckline.content.machine.Cue;
import deckline.content.machine.Machine;
import deckline.content.machine.Pitch;
import deckline.content.machine.Song;
import deckline.content.machine.State;
import deckline.content.machine.Step;
import deckline.content.machine.Voice;
import deckline.content.machine.rules.MachineKind;
import deckline.editors.kit.EditorHarness;
import deckline.psg.chip.Registers;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiFunction;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javax.sound.midi.MidiEvent;
import javax.sound.midi.MidiSystem;
import javax.sound.midi.ShortMessage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Writing songs and instruments in the window. */
class SongEditorTest {
    private static final AssetRef TUNE = AssetRef.of(Machine.class, "tune");
    private static final Machine BLANK = new MachineKind().blank("Tune");

    @Test
    void aTuneIsTypedPastItsPatternWithRestsHeldNotesBassAndDrums() {
        try (EditorHarness studio = song()) {
            studio.press(Z, EQUALS, DIGIT1, B, UP, ESCAPE, PAGE_DOWN, HOME, Z, PAGE_DOWN, HOME, Z, C, X);
            assertThat(written(studio, 0, 0)).containsExactly("C4 lead 4", "null  2", "G#4 lead 2");
            assertThat(written(studio, 0, 1)).containsExactly("C2 bass 2");
            assertThat(written(studio, 0, 2)).containsExactly("null kick 2", "null hat 2", "null snare 2");

            studio.press(PAGE_DOWN, HOME, PERIOD, PERIOD, PERIOD, END, DIGIT1, DIGIT1, DIGIT1, Q);
            assertThat(songOf(studio).order()).extracting(Song.Place::pattern).containsExactly("1", "2");
            assertThat(written(studio, 0, 0)).endsWith("C5 lead 8");
            assertThat(songOf(studio).patterns().get(1).a().steps()).containsExactly(Step.held(8));

            while (studio.undoSteps() > 0) {
                studio.undo();
            }
            assertThat(studio.asset(Machine.class)).isEqualTo(BLANK);
        }
    }

    @Test
    void aNoteInATransposedRepeatIsStoredInItsPatternAndLoopsAlone() {
        try (EditorHarness studio = song()) {
            studio.press(Z);
            studio.act("Play this pattern again");
            studio.type("#field-transpose", "5");
            studio.run(studio.<ToggleButton>find("#loop")::fire);
            studio.act("Play or stop");
            await(() -> Registers.tonePeriod(studio.audio().monitor().registers(), 0) == 358);

            studio.run(studio.<Node>find("#roll")::requestFocus);
            studio.press(N);

            assertThat(written(studio, 0, 0)).containsExactly("E4 lead 2");
        }
    }

    @Test
    void aDragSnapsIsOneStepAndGivesBackTheNotesThatItPassesOver() {
        try (EditorHarness studio = song()) {
            studio.press(Z, X, C);
            Node drawing = studio.find("#roll");
            Roll roll = ((MachineEditor) studio.editor().editor()).desk().roll().roll();
            BiFunction<Double, Integer, Point2D> at =
                    (row, note) -> fx(() -> drawing.localToScene(roll.x(row), roll.y(note) + 2));
            int steps = studio.undoSteps();

            studio.drag(drawing, at.apply(0.5, 60), at.apply(2.6, 62), at.apply(8.9, 67));

            assertThat(written(studio, 0, 0))
                    .containsExactly("null  2", "D4 lead 2", "E4 lead 2", "null  2", "G4 lead 2");
            assertThat(studio.undoSteps()).isEqualTo(steps + 1);

            studio.run(studio.editor().editor()::selectAll);
            studio.run(studio.editor().editor()::duplicate);
            assertThat(written(studio, 0, 0)).hasSize(9).endsWith("D4 lead 2", "E4 lead 2", "null  2", "G4 lead 2");
        }
    }

    @Test
    void theTrackerEditsTheSameNotesAndAKitInstrumentBecomesTheMachinesOwn() {
        try (EditorHarness studio = song()) {
            studio.act("Show the tracker");
            studio.press(DOWN, Z, UP, UP, RIGHT, F, RIGHT, A);
            assertThat(written(studio, 0, 0)).containsExactly("null  1", "C4 flute 2");
            assertThat(songOf(studio).patterns().get(0).a().steps().get(1).volume())
                    .isEqualTo(10);

            studio.act("Show the instruments");
            studio.type("#field-volume", "15 9*2 0");
            studio.type("#field-name", "pipe");

            assertThat(studio.asset(Machine.class).instruments())
                    .extracting(own -> own.id() + ": " + own.volume())
                    .containsExactly("pipe: 15 9*2 0");
            assertThat(written(studio, 0, 0)).endsWith("C4 pipe 2");
        }
    }

    @Test
    void aCueSaysWhyItInterruptsAndTakesTheFormThatPlaysOver() {
        Voice tune = new Voice(false, 0, List.of(step("C4"), step("D4")));
        Machine machine = Records.with(
                Machine.of("Tune", 20, State.of("walk", tune.aloneOn(0))),
                "/cues/-",
                Cue.of(
                        "coin",
                        "select",
                        Voice.of(step("A5"), step("E6").lasting(0.2)).aloneOn(2)));
        try (EditorHarness studio = EditorHarness.open(Project.empty().with(TUNE, machine), TUNE)) {
            studio.run(() -> studio.editor().reveal("/cues/0"));
            Label said = studio.find("#cue-meetings");
            await(() -> said.getText().startsWith("It interrupts walk, because it is more than one plain note"));

            studio.act("Make the cue play over music");

            await(() -> said.getText().startsWith("It plays over walk"));
            assertThat(studio.asset(Machine.class).cues().get(0).c().steps())
                    .extracting(Step::note)
                    .containsExactly(Pitch.parse("E6"));
        }
    }

    @Test
    void makingANoteLongerLeavesItsLoopAsLongAsItWas() {
        Voice tune = new Voice(false, 1, List.of(step("C4"), step("D4"), step("E4")));
        Machine machine = Machine.of("Tune", 20, State.of("walk", tune.aloneOn(0)));
        try (EditorHarness studio = EditorHarness.open(Project.empty().with(TUNE, machine), TUNE)) {
            studio.run(() -> studio.editor().reveal("/states/0/a/steps/1/seconds"));

            studio.type("#field-seconds", "0.12");

            assertThat(studio.asset(Machine.class).states().get(0).a())
                    .isEqualTo(new Voice(
                            false,
                            1,
                            List.of(
                                    step("C4"),
                                    step("D4").lasting(0.12),
                                    step("E4").lasting(0.08))));
        }
    }

    @Test
    void aMidiFilesPartsAreChosenInADialog(@TempDir Path folder) throws Exception {
        javax.sound.midi.Sequence midi = new javax.sound.midi.Sequence(javax.sound.midi.Sequence.PPQ, 4);
        for (int key : List.of(72, 36)) {
            javax.sound.midi.Track track = midi.createTrack();
            track.add(new MidiEvent(new ShortMessage(ShortMessage.NOTE_ON, 0, key, 90), 0));
            track.add(new MidiEvent(new ShortMessage(ShortMessage.NOTE_OFF, 0, key, 0), 4));
        }
        Path file = folder.resolve("duet.mid");
        MidiSystem.write(midi, 1, file.toFile());
        try (EditorHarness studio = EditorHarness.open(Project.empty().with(TUNE, BLANK), TUNE)) {
            studio.run(
                    () -> ((MachineEditor) studio.editor().editor()).commands().importMidi(file));
            await(() -> studio.robot().lookup("#midi-import").tryQuery().isPresent());
            Button take = studio.robot().lookup("#midi-import").query();
            Label outcome = studio.robot().lookup("#midi-outcome").query();
            TextField from = studio.robot().lookup("#midi-from").query();
            studio.run(() -> from.setText("soon"));
            await(() -> outcome.getText().contains("is not a number of seconds") && take.isDisabled());

            studio.run(from::clear);
            studio.run(() -> studio.robot()
                    .lookup("#midi-part-2")
                    .<Integer>queryComboBox()
                    .setValue(2));
            await(() -> !take.isDisabled());
            studio.run(take::fire);

            assertThat(written(studio, 0, 0)).containsExactly("C5 lead 4");
            assertThat(written(studio, 0, 1)).isEmpty();
            assertThat(written(studio, 0, 2)).containsExactly("C2 lead 4");
        }
    }

    private static EditorHarness song() {
        EditorHarness studio = EditorHarness.open(Project.empty().with(TUNE, BLANK), TUNE);
        studio.run(studio.<Node>find("#roll")::requestFocus);
        return studio;
    }

    private static Song songOf(EditorHarness studio) {
        return studio.asset(Machine.class).states().get(0).song();
    }

    private static List<String> written(EditorHarness studio, int pattern, int channel) {
        return songOf(studio).patterns().get(pattern).voices().get(channel).steps().stream()
                .map(step -> step.note() + " " + step.instrument() + " " + step.rows())
                .toList();
    }

    private static Step step(String note) {
        return Step.of(Pitch.parse(note), 0.1, 12, 0, null);
    }
}
