package deckline.content.workspace;

import deckline.content.asset.Asset;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.asset.ProjectSettings;
import deckline.content.history.Edit;
import deckline.content.history.History;
import deckline.content.json.BadInputException;
import deckline.content.project.AssetFile;
import deckline.content.project.AssetText;
import deckline.content.project.LocalHistory;
import deckline.content.project.ProjectStore;
import deckline.content.project.Version;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A project that is being worked on: edits and undo, saving, the crash journal and changes made outside. Any thread may
 * call it. Edits never wait for the disk; {@link #save} and its like do, so a window calls those in the background.
 * What cannot be done is a BadInputException, and loses nothing.
 */
public final class OpenProject implements AutoCloseable {
    private static final int JOURNAL_MS = 200;
    private static final int POLL_MS = 700;

    private final ProjectStore store;
    private final DiskWatch watch;
    private final CrashGuard guard;
    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
    private final ScheduledExecutorService background = Executors.newScheduledThreadPool(2, work -> {
        Thread thread = new Thread(work, "project-files");
        thread.setDaemon(true);
        return thread;
    });

    /** Held while files are read or written, and always taken before the lock on {@link #copy}. */
    private final Object disk = new Object();

    private final WorkingCopy copy;
    private volatile boolean openElsewhere;

    /** A project that does nothing in the background: its owner calls {@link #journal} and {@link #refresh}. */
    OpenProject(Path folder, Clock clock) {
        store = ProjectStore.open(folder);
        watch = new DiskWatch(store);
        copy = new WorkingCopy(store.read(watch.start()));
        guard = new CrashGuard(store, clock);
        if (readOnlyReason().isEmpty()) {
            guard.start(project());
        }
        openElsewhere = guard.anotherIsRunning();
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Both tasks report through this object's state.
    public static OpenProject open(Path folder) {
        OpenProject open = new OpenProject(folder, Clock.systemUTC());
        open.background.scheduleWithFixedDelay(lasting(open::journal), JOURNAL_MS, JOURNAL_MS, TimeUnit.MILLISECONDS);
        open.background.scheduleWithFixedDelay(lasting(open::refresh), POLL_MS, POLL_MS, TimeUnit.MILLISECONDS);
        return open;
    }

    /** An executor would silently stop repeating a task that threw, as one may through a listener. */
    private static Runnable lasting(Runnable task) {
        return () -> {
            try {
                task.run();
            } catch (RuntimeException e) {
                Thread.currentThread().getUncaughtExceptionHandler().uncaughtException(Thread.currentThread(), e);
            }
        };
    }

    public Path folder() {
        return store.folder();
    }

    public Project project() {
        return read(WorkingCopy::project);
    }

    /** The listener hears of every change to anything here, on the thread that made it, with no lock on edits held. */
    public void onChange(Runnable listener) {
        listeners.add(listener);
    }

    /** Why nothing can be edited or saved, if a newer studio wrote the project. */
    public Optional<String> readOnlyReason() {
        return Optional.ofNullable(project().broken().get(ProjectSettings.REF))
                .filter(AssetText::isFromNewerStudio)
                .map(problem -> problem + ". The project is open for reading only.");
    }

    /** Whether a second studio has this project open. */
    public boolean isOpenElsewhere() {
        return openElsewhere;
    }

    /** Why unsaved edits would not survive a crash just now, if they would not. */
    public Optional<String> journalFailure() {
        return guard.failure();
    }

    /** @param mergeKey edits in a row with equal keys are one undo step, until the next save or undo */
    public void edit(String label, @Nullable Object mergeKey, AssetRef ref, Asset asset) {
        edit(Edit.set(label, ref, asset), mergeKey);
    }

    public void edit(Edit edit, @Nullable Object mergeKey) {
        change(() -> copy.apply(edit, mergeKey));
    }

    public AssetRef rename(AssetRef ref, String newId) {
        change(() -> copy.apply(Edit.rename(copy.project(), ref, newId), null));
        return ref.withId(newId);
    }

    public AssetRef duplicate(AssetRef ref) {
        String id = ref.kind().copyId(project(), ref.id());
        change(() -> copy.apply(Edit.duplicate(copy.project(), ref, id), null));
        return ref.withId(id);
    }

    /** @return the assets that changed */
    public Set<AssetRef> undo() {
        return step(History::undo);
    }

    /** @return the assets that changed */
    public Set<AssetRef> redo() {
        return step(History::redo);
    }

    private Set<AssetRef> step(Function<History, Set<AssetRef>> direction) {
        Set<AssetRef> refs = new TreeSet<>();
        change(() -> refs.addAll(copy.touch(direction.apply(copy.history()))));
        return refs;
    }

    public Optional<String> undoLabel() {
        return read(work -> work.history().undoLabel());
    }

    public Optional<String> redoLabel() {
        return read(work -> work.history().redoLabel());
    }

    /** The assets that differ from their files, deleted ones included. */
    public SortedSet<AssetRef> dirty() {
        return read(WorkingCopy::dirty);
    }

    public boolean isDirty() {
        return !dirty().isEmpty();
    }

    /** The text that saving would leave in an asset's file, or nothing if there would be no file. */
    public String text(AssetRef ref) {
        return read(work -> work.text(ref).orElse(""));
    }

    /** Saves every change, all or none. It refuses while there are {@link #conflicts}. */
    public void save() {
        try {
            synchronized (disk) {
                checkWritable();
                reread(dirty());
                conflicts().forEach(conflict -> {
                    throw new BadInputException(conflict.asset()
                            + " was changed outside the studio; choose which version to keep, then save");
                });
                write(read(WorkingCopy::unsaved));
            }
        } finally {
            journal();
            announce();
        }
    }

    private void write(Map<AssetRef, Optional<AssetFile>> files) {
        if (files.isEmpty()) {
            return;
        }
        // A journal older than the save would, after a crash, offer to take the save back.
        guard.write(this::unsavedChanges);
        Map<AssetRef, Optional<String>> texts = new TreeMap<>();
        files.forEach((ref, file) -> texts.put(ref, file.map(AssetFile::text)));
        store.write(texts);
        synchronized (copy) {
            copy.markSaved(files);
        }
        guard.markStale();
    }

    private void keepVersion(AssetRef ref, Optional<String> text) {
        synchronized (disk) {
            text.ifPresent(version -> store.keepVersion(ref, version));
        }
    }

    /** Writes the whole project, unsaved edits included, into a new or empty folder. This one stays as it is. */
    public void saveCopy(Path folder) {
        Map<AssetRef, String> texts = new TreeMap<>();
        synchronized (copy) {
            project().refs().forEach(ref -> copy.text(ref).ifPresent(text -> texts.put(ref, text)));
            texts.putIfAbsent(ProjectSettings.REF, AssetText.write(project().settings()));
        }
        ProjectStore.create(folder, texts);
    }

    /** Looks for outside changes now. This also happens by itself, about once a second. */
    public void refresh() {
        boolean news;
        synchronized (disk) {
            boolean elsewhere = guard.anotherIsRunning();
            news = elsewhere != openElsewhere;
            openElsewhere = elsewhere;
            try {
                news |= store.exists() && reread(watch.changed());
            } catch (BadInputException unlistable) {
                // What is open stays open, and the next look may fare better.
            }
        }
        if (news) {
            announce();
        }
    }

    private boolean reread(Set<AssetRef> refs) {
        Map<AssetRef, Optional<AssetFile>> files = new TreeMap<>();
        refs.forEach(ref -> files.put(ref, store.read(ref)));
        // A folder that has been moved or unplugged is not a project whose assets were all deleted.
        return store.exists() && read(work -> work.notice(files));
    }

    public List<Conflict> conflicts() {
        return read(WorkingCopy::conflicts);
    }

    /** Settles a conflict for the studio's version. Saving puts the other in the local history. */
    public void keepMine(AssetRef ref) {
        change(() -> copy.keepMine(ref));
    }

    /** Settles a conflict for the file. The studio's version goes to the local history. */
    public void takeTheirs(AssetRef ref) {
        keepVersion(ref, read(work -> work.text(ref)));
        change(() -> copy.takeTheirs(ref));
    }

    /** What the latest session to end with unsaved edits left behind. It stays on offer until recovered or discarded. */
    public Optional<Recovery> recovery() {
        return guard.leftBehind()
                .map(journal -> new Recovery(
                        Instant.ofEpochMilli(journal.time()),
                        journal.changes().stream().map(Journal.Change::ref).toList(),
                        displacedBy(journal)));
    }

    private List<AssetRef> displacedBy(Journal journal) {
        Set<AssetRef> edited = dirty();
        return journal.changes().stream()
                .filter(change -> edited.contains(change.ref())
                        && !change.asset().equals(project().find(change.ref())))
                .map(Journal.Change::ref)
                .toList();
    }

    /**
     * Brings those edits back, as one undo step. A file that has changed since then becomes a conflict, and unsaved
     * edits that they replace go to the local history.
     */
    public void recover() {
        guard.leftBehind().ifPresent(journal -> {
            displacedBy(journal).forEach(ref -> keepVersion(ref, read(work -> work.text(ref))));
            change(() -> {
                Map<AssetRef, Optional<Asset>> assets = new HashMap<>();
                journal.changes().forEach(change -> assets.put(change.ref(), change.asset()));
                copy.force(new Edit("Recover unsaved edits", assets));
                journal.changes().stream()
                        .filter(change -> change.base() != Journal.fingerprint(copy.saved(change.ref())))
                        .forEach(change -> copy.markConflict(change.ref()));
            });
            guard.write(this::unsavedChanges);
            if (guard.failure().isEmpty()) {
                guard.forget(journal);
            }
        });
        announce();
    }

    /** Turns the offer down. The edits can still be found in the local history. */
    public void discardRecovery() {
        guard.leftBehind().ifPresent(journal -> {
            journal.changes().forEach(change -> keepVersion(change.ref(), Optional.ofNullable(change.text())));
            guard.forget(journal);
        });
        announce();
    }

    /** Reads the project as its files have it, or as they had it at a time in the local history. */
    public Project saved(Optional<Instant> time) {
        synchronized (disk) {
            return time.map(store::at).orElseGet(() -> AssetFile.project(store.readAll()));
        }
    }

    public LocalHistory localHistory() {
        return store.history();
    }

    /** Makes an earlier version the current one, as an unsaved edit. It brings back a deleted or broken asset too. */
    public void restore(Version version) {
        AssetRef ref = version.asset();
        Asset asset = AssetFile.project(Map.of(ref, AssetFile.of(ref, version.text())))
                .get(ref);
        change(() -> copy.force(Edit.set("Restore " + ref.id(), ref, asset)));
    }

    /** Brings the crash journal up to date. */
    void journal() {
        Optional<String> before = guard.failure();
        guard.writeIfStale(this::unsavedChanges);
        if (!guard.failure().equals(before)) {
            announce();
        }
    }

    private List<Journal.Change> unsavedChanges() {
        Map<AssetRef, Integer> bases = new TreeMap<>();
        Project project;
        synchronized (copy) {
            project = copy.project();
            copy.dirty().forEach(ref -> bases.put(ref, copy.journalBase(ref)));
        }
        List<Journal.Change> changes = new ArrayList<>();
        bases.forEach((ref, base) -> changes.add(new Journal.Change(
                ref.path(), base, project.find(ref).map(AssetText::write).orElse(null))));
        return changes;
    }

    /** Unsaved edits stay in the journal, and are offered the next time that the project is opened. */
    @Override
    public void close() {
        background.shutdown();
        guard.stop(this::unsavedChanges);
    }

    /** Closes, for a user who has chosen not to save. */
    public void discardAndClose() {
        background.shutdown();
        guard.stop(List::of);
    }

    private <T> T read(Function<WorkingCopy, T> question) {
        synchronized (copy) {
            return question.apply(copy);
        }
    }

    private void change(Runnable work) {
        synchronized (copy) {
            checkWritable();
            work.run();
        }
        guard.markStale();
        announce();
    }

    private void checkWritable() {
        readOnlyReason().ifPresent(reason -> {
            throw new BadInputException(reason);
        });
    }

    private void announce() {
        listeners.forEach(Runnable::run);
    }
}
