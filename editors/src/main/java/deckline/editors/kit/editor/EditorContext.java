package deckline.editors.kit.editor;

import deckline.content.asset.Asset;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Problem;
import deckline.content.asset.Project;
import deckline.content.json.Pointers;
import deckline.editors.kit.bench.Workbench;
import deckline.editors.kit.field.Edited;
import deckline.editors.kit.field.Fields;
import deckline.editors.kit.field.FieldsInView;
import deckline.editors.kit.job.Job;
import deckline.editors.kit.look.Drawing;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javafx.beans.InvalidationListener;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/**
 * One editor's view of the workbench. Its values stand still while the editor's tab is hidden and catch up when it is
 * shown, and its listeners and jobs end with the tab, so an editor has nothing to unhook.
 */
public final class EditorContext<T extends Asset> implements Edited<T> {
    private final Workbench bench;
    private final AssetRef ref;
    private final Class<T> type;
    private final Optional<T> stock;
    private final ObjectProperty<Project> project;
    private final ObjectProperty<T> asset;
    private final ObjectProperty<List<Problem>> problems = new SimpleObjectProperty<>(List.of());
    private final BooleanProperty showing = new SimpleBooleanProperty();
    private final InvalidationListener follower = changed -> catchUp();
    private final List<Job> jobs = new ArrayList<>();
    private final FieldsInView fieldsInView = new FieldsInView(this);

    EditorContext(Workbench bench, AssetRef ref, EditorKind<T> kind) {
        this.bench = bench;
        this.ref = ref;
        type = kind.type();
        stock = kind.stock(ref);
        project = new SimpleObjectProperty<>(bench.project().getValue());
        asset = new SimpleObjectProperty<>(
                shownIn(project.get()).orElseGet(() -> type.cast(project.get().get(ref))));
    }

    @Override
    public Workbench bench() {
        return bench;
    }

    public AssetRef ref() {
        return ref;
    }

    @Override
    public T get() {
        return asset.get();
    }

    public ObservableValue<T> asset() {
        return asset;
    }

    public ObservableValue<Project> project() {
        return project;
    }

    @Override
    public ObservableValue<List<Problem>> problems() {
        return problems;
    }

    /** Whether the editor's tab is in front. */
    public ObservableValue<Boolean> showing() {
        return showing;
    }

    /** Runs now, and again whenever the asset changes. */
    public void watch(Consumer<T> view) {
        asset.addListener((value, before, now) -> view.accept(now));
        view.accept(get());
    }

    /** The gravest problem at or below a pointer, for marking a drawn thing. */
    public Optional<Problem> problemUnder(String pointer) {
        return problems.get().stream()
                .filter(problem -> Pointers.contains(pointer, problem.pointer()))
                .min(Comparator.comparing(Problem::severity));
    }

    /** Changes the asset as one undo step, named by a label such as "Add zone". */
    public void edit(String label, UnaryOperator<T> change) {
        edit(label, null, change);
    }

    @Override
    public void edit(String label, @Nullable Object gesture, UnaryOperator<T> change) {
        bench.edit(label, gesture, now -> now.with(ref, change.apply(type.cast(now.get(ref)))));
    }

    /** Make each job once and keep it. The label says what is going on, as in "Solving the chain". */
    public Job job(String label) {
        Job job = bench.background().job(label);
        jobs.add(job);
        return job;
    }

    /** A drawing that also repaints when the asset or its problems change. */
    public Drawing drawing(String name, Drawing.Painter painter) {
        Drawing drawing = new Drawing(name, bench.theme(), painter);
        asset.addListener((value, before, now) -> drawing.redraw());
        problems.addListener((value, before, now) -> drawing.redraw());
        return drawing;
    }

    /** A titled group of fields of the asset itself. */
    public Fields fields(String title) {
        return fields(title, List.of(""));
    }

    /** A titled group of fields of the records at these pointers. With several, a change goes to all of them. */
    public Fields fields(String title, List<String> pointers) {
        return fieldsInView.group(title, pointers);
    }

    void setShowing(boolean now) {
        if (showing.get() == now) {
            return;
        }
        if (now) {
            bench.project().addListener(follower);
            bench.problems().addListener(follower);
            catchUp();
        } else {
            fieldsInView.leave();
            bench.project().removeListener(follower);
            bench.problems().removeListener(follower);
        }
        showing.set(now);
    }

    void close() {
        setShowing(false);
        jobs.forEach(Job::cancel);
    }

    FieldsInView fieldsInView() {
        return fieldsInView;
    }

    private Optional<T> shownIn(Project whole) {
        return whole.find(ref).map(type::cast).or(() -> stock);
    }

    private void catchUp() {
        Project now = bench.project().getValue();
        String file = ref.path();
        List<Problem> own = bench.problems().getValue().stream()
                .filter(problem -> problem.file().equals(file))
                .toList();
        // The tab of a deleted asset is about to close, and keeps its last value until then.
        shownIn(now).ifPresent(value -> {
            asset.set(value);
            project.set(now);
            problems.set(own);
            fieldsInView.refresh();
        });
    }
}
