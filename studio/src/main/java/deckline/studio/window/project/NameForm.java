package deckline.studio.window.project;

import deckline.content.asset.AssetIds;
import deckline.content.asset.AssetKind;
import deckline.content.asset.AssetRef;
import deckline.content.asset.DeckText;
import deckline.content.asset.Project;
import deckline.content.json.Records;
import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Controls;
import deckline.engine.display.CodePage;
import deckline.studio.window.frame.Sheet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import javafx.stage.Window;

/** Asks for an asset's name and id. The id follows the name unless it has been chosen by hand. */
final class NameForm {
    private final Project others;
    private final AssetKind<?> kind;
    private final TextField name;
    private final TextField id;
    private final VBox form = new VBox(6);
    private final ObservableValue<Optional<String>> refusal;

    /** @param others the project without the asset that is being named */
    NameForm(Project others, AssetRef ref, String firstName) {
        this.others = others;
        kind = ref.kind();
        name = new TextField(firstName);
        id = new TextField(ref.id());
        name.textProperty().addListener((value, before, now) -> {
            if (id.getText().isEmpty() || id.getText().equals(AssetIds.suggest(others, kind, before))) {
                id.setText(AssetIds.suggest(others, kind, now));
            }
        });
        refusal = Bindings.createObjectBinding(this::refusal, name.textProperty(), id.textProperty());
        add("Name", name);
        add("Id", id);
    }

    String name() {
        return name.getText().strip();
    }

    AssetRef ref() {
        return new AssetRef(kind, id.getText().strip());
    }

    void add(String text, Control field) {
        Label label = Controls.label(text, "muted");
        label.setLabelFor(field);
        field.setId("asset-" + text.toLowerCase(Locale.ROOT).replace(' ', '-'));
        field.setAccessibleText(text);
        field.setMaxWidth(Double.MAX_VALUE);
        form.getChildren().addAll(label, field);
    }

    void note(String text) {
        form.getChildren().add(Controls.paragraph(text, "muted"));
    }

    void ask(Window owner, String title, Action done) {
        Label verdict = Sheet.verdict(refusal, () -> "Saved as " + ref().path());
        verdict.setId("asset-verdict");
        form.getChildren().add(verdict);
        new Sheet(owner, title, form)
                .main(done.when(refusal.map(Optional::isEmpty)))
                .show("Cancel");
        name.requestFocus();
        name.selectAll();
    }

    private Optional<String> refusal() {
        boolean onDeck =
                Records.field(kind.type(), "name").annotation(DeckText.class).isPresent();
        List<String> unshowable = onDeck ? CodePage.unshowable(name()) : List.of();
        if (name().isEmpty()) {
            return Optional.of("it needs a name");
        }
        return unshowable.isEmpty()
                ? AssetIds.refusal(others, ref())
                : Optional.of("the deck shows this name, and has no " + String.join(" or ", unshowable));
    }
}
