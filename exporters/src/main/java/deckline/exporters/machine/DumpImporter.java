package deckline.exporters.machine;

import com.google.auto.service.AutoService;
import deckline.content.asset.Asset;
import deckline.content.asset.Project;
import deckline.content.files.Folders;
import deckline.content.machine.Machine;
import deckline.content.machine.Pitch;
import deckline.content.machine.rules.MachineKind;
import deckline.content.machine.score.Cost;
import deckline.exporters.imports.ImportFile;
import deckline.exporters.imports.Importer;
import deckline.psg.dump.Dump;
import java.util.List;
import java.util.function.Consumer;

/** Makes a machine of one state from as much of a dump's opening as a track can hold. */
@AutoService(Importer.class)
public final class DumpImporter implements Importer {
    /** The frame of nearly every dump. */
    private static final int TICK_MS = 20;

    @Override
    public String description() {
        return "a register dump";
    }

    @Override
    public List<String> extensions() {
        return DumpFiles.EXTENSIONS;
    }

    @Override
    public Asset read(ImportFile file, Project project, Consumer<String> notes) {
        Dump dump = DumpFiles.read(file.path());
        int clock = MachineKind.clock(project);
        double from = Stretch.firstSound(dump.stream());
        Stretch stretch = new Stretch(dump.stream(), from, TICK_MS, clock);
        double seconds = stretch.longestThatFits(Cost.USUAL_OBJECTS);
        dump.leftOut().forEach(what -> notes.accept("left out: " + what));
        if (dump.stream().clock() != clock) {
            notes.accept("retuned from a clock of " + dump.stream().clock() + " Hz to the deck's " + clock + " Hz");
        }
        notes.accept("took " + Pitch.plain(seconds, 2) + " s of "
                + Pitch.plain(dump.stream().seconds(), 2) + ", from " + Pitch.plain(from, 2) + " s, which costs "
                + stretch.cost(seconds).orElseThrow());
        String name = dump.tags().title().isEmpty()
                ? Folders.stem(file.path())
                : dump.tags().title();
        return new Machine(name, TICK_MS, List.of(stretch.state("tune", seconds)), List.of(), List.of());
    }
}
