package deckline.editors.flash;

import deckline.content.asset.Problem;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.files.Folders;
import deckline.content.json.BadInputException;
import deckline.editors.kit.bench.Workbench;
import deckline.editors.kit.job.Job;
import deckline.engine.container.BadCartException;
import deckline.exporters.cart.BuiltCart;
import deckline.exporters.export.CartExport;
import deckline.exporters.flash.Card;
import deckline.exporters.flash.CardFiles;
import deckline.exporters.flash.FlashPlan;
import deckline.exporters.flash.Flasher;
import deckline.exporters.flash.Sizes;
import deckline.exporters.flash.Volume;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/** The Flash dialog's state. It builds the chosen cart, and watches the cards, in the background. */
final class FlashModel implements AutoCloseable {
    private static final int POLL_MS = 800;

    /** A line for the user. Progress is from 0 to 1 while the card is being written, and otherwise null. */
    record Status(String text, boolean failed, @Nullable Double progress) {
        static Status of(String text) {
            return new Status(text, false, null);
        }

        static Status of(Throwable failure) {
            return new Status(
                    failure instanceof BadInputException || failure instanceof BadCartException
                            ? String.valueOf(failure.getMessage())
                            : failure.toString(),
                    true,
                    null);
        }
    }

    final ObservableList<Volume> volumes = FXCollections.observableArrayList();
    final ObjectProperty<FlashOffer> offer = new SimpleObjectProperty<>(FlashOffer.NONE);
    final ObjectProperty<Status> buildStatus = new SimpleObjectProperty<>(Status.of(""));
    final ObjectProperty<List<Problem>> warnings = new SimpleObjectProperty<>(List.of());
    final ObjectProperty<Status> status = new SimpleObjectProperty<>(Status.of(""));

    private final Workbench bench;
    private final Supplier<List<Volume>> removable;
    private final Flasher flasher;
    private final Job building;
    private final List<Path> folders = new CopyOnWriteArrayList<>();

    /** One thread both looks and writes, so the two never overlap. A write is never interrupted. */
    private final ScheduledExecutorService worker = Executors.newSingleThreadScheduledExecutor(work -> {
        Thread thread = new Thread(work, "flash");
        thread.setDaemon(true);
        return thread;
    });

    private volatile @Nullable Volume chosen;
    private volatile @Nullable BuiltCart cart;

    @SuppressWarnings("FutureReturnValueIgnored") // Looking reports through the offer.
    FlashModel(Workbench bench, Supplier<List<Volume>> removable, CardFiles files) {
        this.bench = bench;
        this.removable = removable;
        flasher = new Flasher(bench.project().getValue().profile().cartridge(), files);
        building = bench.background().job("Building the cart");
        worker.scheduleWithFixedDelay(this::poll, 0, POLL_MS, TimeUnit.MILLISECONDS);
    }

    void chooseCart(String id) {
        Project project = bench.project().getValue();
        CartExport export = new CartExport(bench.checker());
        cart = null;
        warnings.set(List.of());
        changed();
        buildStatus.set(Status.of("Building, and checking that it fits the deck…"));
        building.start(
                progress -> export.build(project, id),
                passed -> {
                    BuiltCart built = passed.cart();
                    cart = built;
                    warnings.set(passed.warnings());
                    buildStatus.set(Status.of(built.fileName() + ", cart id "
                            + project.get(Cart.class, id).cartId() + ", " + Sizes.of(built.bytes().length)));
                    changed();
                },
                failure -> buildStatus.set(Status.of(failure)));
    }

    void chooseVolume(@Nullable Volume volume) {
        chosen = volume;
        if (volume != null) {
            status.set(Status.of(""));
        }
        changed();
    }

    /** Lists a folder beside the removable volumes, for as long as it exists. */
    Volume addFolder(Path folder) {
        Volume volume = volumes.stream()
                .filter(listed -> listed.mount().equals(folder))
                .findFirst()
                .orElseGet(() -> Volume.of(folder));
        if (!volumes.contains(volume)) {
            folders.add(folder);
            volumes.add(volume);
        }
        return volume;
    }

    private void changed() {
        offer.set(FlashOffer.NONE);
        if (!worker.isShutdown()) {
            worker.execute(this::look);
        }
    }

    private void poll() {
        List<Path> asked = List.copyOf(folders);
        List<Volume> found = new ArrayList<>();
        try {
            found.addAll(removable.get());
        } catch (RuntimeException | LinkageError e) {
            Platform.runLater(() -> status.set(
                    new Status("The cards cannot be listed (" + e + "). Choose the card's folder.", true, null)));
        }
        asked.stream()
                .filter(Files::isDirectory)
                .filter(folder ->
                        found.stream().noneMatch(volume -> volume.mount().equals(folder)))
                .map(Volume::of)
                .toList()
                .forEach(found::add);
        Platform.runLater(() -> {
            if (asked.equals(folders)) {
                volumes.retainAll(found);
                volumes.addAll(found.stream()
                        .filter(volume -> !volumes.contains(volume))
                        .toList());
            }
        });
        look();
    }

    private void look() {
        Volume volume = chosen;
        BuiltCart built = cart;
        FlashOffer found = FlashOffer.of(flasher, volume, built);
        Platform.runLater(() -> {
            if (Objects.equals(volume, chosen) && Objects.equals(built, cart)) {
                offer.set(found);
            }
        });
    }

    void flash(FlashPlan plan) {
        write(() -> plan, "Flashed");
    }

    void restore(Card card) {
        write(() -> flasher.planRestore(card), "Restored");
    }

    private void write(Supplier<FlashPlan> planner, String done) {
        status.set(new Status("Starting", false, 0.0));
        worker.execute(() -> {
            Status outcome = attempt(planner, done);
            look();
            Platform.runLater(() -> status.set(outcome));
        });
    }

    private Status attempt(Supplier<FlashPlan> planner, String done) {
        try {
            FlashPlan plan = planner.get();
            flasher.flash(
                    plan,
                    (step, share) -> Platform.runLater(
                            () -> status.set(new Status(step + ". Leave the card in.", false, share))));
            return Status.of(
                    done + " and verified " + Folders.name(plan.target()) + ". Eject the card before pulling it.");
        } catch (RuntimeException e) {
            return Status.of(e);
        }
    }

    boolean isWriting() {
        return status.get().progress() != null;
    }

    @Override
    public void close() {
        building.cancel();
        worker.shutdown();
    }
}
