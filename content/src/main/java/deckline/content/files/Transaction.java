package deckline.content.files;

import deckline.content.json.Json;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Predicate;

/**
 * Changes several files in a folder, all or none. The new files are staged, a list of them is put in place in one
 * step, and only then is anything replaced. After a crash, {@link #finishInterrupted} completes whatever was listed.
 */
public final class Transaction {
    /** A file lock keeps other processes out, but not other threads. */
    private static final ReentrantLock IN_PROCESS = new ReentrantLock();

    private final Path root;
    private final Path stage;
    private final Path plan;
    private final Predicate<String> changeable;

    /** The file at {@code path} becomes the staged file of this step's number, or goes. */
    private record Step(String path, boolean delete) {}

    private interface Work {
        void run() throws IOException;
    }

    /**
     * @param stage a folder on the same file system, for this class alone
     * @param changeable which relative paths a plan found on disk may name
     */
    public Transaction(Path root, Path stage, Predicate<String> changeable) {
        this.root = root;
        this.stage = stage;
        this.plan = stage.resolve("plan.json");
        this.changeable = changeable;
    }

    /** @param changes the new text of each file by its relative path; an empty value deletes it */
    public void commit(Map<String, Optional<String>> changes) throws IOException {
        locked(() -> {
            resume();
            try {
                List<Step> steps = stage(changes);
                AtomicFiles.write(plan, Json.write(steps));
                applyOrRevert(steps);
            } finally {
                clear();
            }
        });
    }

    public void finishInterrupted() throws IOException {
        if (Files.exists(plan)) {
            locked(this::resume);
        }
    }

    private void resume() throws IOException {
        if (Files.exists(plan)) {
            List<Step> steps = Json.readList(Files.readString(plan), Step.class);
            for (int i = 0; i < steps.size(); i++) {
                if (changeable.test(steps.get(i).path()) && isUntouched(steps.get(i), i)) {
                    apply(steps.get(i), i);
                }
            }
        }
        clear();
    }

    /** A file that has been replaced already, or edited since the crash, is left alone. */
    private boolean isUntouched(Step step, int number) throws IOException {
        Path target = root.resolve(step.path());
        return Files.exists(target)
                ? Files.exists(old(number)) && Files.mismatch(target, old(number)) < 0
                : !Files.exists(old(number));
    }

    private List<Step> stage(Map<String, Optional<String>> changes) throws IOException {
        AtomicFiles.createFolder(stage);
        List<Step> steps = new ArrayList<>();
        for (Map.Entry<String, Optional<String>> change : changes.entrySet()) {
            Path target = root.resolve(change.getKey());
            AtomicFiles.checkReplaceable(target);
            if (Files.exists(target)) {
                AtomicFiles.writeSynced(old(steps.size()), Files.readAllBytes(target));
            }
            if (change.getValue().isPresent()) {
                AtomicFiles.writeSynced(
                        staged(steps.size()), change.getValue().get().getBytes(StandardCharsets.UTF_8));
            }
            steps.add(new Step(change.getKey(), change.getValue().isEmpty()));
        }
        return steps;
    }

    private void applyOrRevert(List<Step> steps) throws IOException {
        int done = 0;
        try {
            for (; done < steps.size(); done++) {
                apply(steps.get(done), done);
            }
        } catch (IOException failure) {
            while (--done >= 0) {
                Path target = root.resolve(steps.get(done).path());
                if (Files.exists(old(done))) {
                    put(old(done), target);
                } else {
                    Files.deleteIfExists(target);
                }
            }
            throw failure;
        }
    }

    private void apply(Step step, int number) throws IOException {
        Path target = root.resolve(step.path());
        if (step.delete()) {
            Files.deleteIfExists(target);
        } else if (Files.exists(staged(number))) {
            AtomicFiles.createFolder(Objects.requireNonNull(target.getParent()));
            put(staged(number), target);
        }
    }

    /** A rename would replace a link, and cannot reach a linked folder on another disk. */
    private static void put(Path source, Path target) throws IOException {
        if (Files.isSymbolicLink(target) || Files.isSymbolicLink(Objects.requireNonNull(target.getParent()))) {
            AtomicFiles.write(target, Files.readAllBytes(source));
        } else {
            AtomicFiles.replace(source, target);
        }
    }

    private Path staged(int number) {
        return stage.resolve(number + ".new");
    }

    private Path old(int number) {
        return stage.resolve(number + ".old");
    }

    private void clear() throws IOException {
        Files.deleteIfExists(plan);
        Folders.delete(stage);
    }

    private void locked(Work work) throws IOException {
        Path lock = stage.resolveSibling(Folders.name(stage) + ".lock");
        IN_PROCESS.lock();
        try (FileChannel channel = FileChannel.open(lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            channel.lock();
            work.run();
        } finally {
            IN_PROCESS.unlock();
        }
    }
}
