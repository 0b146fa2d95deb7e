package deckline.studio.window;

import deckline.content.project.Starter;
import deckline.editors.kit.bench.FileDialogs;
import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Controls;
import deckline.studio.window.frame.Sheet;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.stage.Window;

/** Asks what a new project is called, where its folder goes, and what it starts with. */
final class NewProjectSheet {
    private static final Pattern FOLDER_NAME = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{N}_ -]{0,63}");

    private final TextField name = new TextField("my-project");
    private final CheckBox examples = new CheckBox("Start with the starter's carts, missions, voices and sounds");
    private final ObjectProperty<Path> parent;

    NewProjectSheet(Path projectsFolder) {
        parent = new SimpleObjectProperty<>(projectsFolder);
    }

    /** {@code create} is given the folder, and what makes the project in it. */
    void ask(Window owner, BiConsumer<Path, Consumer<Path>> create) {
        name.setId("project-name");
        name.setAccessibleText("Name");
        HBox.setHgrow(name, Priority.ALWAYS);
        ObservableValue<Optional<String>> refusal =
                Bindings.createObjectBinding(this::refusal, name.textProperty(), parent);
        examples.setId("project-examples");
        examples.setSelected(true);
        Label verdict = Sheet.verdict(refusal, () -> "It goes in " + folder());
        Action move = Action.of(
                "Put it elsewhere…",
                () -> FileDialogs.folder(name.getScene().getWindow(), "Make the project's folder in", parent.get())
                        .ifPresent(parent::set));
        new Sheet(
                        owner,
                        "New project",
                        new VBox(6, Controls.label("Name", "muted"), Controls.row(name, move.button()), verdict),
                        examples)
                .main(Action.of(
                                "Create",
                                () -> create.accept(
                                        folder(), examples.isSelected() ? Starter::copyTo : Starter::emptyIn))
                        .when(refusal.map(Optional::isEmpty)))
                .show("Cancel");
        name.requestFocus();
        name.selectAll();
    }

    private Path folder() {
        return parent.get().resolve(name.getText().strip());
    }

    private Optional<String> refusal() {
        if (!FOLDER_NAME.matcher(name.getText().strip()).matches()) {
            return Optional.of("The name is a folder's too: use letters, digits, spaces, - and _.");
        }
        return Files.exists(folder()) ? Optional.of(folder() + " is already there.") : Optional.empty();
    }
}
