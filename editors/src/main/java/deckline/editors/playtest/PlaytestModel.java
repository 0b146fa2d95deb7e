package deckline.editors.playtest;

import deckline.content.asset.Project;
import deckline.content.json.Spelling;
import deckline.editors.kit.bench.Workbench;
import deckline.editors.kit.job.Job;
import deckline.engine.search.Interrupts;
import deckline.exporters.cart.CartBuilder;
import deckline.exporters.playtest.PlaytestFolder;
import deckline.exporters.playtest.Playtests;
import deckline.exporters.playtest.Retracings;
import deckline.exporters.playtest.Run;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import javafx.animation.PauseTransition;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** A project's playtests, as the panel and the menus see them. Nothing is read until it is wanted. */
final class PlaytestModel {
    /** Long enough that a drag or a burst of typing starts one analysis. */
    private static final Duration SETTLE = Duration.millis(500);

    private record Reading(String stamp, PlaytestFolder.Contents contents) {}

    private final Workbench bench;
    private final PlaytestFolder folder;
    private final Job analysing;
    private final Retracings retracings = new Retracings();
    private final PauseTransition settling = new PauseTransition(SETTLE);
    private final ObjectProperty<Optional<Playtests>> playtests = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<List<String>> refusals = new SimpleObjectProperty<>(List.of());
    private final ObjectProperty<Optional<Entry>> chosen = new SimpleObjectProperty<>(Optional.empty());
    private final BooleanProperty wanted = new SimpleBooleanProperty();

    /** What the files held before each import or removal, the latest last. */
    private final ObservableList<Map<Path, List<Run>>> earlier = FXCollections.observableArrayList();

    /** Guarded by {@link #disk}, as is the folder. */
    private @Nullable Reading reading;

    private final Object disk = new Object();

    PlaytestModel(Workbench bench) {
        this.bench = bench;
        folder = new PlaytestFolder(bench.folder());
        analysing = bench.background().job("Reading the playtests");
        settling.setOnFinished(event -> refresh());
        bench.project().when(wanted).addListener((value, before, now) -> settling.playFromStart());
        wanted.addListener((value, before, now) -> refresh());
    }

    ObservableValue<Optional<Playtests>> playtests() {
        return playtests;
    }

    /** What the last import left out. */
    ObjectProperty<List<String>> refusals() {
        return refusals;
    }

    /** The attempt, or the moment of one, that the actions work on. */
    ObjectProperty<Optional<Entry>> chosen() {
        return chosen;
    }

    /** Whether anything is showing the playtests. */
    BooleanProperty wanted() {
        return wanted;
    }

    ObservableValue<Boolean> canTakeBack() {
        return Bindings.isNotEmpty(earlier);
    }

    void add(List<Path> files) {
        Project project = bench.project().getValue();
        bench.background()
                .job("Importing playtests")
                .start(
                        progress -> {
                            synchronized (disk) {
                                return folder.add(files, project);
                            }
                        },
                        receipt -> {
                            refusals.set(receipt.refusals());
                            changed(
                                    receipt.before(),
                                    receipt.summary()
                                            + (receipt.refusals().isEmpty()
                                                    ? ""
                                                    : "; "
                                                            + Spelling.count(
                                                                    receipt.refusals()
                                                                            .size(),
                                                                    "file") + " refused"));
                        });
    }

    void remove(Predicate<Run> runs, String what) {
        bench.background()
                .job("Removing playtests")
                .start(
                        progress -> {
                            synchronized (disk) {
                                return folder.remove(runs);
                            }
                        },
                        before -> changed(before, "Removed " + what));
    }

    /** Undoes the latest import or removal. The runs are not assets, so Undo does not reach them. */
    void takeBack() {
        Map<Path, List<Run>> before = earlier.remove(earlier.size() - 1);
        bench.background()
                .job("Restoring the playtests")
                .start(
                        progress -> {
                            synchronized (disk) {
                                folder.write(before);
                            }
                            return before;
                        },
                        done -> changed(Map.of(), "The playtests are as they were"));
    }

    private void changed(Map<Path, List<Run>> before, String news) {
        if (!before.isEmpty()) {
            earlier.add(before);
        }
        bench.say(news);
        refresh();
    }

    /** The figures come first, and how older runs would end now follows. */
    void refresh() {
        settling.stop();
        if (!wanted.get()) {
            analysing.cancel();
            return;
        }
        Project project = bench.project().getValue();
        CartBuilder builder = bench.deck().builder();
        analysing.start(
                progress -> {
                    PlaytestFolder.Contents contents = contents();
                    Playtests glance = Playtests.atAGlance(contents, project, builder);
                    progress.publish(() -> playtests.set(Optional.of(glance)));
                    return Playtests.of(contents, project, builder, retracings, progress::report);
                },
                whole -> playtests.set(Optional.of(whole)));
    }

    private PlaytestFolder.Contents contents() {
        synchronized (disk) {
            String stamp = folder.stamp();
            if (reading == null || !reading.stamp().equals(stamp)) {
                PlaytestFolder.Contents contents = folder.read();
                // A read that was cut short would pass for damage.
                Interrupts.checkpoint();
                reading = new Reading(stamp, contents);
            }
            return reading.contents();
        }
    }
}
