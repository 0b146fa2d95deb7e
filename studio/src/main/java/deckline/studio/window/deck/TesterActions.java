package deckline.studio.window.deck;

import deckline.content.files.AtomicFiles;
import deckline.content.json.Spelling;
import deckline.editors.kit.bench.FileDialogs;
import deckline.editors.kit.job.Background;
import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Controls;
import deckline.engine.playtest.RunLog;
import deckline.preview.session.DeckSession;
import deckline.studio.window.frame.Sheet;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.TextField;
import javafx.stage.Window;

/** What someone who plays a cart file can do for its designer: write notes, and save the runs as a playtest file. */
public final class TesterActions {
    private final DeckSession session;
    private final Window owner;
    private final Background background;
    private final Consumer<String> say;
    private final CartRuns runs;
    private String tester = "";

    public TesterActions(DeckSession session, Window owner, Background background, Consumer<String> say) {
        this.session = session;
        this.owner = owner;
        this.background = background;
        this.say = say;
        runs = new CartRuns(session, () -> System.nanoTime() / 1_000_000);
    }

    public List<Action> all() {
        return List.of(
                Action.of("Add a note to my run…", this::askForNote).when(runs.recording()),
                Action.of("Save my runs…", this::askToSave).when(runs.recording()));
    }

    private void askForNote() {
        TextField text = field("tester-note", "What is on your mind?", "");
        new Sheet(owner, "A note for the cart's designer", text)
                .main(Action.of("Add the note", () -> runs.note(text.getText()))
                        .when(text.textProperty().map(typed -> !typed.isBlank())))
                .show("Cancel");
        text.requestFocus();
    }

    private void askToSave() {
        List<CartRuns.Take> takes = runs.takes();
        if (takes.isEmpty()) {
            say.accept("There are no runs to save yet. Play the cart first.");
            return;
        }
        TextField name = field("tester-name", "Your name, if you like", tester);
        String holds = "The file holds " + Spelling.count(takes.size(), "run") + ": each key with its time, and "
                + Spelling.count(
                        takes.stream().mapToInt(take -> take.notes().size()).sum(), "note")
                + ". It says nothing about you or this computer, but for a name that you type here.";
        String fileName = session.cart().orElseThrow().title().replaceFirst("(?i)\\.kn86$", "") + RunLog.EXTENSION;
        new Sheet(owner, "Save my runs", Controls.paragraph(holds, "muted"), name)
                .main(Action.of("Save…", () -> {
                    tester = name.getText();
                    FileDialogs.target(owner, "Save my runs", fileName).ifPresent(this::save);
                }))
                .show("Cancel");
        name.requestFocus();
    }

    private void save(Path file) {
        List<CartRuns.Take> takes = runs.takes();
        String name = tester;
        background
                .job("Saving the runs")
                .start(
                        progress -> {
                            List<String> logs = takes.stream()
                                    .map(take -> take.log().json())
                                    .toList();
                            AtomicFiles.save(file, RunLog.file(name, logs).getBytes(StandardCharsets.UTF_8));
                            return file;
                        },
                        written -> say.accept("Saved " + written + ". Send it to the cart's designer."));
    }

    private static TextField field(String id, String prompt, String text) {
        TextField field = new TextField(text);
        field.setId(id);
        field.setPromptText(prompt);
        field.setAccessibleText(prompt);
        return field;
    }
}
