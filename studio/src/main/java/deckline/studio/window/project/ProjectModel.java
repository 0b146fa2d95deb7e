package deckline.studio.window.project;

import deckline.content.asset.Asset;
import deckline.content.asset.AssetKind;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Problem;
import deckline.content.asset.Project;
import deckline.content.asset.ProjectSettings;
import deckline.content.cart.Cart;
import deckline.content.game.Level;
import deckline.content.game.Originals;
import deckline.content.game.StockGame;
import deckline.content.history.Edit;
import deckline.content.workspace.OpenProject;
import deckline.editors.kit.editor.EditorKind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import javafx.application.Platform;
import javafx.beans.property.LongProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleLongProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/** An open project, as values that views can observe. Use it on the FX thread. */
public final class ProjectModel {
    private final OpenProject files;
    private final ObjectProperty<Project> project;
    private final LongProperty revision = new SimpleLongProperty();
    private final Map<AssetKind<?>, EditorKind<?>> editors = EditorKind.registered();
    private Set<AssetRef> dirty = Set.of();

    public ProjectModel(OpenProject files) {
        this.files = files;
        project = new SimpleObjectProperty<>(files.project());
        files.onChange(() -> {
            if (Platform.isFxApplicationThread()) {
                catchUp();
            } else {
                Platform.runLater(this::catchUp);
            }
        });
    }

    public OpenProject files() {
        return files;
    }

    public ObservableValue<Project> project() {
        return project;
    }

    public Project now() {
        return project.get();
    }

    /** Runs now, and after any change: to the project, to what is unsaved, or to the state of its files. */
    public void watch(Runnable view) {
        revision.subscribe(count -> view.run());
    }

    public ObservableValue<Boolean> whenever(Predicate<OpenProject> condition) {
        return revision.map(count -> condition.test(files));
    }

    public Set<AssetRef> dirty() {
        return dirty;
    }

    public void edit(String label, @Nullable Object gesture, UnaryOperator<Project> change) {
        Project before = files.project();
        Project after = change.apply(before);
        Map<AssetRef, Optional<Asset>> changes = new HashMap<>();
        after.changedSince(before).forEach(ref -> changes.put(ref, after.find(ref)));
        if (!changes.isEmpty()) {
            files.edit(new Edit(label, changes), gesture);
        }
    }

    /** Whether the asset has a file or will have, readable or not. */
    public boolean has(AssetRef ref) {
        return now().assets().containsKey(ref) || now().broken().containsKey(ref);
    }

    /** Whether a tab can show it: an asset of the project, or a stock file. The record of copies is the studio's own. */
    public boolean shows(AssetRef ref) {
        return has(ref)
                ? !Originals.isRecord(ref)
                : editorKind(ref.kind()).flatMap(kind -> kind.stock(ref)).isPresent();
    }

    /** Why an asset's file cannot be read, if it cannot. */
    public @Nullable Problem breakage(AssetRef ref) {
        return now().broken().get(ref);
    }

    /** What the tree and the tabs call an asset. */
    public String title(AssetRef ref) {
        return ref.equals(ProjectSettings.REF)
                ? ref.kind().label()
                : now().find(ref)
                        .map(Asset::name)
                        .filter(name -> !name.isBlank())
                        .orElse(ref.id().substring(ref.id().lastIndexOf('/') + 1))
                        .replace('\n', ' ');
    }

    /** The title of one asset, or how many there are. */
    public String title(List<AssetRef> refs) {
        return refs.size() == 1 ? title(refs.get(0)) : refs.size() + " assets";
    }

    public Optional<EditorKind<?>> editorKind(AssetKind<?> kind) {
        return Optional.ofNullable(editors.get(kind));
    }

    public Ikon icon(AssetKind<?> kind) {
        return editorKind(kind).<Ikon>map(EditorKind::icon).orElse(Feather.FILE_TEXT);
    }

    /** Carts, then the kinds of mission, then the rest. */
    public static List<AssetKind<?>> kindsInOrder() {
        List<Class<?>> first = new ArrayList<>(List.of(Cart.class));
        StockGame.all().forEach(game -> first.add(game.missionType()));
        first.add(Level.class);
        return AssetKind.all().stream()
                .sorted(Comparator.comparing(kind -> Math.floorMod(first.indexOf(kind.type()), first.size() + 1)))
                .toList();
    }

    private void catchUp() {
        dirty = files.dirty();
        project.set(files.project());
        revision.set(revision.get() + 1);
    }
}
