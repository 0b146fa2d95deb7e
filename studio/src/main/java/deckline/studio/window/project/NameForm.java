package deckline.studio.window.project;

import deckline.content.asset.AssetIds;
import deckline.content.asset.AssetKind;
import deckline.content.asset.AssetRef;
import deckline.content.asset.DeckText;
import deckline.content.asset.Project;
import deckline.content.json.Records;
import deckline.editors.kit.look.Action;
import deckline.engine.display.CodePage;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.scene.control.TextField;
import javafx.stage.Window;

/** Asks for an asset's name and id. The id follows the name unless it has been chosen by hand. */
final class NameForm extends Form {
    private final Project others;
    private final AssetKind<?> kind;
    private final TextField name;
    private final TextField id;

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
        add("Name", name);
        add("Id", id);
    }

    String name() {
        return name.getText().strip();
    }

    AssetRef ref() {
        return new AssetRef(kind, id.getText().strip());
    }

    void ask(Window owner, String title, Action done) {
        ask(owner, title, Optional::empty, () -> "Saved as " + ref().path(), done);
    }

    @Override
    void ask(Window owner, String title, Supplier<Optional<String>> whyNot, Supplier<String> outcome, Action done) {
        super.ask(owner, title, () -> whyNot.get().or(this::refusal), outcome, done);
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
