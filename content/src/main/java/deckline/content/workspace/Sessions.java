package deckline.content.workspace;

import deckline.content.files.AtomicFiles;
import deckline.content.files.Folders;
import deckline.content.project.ProjectStore;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * The studios that have, or had, a project open. Each holds a lock on {@code NAME.lock} while it runs, and keeps its
 * unsaved edits in {@code NAME.journal}. A journal whose lock is free was left by a crash.
 */
final class Sessions {
    private static final String LOCK = ".lock";
    private static final String JOURNAL = ".journal";

    private final ProjectStore store;
    private final Path folder;
    private final String process;
    private final String name;
    private @Nullable FileChannel lock;

    Sessions(ProjectStore store) {
        this.store = store;
        folder = store.local().resolve("sessions");
        ProcessHandle self = ProcessHandle.current();
        process = self.pid() + "-"
                + self.info().startInstant().orElse(Instant.EPOCH).toEpochMilli() + "-";
        name = process + Long.toHexString(new Random().nextLong());
    }

    /** Takes this session's lock, or takes it again if its file has been cleaned away. */
    void join() throws IOException {
        Path file = folder.resolve(name + LOCK);
        if (lock == null || !Files.exists(file)) {
            leave();
            store.createLocal();
            AtomicFiles.createFolder(folder);
            lock = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            lock.lock();
        }
    }

    void leave() throws IOException {
        if (lock != null) {
            lock.close();
            lock = null;
            Files.deleteIfExists(folder.resolve(name + LOCK));
        }
    }

    Path journal() {
        return folder.resolve(name + JOURNAL);
    }

    boolean anotherIsRunning() throws IOException {
        for (String other : others(LOCK)) {
            if (isRunning(other)) {
                return true;
            }
        }
        return false;
    }

    /** The journals of sessions that have ended. Their locks are cleared away. */
    List<Path> abandonedJournals() throws IOException {
        for (String other : others(LOCK)) {
            if (!isRunning(other)) {
                Files.deleteIfExists(folder.resolve(other + LOCK));
            }
        }
        return others(JOURNAL).stream()
                .filter(other -> !Files.exists(folder.resolve(other + LOCK)))
                .map(other -> folder.resolve(other + JOURNAL))
                .toList();
    }

    private List<String> others(String suffix) throws IOException {
        return Folders.list(folder).stream()
                .map(Folders::name)
                .filter(file -> file.endsWith(suffix) && !file.equals(name + suffix))
                .map(file -> file.substring(0, file.length() - suffix.length()))
                .toList();
    }

    private boolean isRunning(String other) throws IOException {
        // Probing a lock that this process holds would release it, on POSIX systems.
        if (other.startsWith(process)) {
            return true;
        }
        try (FileChannel channel = FileChannel.open(folder.resolve(other + LOCK), StandardOpenOption.READ)) {
            return channel.tryLock(0, Long.MAX_VALUE, true) == null;
        } catch (NoSuchFileException e) {
            return false;
        }
    }
}
