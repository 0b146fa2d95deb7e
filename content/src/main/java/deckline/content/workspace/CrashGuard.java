package deckline.content.workspace;

import deckline.content.asset.Project;
import deckline.content.json.BadInputException;
import deckline.content.project.ProjectStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Keeps this session's journal on disk, and holds those that earlier sessions left. */
final class CrashGuard {
    private final Sessions sessions;
    private final Clock clock;
    private final Map<Path, Journal> abandoned = new ConcurrentHashMap<>();
    private final AtomicBoolean stale = new AtomicBoolean();
    private volatile @Nullable String failure;
    private boolean running;

    CrashGuard(ProjectStore store, Clock clock) {
        this.clock = clock;
        sessions = new Sessions(store);
    }

    /** A journal that holds nothing but what was then saved is cleared away. */
    synchronized void start(Project saved) {
        running = true;
        try {
            for (Path file : sessions.abandonedJournals()) {
                Journal.read(file).ifPresent(journal -> abandoned.put(file, journal));
            }
            abandoned.values().stream()
                    .filter(journal -> !journal.differsFrom(saved))
                    .forEach(this::forget);
            sessions.join();
        } catch (IOException e) {
            fail(e);
        }
    }

    boolean anotherIsRunning() {
        try {
            return sessions.anotherIsRunning();
        } catch (IOException e) {
            return false;
        }
    }

    Optional<String> failure() {
        return Optional.ofNullable(failure);
    }

    /** Notes that the journal no longer has the latest edits. */
    void markStale() {
        stale.set(true);
    }

    void writeIfStale(Supplier<List<Journal.Change>> changes) {
        if (stale.get()) {
            write(changes);
        }
    }

    /** The changes are fetched under the lock, so that an older set can never be written after a newer. */
    synchronized void write(Supplier<List<Journal.Change>> changes) {
        if (!running) {
            return;
        }
        stale.set(false);
        try {
            sessions.join();
            new Journal(clock.millis(), changes.get()).write(sessions.journal());
            failure = null;
        } catch (IOException e) {
            markStale();
            fail(e);
        }
    }

    synchronized void stop(Supplier<List<Journal.Change>> changes) {
        write(changes);
        running = false;
        try {
            sessions.leave();
        } catch (IOException e) {
            fail(e);
        }
    }

    /** The newest abandoned journal. */
    Optional<Journal> leftBehind() {
        return abandoned.values().stream().max(Comparator.comparingLong(Journal::time));
    }

    void forget(Journal journal) {
        abandoned.forEach((file, candidate) -> {
            if (candidate.equals(journal)) {
                abandoned.remove(file);
                try {
                    Files.deleteIfExists(file);
                } catch (IOException e) {
                    fail(e);
                }
            }
        });
    }

    private void fail(IOException cause) {
        failure = "Unsaved edits would not survive a crash, because the project's folder cannot be written: "
                + BadInputException.reason(cause);
    }
}
