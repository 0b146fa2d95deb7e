package deckline.editors.kit;

import deckline.content.files.AtomicFiles;
import java.io.File;
import java.nio.file.Path;
import java.util.Optional;
import javafx.stage.FileChooser;
import javafx.stage.FileChooser.ExtensionFilter;

/** Asks for a file to read or to write. */
public final class FileDialogs {
    private FileDialogs() {}

    public static Optional<Path> open(Workbench bench, String title, ExtensionFilter... filters) {
        return Optional.ofNullable(chooser(title, filters).showOpenDialog(bench.window()))
                .map(File::toPath);
    }

    public static Optional<Path> target(Workbench bench, String title, String fileName, ExtensionFilter... filters) {
        FileChooser chooser = chooser(title, filters);
        chooser.setInitialFileName(fileName);
        return Optional.ofNullable(chooser.showSaveDialog(bench.window())).map(File::toPath);
    }

    /**
     * Asks where, then makes and writes the file in the background.
     *
     * @param what completes "Save the"
     */
    public static void save(Workbench bench, String what, String fileName, Job.Work<byte[]> contents) {
        target(bench, "Save the " + what, fileName)
                .ifPresent(file -> bench.background()
                        .job("Saving the " + what)
                        .start(
                                progress -> {
                                    AtomicFiles.save(file, contents.run(progress));
                                    return file;
                                },
                                written -> bench.say("Saved " + written)));
    }

    private static FileChooser chooser(String title, ExtensionFilter... filters) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        chooser.getExtensionFilters().addAll(filters);
        return chooser;
    }
}
