package deckline.editors.sound;

import deckline.editors.kit.Workbench;
import deckline.exporters.machine.DumpFiles;
import deckline.psg.dump.AudioFormat;
import deckline.psg.dump.Dump;
import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.stage.FileChooser;

/** The file choosers for register dumps and renderings. */
public final class SoundFiles {
    private SoundFiles() {}

    public static Optional<Path> choose(Workbench bench) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle("Open a register dump");
        List<String> patterns = DumpFiles.EXTENSIONS.stream()
                .flatMap(end -> Stream.of("*." + end, "*." + end.toUpperCase(Locale.ROOT)))
                .toList();
        chooser.getExtensionFilters()
                .addAll(
                        new FileChooser.ExtensionFilter("Register dumps", patterns),
                        new FileChooser.ExtensionFilter("All files", "*"));
        return Optional.ofNullable(chooser.showOpenDialog(bench.window())).map(File::toPath);
    }

    /** Asks where, then records and writes in the background. The extension gives the format. */
    public static void save(Workbench bench, String name, Supplier<Dump> recording) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle("Save as .wav, .vgm, .vgz, .ym or .psg");
        chooser.setInitialFileName(name.replaceAll("[^\\p{L}\\p{N}_-]+", "-") + AudioFormat.WAV.extension());
        chooser.getExtensionFilters()
                .add(new FileChooser.ExtensionFilter(
                        "WAV, VGM, VGZ, YM or PSG",
                        Arrays.stream(AudioFormat.values())
                                .map(format -> "*" + format.extension())
                                .toList()));
        File file = chooser.showSaveDialog(bench.window());
        if (file != null) {
            bench.background()
                    .job("Saving the sound")
                    .start(
                            progress -> DumpFiles.write(recording.get(), file.toPath()),
                            loss -> bench.say("Saved " + file
                                    + loss.map(text -> "; " + text).orElse("")));
        }
    }
}
