package deckline.exporters.machine;

import com.google.auto.service.AutoService;
import deckline.content.asset.Asset;
import deckline.content.asset.Project;
import deckline.content.files.Folders;
import deckline.content.json.BadInputException;
import deckline.content.machine.Machine;
import deckline.content.machine.Pitch;
import deckline.content.machine.rules.MachineKind;
import deckline.content.machine.score.Cost;
import deckline.exporters.imports.Excerpt;
import deckline.exporters.imports.ImportFile;
import deckline.exporters.imports.Importer;
import deckline.psg.dump.Dump;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/** Makes a machine of one state from as much of a dump's opening as its cart can hold. */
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
        Excerpt wanted = file.excerpt();
        double from = Objects.requireNonNullElseGet(wanted.from(), () -> Stretch.firstSound(dump.stream()));
        if (from > 0 && from >= dump.stream().seconds()) {
            throw new BadInputException(file.path() + ": it lasts "
                    + Pitch.plain(dump.stream().seconds(), 2) + " s, so --from is past its end");
        }
        Stretch stretch = new Stretch(dump.stream(), from, TICK_MS, clock);
        TrackRoom room = TrackRoom.of(project, wanted.cart());
        double fitting = stretch.longestThatFits(room.objects());
        double seconds =
                Math.min(dump.stream().seconds() - from, Objects.requireNonNullElse(wanted.seconds(), fitting));
        Cost cost = stretch.cost(seconds)
                .filter(Cost::fits)
                .orElseThrow(() -> new BadInputException(file.path() + ": no cart can hold " + Pitch.plain(seconds, 2)
                        + " s of it; " + Pitch.plain(fitting, 2) + " s fit " + room.where()));
        dump.leftOut().forEach(what -> notes.accept("left out: " + what));
        if (dump.stream().clock() != clock) {
            notes.accept("retuned from a clock of " + dump.stream().clock() + " Hz to the deck's " + clock + " Hz");
        }
        notes.accept("took " + Pitch.plain(seconds, 2) + " s of "
                + Pitch.plain(dump.stream().seconds(), 2) + ", from " + Pitch.plain(from, 2) + " s, which costs "
                + cost + (cost.objects() > room.objects() ? ", but only " + Pitch.plain(fitting, 2) + " s fit: " : "; ")
                + room);
        String name = dump.tags().title().isEmpty()
                ? Folders.stem(file.path())
                : dump.tags().title();
        return Machine.of(name, TICK_MS, stretch.state("tune", seconds));
    }
}
