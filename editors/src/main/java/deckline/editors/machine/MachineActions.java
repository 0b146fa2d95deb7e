package deckline.editors.machine;

import static deckline.psg.chip.Registers.CHANNELS;

import deckline.content.asset.Project;
import deckline.content.json.BadInputException;
import deckline.content.json.Records;
import deckline.content.machine.Cue;
import deckline.content.machine.Machine;
import deckline.content.machine.Part;
import deckline.content.machine.Pitch;
import deckline.content.machine.Song;
import deckline.content.machine.State;
import deckline.content.machine.Voice;
import deckline.content.machine.score.Pluck;
import deckline.editors.kit.bench.Playback;
import deckline.editors.kit.bench.Room;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.look.Action;
import deckline.editors.sound.MidiDialog;
import deckline.editors.sound.SoundFiles;
import deckline.exporters.machine.Move;
import deckline.exporters.machine.Recordings;
import deckline.exporters.machine.TrackRoom;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import org.kordamp.ikonli.feather.Feather;

/** What the sound editor's menu and tool bar can do. {@code reveal} brings the selection into view. */
record MachineActions(
        EditorContext<Machine> context,
        ObjectProperty<Selection> selection,
        Auditioner auditioner,
        Transport transport,
        MachineClipboard clipboard,
        Runnable reveal) {
    Action playOrStop() {
        return Action.of("Play or stop", transport::playOrStop)
                .icon(Feather.PLAY)
                .shortcut("Space");
    }

    Action playFromStart() {
        return Action.of("Play from the start", () -> transport.play(0))
                .icon(Feather.SKIP_BACK)
                .shortcut("Shift+Space");
    }

    Action loop() {
        return Action.of(
                        "Loop on or off",
                        () -> auditioner.looping().set(!auditioner.looping().get()))
                .icon(Feather.REPEAT);
    }

    Action playCart() {
        return Action.of("Play its cart on the deck", () -> {
                    String cart = context.bench()
                            .deck()
                            .cartFor(context.ref())
                            .orElseThrow(() ->
                                    new BadInputException("no cart uses this machine; choose one above the graph"));
                    auditioner.stop();
                    Playback deck = context.bench().deck();
                    deck.play(new Playback.Request(cart, null, deck.launch(), List.of()));
                    context.bench().keysToDeck();
                })
                .icon(Feather.MONITOR)
                .shortcut("F5");
    }

    Action addSong() {
        return Action.of("Add song", () -> addSong("Add song", State.playing("song", Song.blank())))
                .icon(Feather.MUSIC);
    }

    /** Only while it has no notes, since rows and seconds are not the same. */
    Action songOrSteps() {
        return Action.of("Change this state between a song and plain steps", () -> {
                    String pointer = selection.get().pointerOf(selection.get().shown()) + "/song";
                    context.edit(
                            "Change the kind of state",
                            machine -> Records.with(
                                    machine, pointer, Records.get(machine, pointer) == null ? Song.blank() : null));
                })
                .when(Bindings.createBooleanBinding(
                        () -> selection.get().part(context.get()).orElse(null) instanceof State state
                                && state.isSilent(),
                        selection,
                        context.asset()));
    }

    Action importMidi() {
        return Action.of(
                        "Import a MIDI file…",
                        () -> SoundFiles.chooseMidi(context.bench()).ifPresent(this::importMidi))
                .icon(Feather.LOG_IN);
    }

    void importMidi(Path file) {
        TrackRoom room = Room.forTrack(context.bench(), context.ref());
        MidiDialog.open(
                context.bench(),
                file,
                Optional.of(context.get()),
                room,
                choice -> addSong("Import MIDI", choice.result().state()));
    }

    /** A machine that has nothing yet but a silent state plays the song from the start. */
    private void addSong(String label, State state) {
        List<State> states = context.get().states();
        if (states.size() == 1 && states.get(0).isSilent()) {
            context.edit(label, machine -> Records.with(machine, "/states/0/song", state.song()));
            selection.set(selection.get().withParts(false, List.of(0)));
        } else {
            clipboard.add(label, List.of(state));
        }
        selection.set(selection.get().withNotes(0, List.of()));
        reveal.run();
    }

    Action addState() {
        return Action.of("Add state", () -> add("Add state", State.silent("state")))
                .icon(Feather.PLUS);
    }

    Action addCue() {
        return Action.of("Add cue", () -> {
                    List<String> taken =
                            context.get().cues().stream().map(Cue::on).toList();
                    addCue(auditioner.signals().eventNames().stream()
                            .filter(name -> !taken.contains(name))
                            .findFirst()
                            .orElse(""));
                })
                .icon(Feather.PLUS);
    }

    /** The cue starts as a pluck, so that it can be heard at once, and over music. */
    void addCue(String event) {
        Voice blip = Voice.of(Pluck.step(Pitch.parse("A5"), 0.2));
        add("Add cue", Cue.of(event.isEmpty() ? "cue" : event, event, blip.aloneOn(CHANNELS - 1)));
        selection.set(selection.get().voiced(context.get()));
    }

    /** From the first selected state to the last; with one selected, to the state after it. */
    Action addTransition() {
        return Action.of("Add transition", () -> {
                    List<Integer> parts = selection.get().parts();
                    int to = parts.size() > 1
                            ? parts.get(parts.size() - 1)
                            : (parts.get(0) + 1) % context.get().states().size();
                    context.edit(
                            "Add transition",
                            machine -> GraphEdits.connect(
                                    machine,
                                    parts.get(0),
                                    to,
                                    auditioner.signals().eventNames()));
                    selection.set(selection
                            .get()
                            .withTransition(context.get().transitions().size() - 1));
                })
                .icon(Feather.ARROW_RIGHT)
                .when(hasState());
    }

    Action startHere() {
        return Action.of("Start in this state", () -> {
                    int index = selection.get().parts().get(0);
                    context.edit("Change start state", machine -> GraphEdits.startIn(machine, index));
                    selection.set(selection.get().withParts(false, List.of(0)));
                })
                .icon(Feather.FLAG)
                .when(hasState());
    }

    Action layOut() {
        return Action.of("Lay out the graph", () -> context.edit("Lay out the graph", GraphEdits::layOut))
                .icon(Feather.GRID)
                .when(selection.map(now -> !now.cues()));
    }

    Action saveState() {
        return Action.of("Save this state's sound…", () -> {
                    Project project = context.project().getValue();
                    String state =
                            selection.get().part(context.get()).orElseThrow().id();
                    SoundFiles.save(
                            context.bench(),
                            state,
                            () -> Recordings.state(project, context.ref().id(), state, OptionalLong.empty()));
                })
                .icon(Feather.DOWNLOAD)
                .when(hasState());
    }

    Action saveWalk() {
        return Action.of("Save the audition's sound…", () -> {
                    Project project = context.project().getValue();
                    List<Move> walk = auditioner.walk();
                    if (walk.isEmpty()) {
                        throw new BadInputException(
                                "nothing has been auditioned yet; play a state and fire some events first");
                    }
                    SoundFiles.save(
                            context.bench(),
                            context.ref().id(),
                            () -> Recordings.walk(project, context.ref().id(), walk, OptionalLong.empty()));
                })
                .icon(Feather.DOWNLOAD);
    }

    private void add(String label, Part part) {
        clipboard.add(label, List.of(part));
        reveal.run();
    }

    private ObservableValue<Boolean> hasState() {
        return selection.map(now -> !now.cues() && !now.parts().isEmpty());
    }
}
