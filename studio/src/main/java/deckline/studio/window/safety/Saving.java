package deckline.studio.window.safety;

import deckline.content.json.BadInputException;
import deckline.content.json.Spelling;
import deckline.content.workspace.OpenProject;
import deckline.editors.kit.bench.FileDialogs;
import deckline.editors.kit.bench.Workbench;
import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Controls;
import deckline.editors.kit.look.Typing;
import deckline.editors.kit.look.Views;
import deckline.studio.window.frame.Mishaps;
import deckline.studio.window.frame.Notices;
import deckline.studio.window.frame.Sheet;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.layout.VBox;

/** Saves off the FX thread, offers another place when that fails, and asks before unsaved work is left behind. */
public final class Saving {
    private static final String TOPIC = "save";

    private final OpenProject files;
    private final Workbench bench;
    private final Notices notices;
    private final FileNotices questions;
    private final Consumer<Path> moveTo;

    /** After a copy has been saved, the project is closed and {@code moveTo} opens the copy. */
    public Saving(OpenProject files, Workbench bench, Notices notices, FileNotices questions, Consumer<Path> moveTo) {
        this.files = files;
        this.bench = bench;
        this.notices = notices;
        this.questions = questions;
        this.moveTo = moveTo;
    }

    public void save() {
        save(() -> {});
    }

    public void saveElsewhere() {
        FileDialogs.folder(bench.window(), "Save the project in an empty folder", files.folder())
                .ifPresent(this::saveIn);
    }

    public void saveIn(Path folder) {
        write(() -> files.saveCopy(folder), () -> {
            files.discardAndClose();
            moveTo.accept(folder);
        });
    }

    /** Goes on at once if everything is saved, and otherwise only if the designer saves or discards. */
    public void beforeLeaving(Runnable leave) {
        VBox text = new VBox(8);
        Typing.finish().forEach(refusal -> text.getChildren().add(Views.notice(refusal, true)));
        if (!files.isDirty()) {
            if (text.getChildren().isEmpty()) {
                leave.run();
            } else {
                new Sheet(bench.window(), "Leave without this change?", text)
                        .main(Action.of("Leave", leave))
                        .show("Cancel");
            }
            return;
        }
        text.getChildren()
                .add(0, Controls.paragraph("There are unsaved edits to " + FileNotices.names(files.dirty()) + "."));
        new Sheet(bench.window(), "Save your changes?", text)
                .main(Action.of("Save", () -> save(leave)))
                .also(Action.of("Don't save", () -> {
                    files.discardAndClose();
                    leave.run();
                }))
                .show("Cancel");
    }

    private void save(Runnable then) {
        List<String> refusals = Typing.finish();
        if (!files.conflicts().isEmpty()) {
            questions.compare();
            return;
        }
        int count = files.dirty().size();
        write(files::save, () -> {
            List<String> news = new ArrayList<>(refusals);
            if (count > 0) {
                news.add(0, "Saved " + Spelling.count(count, "file"));
            }
            bench.say(news.isEmpty() ? "Everything is saved" : String.join(". ", news));
            then.run();
        });
    }

    private void write(Runnable writing, Runnable then) {
        notices.clear(TOPIC);
        DiskWork.start(writing, then, this::failed);
    }

    private void failed(RuntimeException failure) {
        notices.show(
                TOPIC,
                "Not saved. " + Mishaps.sentence(failure) + ". The old files and your edits are both kept.",
                Action.of("Try again", this::save),
                Action.of("Save elsewhere…", this::saveElsewhere),
                notices.dismissal(TOPIC));
        if (!(failure instanceof BadInputException)) {
            throw failure;
        }
    }
}
