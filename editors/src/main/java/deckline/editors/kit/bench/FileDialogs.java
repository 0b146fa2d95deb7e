package deckline.editors.kit.bench;

import deckline.content.files.AtomicFiles;
import deckline.editors.kit.job.Job;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.FileChooser.ExtensionFilter;
import javafx.stage.Window;

/** Asks for a file or a folder. */
public final class FileDialogs {
    private FileDialogs() {}

    public static Optional<Path> open(Window owner, String title, ExtensionFilter... filters) {
        return Optional.ofNullable(chooser(title, filters).showOpenDialog(owner))
                .map(File::toPath);
    }

    /** Empty if the dialog is cancelled. */
    public static List<Path> openMany(Window owner, String title, ExtensionFilter... filters) {
        return Stream.ofNullable(chooser(title, filters).showOpenMultipleDialog(owner))
                .flatMap(List::stream)
                .map(File::toPath)
                .toList();
    }

    public static Optional<Path> folder(Window owner, String title, Path near) {
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setTitle(title);
        if (Files.isDirectory(near)) {
            chooser.setInitialDirectory(near.toAbsolutePath().toFile());
        }
        return Optional.ofNullable(chooser.showDialog(owner)).map(File::toPath);
    }

    public static Optional<Path> target(Workbench bench, String title, String fileName, ExtensionFilter... filters) {
        return target(bench.window(), title, fileName, filters);
    }

    public static Optional<Path> target(Window owner, String title, String fileName, ExtensionFilter... filters) {
        FileChooser chooser = chooser(title, filters);
        chooser.setInitialFileName(fileName);
        return Optional.ofNullable(chooser.showSaveDialog(owner)).map(File::toPath);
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
