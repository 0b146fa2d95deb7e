package deckline.editors.sound;

import deckline.editors.kit.bench.FileDialogs;
import deckline.editors.kit.bench.Workbench;
import deckline.exporters.machine.DumpFiles;
import deckline.exporters.midi.MidiFile;
import deckline.psg.dump.AudioFormat;
import deckline.psg.dump.Dump;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.stage.FileChooser.ExtensionFilter;

/** The file choosers for register dumps, MIDI files and renderings. */
public final class SoundFiles {
    private SoundFiles() {}

    public static Optional<Path> choose(Workbench bench) {
        return choose(bench, "register dump", DumpFiles.EXTENSIONS);
    }

    public static Optional<Path> chooseMidi(Workbench bench) {
        return choose(bench, "MIDI file", MidiFile.EXTENSIONS);
    }

    private static Optional<Path> choose(Workbench bench, String kind, List<String> extensions) {
        List<String> patterns = extensions.stream()
                .flatMap(end -> Stream.of("*." + end, "*." + end.toUpperCase(Locale.ROOT)))
                .toList();
        return FileDialogs.open(
                bench.window(),
                "Open a " + kind,
                new ExtensionFilter("Any " + kind, patterns),
                new ExtensionFilter("All files", "*"));
    }

    /** Asks where, then records and writes in the background. The extension gives the format. */
    public static void save(Workbench bench, String name, Supplier<Dump> recording) {
        String fileName = name.replaceAll("[^\\p{L}\\p{N}_-]+", "-") + AudioFormat.WAV.extension();
        List<String> patterns = Arrays.stream(AudioFormat.values())
                .map(format -> "*" + format.extension())
                .toList();
        ExtensionFilter formats = new ExtensionFilter("WAV, VGM, VGZ, YM or PSG", patterns);
        FileDialogs.target(bench, "Save as .wav, .vgm, .vgz, .ym or .psg", fileName, formats)
                .ifPresent(file -> bench.background()
                        .job("Saving the sound")
                        .start(
                                progress -> DumpFiles.write(recording.get(), file),
                                loss -> bench.say("Saved " + file
                                        + loss.map(text -> "; " + text).orElse(""))));
    }
}
