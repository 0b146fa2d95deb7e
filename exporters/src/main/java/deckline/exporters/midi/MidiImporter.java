package deckline.exporters.midi;

import com.google.auto.service.AutoService;
import deckline.content.asset.Asset;
import deckline.content.asset.Project;
import deckline.content.json.BadInputException;
import deckline.content.machine.Machine;
import deckline.content.machine.State;
import deckline.content.machine.rules.MachineKind;
import deckline.exporters.imports.ImportFile;
import deckline.exporters.imports.Importer;
import deckline.exporters.machine.TrackRoom;
import java.util.List;
import java.util.function.Consumer;

/** Makes a machine of one state, which plays a MIDI file as a song. */
@AutoService(Importer.class)
public final class MidiImporter implements Importer {
    @Override
    public String description() {
        return "a MIDI file";
    }

    @Override
    public List<String> extensions() {
        return MidiFile.EXTENSIONS;
    }

    @Override
    public Asset read(ImportFile file, Project project, Consumer<String> notes) {
        MidiFile midi = MidiFile.read(file.path());
        MidiSong song;
        try {
            song = new MidiSong(midi, file.excerpt());
        } catch (BadInputException mistake) {
            throw new BadInputException(file.path() + ": " + mistake.getMessage(), mistake);
        }
        Machine empty = Machine.of(midi.name(), song.tickMs(), State.silent(""));
        MidiSong.Result result = song.fitted(
                empty,
                MachineKind.clock(project),
                TrackRoom.of(project, file.excerpt().cart()));
        result.choices().forEach(notes);
        result.losses().forEach(notes);
        notes.accept("took " + result.taken());
        return Machine.of(empty.name(), empty.tickMs(), result.state());
    }
}
