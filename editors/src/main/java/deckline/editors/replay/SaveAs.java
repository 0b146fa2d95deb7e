package deckline.editors.replay;

import deckline.content.files.AtomicFiles;
import deckline.editors.kit.Job;
import deckline.editors.kit.Workbench;
import java.io.File;
import java.nio.file.Path;
import javafx.stage.FileChooser;

/** Asks where a file should go, then makes and writes it in the background. */
public final class SaveAs {
    private final Workbench bench;
    private final String what;
    private final String fileName;

    /** @param what completes "Save the" */
    public SaveAs(Workbench bench, String what, String fileName) {
        this.bench = bench;
        this.what = what;
        this.fileName = fileName;
    }

    public void choose(Job.Work<byte[]> contents) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle("Save the " + what);
        chooser.setInitialFileName(fileName);
        File file = chooser.showSaveDialog(bench.window());
        if (file != null) {
            write(file.toPath(), contents);
        }
    }

    private void write(Path file, Job.Work<byte[]> contents) {
        bench.background()
                .job("Saving the " + what)
                .start(
                        progress -> {
                            AtomicFiles.save(file, contents.run(progress));
                            return file;
                        },
                        written -> bench.say("Saved " + written));
    }
}
