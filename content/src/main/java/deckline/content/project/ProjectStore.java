package deckline.content.project;

import deckline.content.asset.AssetKind;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Problem;
import deckline.content.asset.Project;
import deckline.content.asset.ProjectSettings;
import deckline.content.asset.Validation;
import deckline.content.files.AtomicFiles;
import deckline.content.files.Folders;
import deckline.content.files.Transaction;
import deckline.content.game.GameFile;
import deckline.content.game.Level;
import deckline.content.json.BadInputException;
import deckline.content.json.Spelling;
import deckline.engine.profile.DeviceProfile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.text.Normalizer;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A project's folder. Its failures are BadInputExceptions that name the file and the cause. */
public final class ProjectStore {
    private static final String LOCAL_FOLDER = ".deckline";

    private final Path folder;
    private final Transaction transaction;
    private final LocalHistory history;

    private ProjectStore(Path folder) {
        this.folder = folder;
        transaction = new Transaction(folder, local().resolve("saving"), this::mayResume);
        history = new LocalHistory(local().resolve("history"));
    }

    /** An interrupted save may have come with someone else's project, so it follows a link only to an asset. */
    private boolean mayResume(String path) {
        Path file = folder.resolve(path);
        return AssetRef.ofPath(path)
                .filter(ref -> !Files.isSymbolicLink(file) || read(ref, file).asset() != null)
                .isPresent();
    }

    /** Opens a folder, or the folder of a project.json, and completes any save that a crash cut short. */
    public static ProjectStore open(Path path) {
        boolean settingsFile = Files.isRegularFile(path) && path.endsWith(ProjectSettings.REF.path());
        ProjectStore store = new ProjectStore(
                settingsFile ? Objects.requireNonNull(path.toAbsolutePath().getParent()) : path);
        if (!store.exists()) {
            String reason = Files.isDirectory(path)
                    ? "it has no project.json"
                    : Files.exists(path) ? "it is a file" : "there is no such folder";
            throw new BadInputException(path + " is not a project: " + reason + ". 'deckline new' makes one");
        }
        try {
            store.transaction.finishInterrupted();
        } catch (IOException e) {
            throw BadInputException.of("cannot complete an interrupted save in", path, e);
        }
        return store;
    }

    /** The asset that a file is, or would be, in the project whose folder holds it. */
    public static Optional<AssetRef> assetAt(Path path) {
        Path file = path.toAbsolutePath().normalize();
        return Stream.iterate(file.getParent(), Objects::nonNull, Path::getParent)
                .filter(folder -> Files.exists(folder.resolve(ProjectSettings.REF.path())))
                .flatMap(folder ->
                        AssetRef.ofPath(folder.relativize(file).toString().replace('\\', '/')).stream())
                .findFirst();
    }

    /** Everything in a project's folder. A file that cannot be read is listed as broken. */
    public static Project load(Path folder) {
        return AssetFile.project(open(folder).readAll());
    }

    /** Writes a project into a folder that is new, or holds only hidden files such as .git. */
    public static void create(Path folder, Project project) {
        Map<AssetRef, String> texts = new TreeMap<>();
        project.assets().forEach((ref, asset) -> texts.put(ref, AssetText.write(asset)));
        texts.putIfAbsent(ProjectSettings.REF, AssetText.write(project.settings()));
        create(folder, texts);
    }

    /** As above, from each file's text. A failure takes back what was made, so that it can be tried again. */
    public static void create(Path folder, Map<AssetRef, String> texts) {
        Map<String, String> files = new LinkedHashMap<>();
        Stream.concat(AssetKind.all().stream(), Stream.of(ProjectSettings.REF.kind()))
                .forEach(kind -> files.put(AssetText.schemaPath(kind), AssetText.schema(kind, () -> games(texts))));
        // The settings make the folder a project, so they come last.
        texts.entrySet().stream()
                .sorted(Map.Entry.comparingByKey(Comparator.comparing(ProjectSettings.REF::equals)))
                .forEach(file -> files.put(file.getKey().path(), file.getValue()));
        Deque<Path> made = new ArrayDeque<>();
        try {
            if (Folders.list(folder).stream().anyMatch(entry -> !isHidden(entry))) {
                throw new BadInputException(folder + " is not empty; name a new or empty folder");
            }
            for (Map.Entry<String, String> entry : files.entrySet()) {
                Path file = folder.resolve(entry.getKey()).toAbsolutePath();
                createFolder(file.getParent(), made);
                made.push(Files.createFile(file));
                Files.writeString(file, entry.getValue());
            }
        } catch (IOException e) {
            made.forEach(path -> path.toFile().delete());
            throw BadInputException.of("cannot create a project in", folder, e);
        }
    }

    private static void createFolder(@Nullable Path folder, Deque<Path> made) throws IOException {
        if (folder != null && !Files.isDirectory(folder)) {
            createFolder(folder.getParent(), made);
            made.push(Files.createDirectory(folder));
        }
    }

    public Path folder() {
        return folder;
    }

    public boolean exists() {
        return Files.exists(folder.resolve(ProjectSettings.REF.path()));
    }

    /** Where the studio keeps what belongs to this machine. It may not exist. */
    public Path local() {
        return folder.resolve(LOCAL_FOLDER);
    }

    /** Makes {@link #local}, which has git ignore it. A project folder that has gone is not made again. */
    public void createLocal() throws IOException {
        if (Files.isSymbolicLink(local())) {
            throw new FileSystemException(local().toString(), null, LOCAL_FOLDER + " is a link; remove it");
        } else if (!Files.isDirectory(local())) {
            Files.createDirectory(local());
        }
        Path ignore = local().resolve(".gitignore");
        if (!Files.exists(ignore)) {
            AtomicFiles.write(ignore, "*\n");
        }
    }

    /** The asset files that are there now. */
    public SortedMap<AssetRef, Path> list() {
        SortedMap<AssetRef, Path> files = new TreeMap<>();
        for (AssetKind<?> kind : AssetKind.all()) {
            files(kind).forEach(path -> ref(path).ifPresent(ref -> files.put(ref, folder.resolve(path))));
        }
        if (files.size() > Project.MAX_ASSETS) {
            throw new BadInputException(
                    folder + " has " + files.size() + " assets; the limit for a project is " + Project.MAX_ASSETS);
        }
        files.put(ProjectSettings.REF, folder.resolve(ProjectSettings.REF.path()));
        return files;
    }

    /** A warning for each JSON or Lisp file that lies among the assets but is not named as one, and so is never read. */
    public List<Problem> strays() {
        List<Problem> strays = new ArrayList<>();
        for (AssetKind<?> kind : AssetKind.all()) {
            for (String path : files(kind)) {
                if (ref(path).isEmpty() && path.matches("(?i).*\\.(json|li?sp).*")) {
                    strays.add(new Problem(
                            Problem.Severity.WARNING, path, "", 0, "this file is not read; " + kind.naming()));
                }
            }
        }
        return strays;
    }

    /** Relative to the project's folder. */
    private List<String> files(AssetKind<?> kind) {
        Path kindFolder = folder.resolve(kind.folder());
        try {
            return Folders.below(kindFolder).stream()
                    .map(path -> kind.folder() + "/" + path)
                    .toList();
        } catch (IOException e) {
            throw BadInputException.of("cannot list", kindFolder, e);
        }
    }

    private static Optional<AssetRef> ref(String path) {
        return AssetRef.ofPath(Normalizer.normalize(path, Normalizer.Form.NFC));
    }

    private static boolean isHidden(Path entry) {
        return Folders.name(entry).startsWith(".");
    }

    public SortedMap<AssetRef, AssetFile> readAll() {
        return read(list());
    }

    /** Reads files as {@link #list} gave them. */
    public SortedMap<AssetRef, AssetFile> read(SortedMap<AssetRef, Path> listed) {
        SortedMap<AssetRef, AssetFile> files = new TreeMap<>();
        listed.forEach((ref, file) -> files.put(ref, read(ref, file)));
        return files;
    }

    public Optional<AssetFile> read(AssetRef ref) {
        Path file = folder.resolve(pathOnDisk(ref));
        return Files.exists(file, LinkOption.NOFOLLOW_LINKS) ? Optional.of(read(ref, file)) : Optional.empty();
    }

    /** Any text passes for Lisp, so a link in someone else's project could otherwise bring a private file into a cart. */
    private AssetFile read(AssetRef ref, Path file) {
        try {
            if (ref.kind().type() == GameFile.class && !file.toRealPath().startsWith(folder.toRealPath())) {
                return AssetFile.unreadable(ref, "it is a link to a file outside the project; copy that file in");
            }
        } catch (IOException e) {
            return AssetFile.unreadable(ref, BadInputException.reason(e));
        }
        return AssetFile.read(ref, file);
    }

    /** The device profile alone. It is refused if the settings have an error. */
    public DeviceProfile profile() {
        Project project = AssetFile.project(
                Map.of(ProjectSettings.REF, read(ProjectSettings.REF).orElseThrow()));
        withLines(Validation.blocking(project, ProjectSettings.REF)).forEach(problem -> {
            throw new BadInputException(problem.toString());
        });
        return project.profile();
    }

    /** A file that came from macOS may have its accents decomposed in its name. */
    private String pathOnDisk(AssetRef ref) {
        if (AssetRef.ofPath(ref.path()).isEmpty()) {
            throw new BadInputException(Spelling.quote(ref.id()) + " cannot be an id: it is not a plain file name");
        }
        String decomposed = Normalizer.normalize(ref.path(), Normalizer.Form.NFD);
        return !decomposed.equals(ref.path()) && Files.exists(folder.resolve(decomposed)) ? decomposed : ref.path();
    }

    /** Gives each problem its line in the saved file. */
    public List<Problem> withLines(List<Problem> problems) {
        return AssetText.withLines(
                problems, ref -> read(ref).filter(file -> file.asset() != null).map(AssetFile::text));
    }

    /** Writes these files, all or none. An empty value deletes one. The local history gets the old and the new. */
    public void write(Map<AssetRef, Optional<String>> texts) {
        Map<String, Optional<String>> changes = new LinkedHashMap<>();
        // Deletions go first: where file names ignore case, a rename from "a" to "A" names one file twice.
        texts.entrySet().stream()
                .sorted(Map.Entry.comparingByValue(Comparator.comparing(Optional::isPresent)))
                .forEach(entry -> changes.put(pathOnDisk(entry.getKey()), entry.getValue()));
        changes.forEach((path, text) -> {
            if (text.orElse("").getBytes(StandardCharsets.UTF_8).length > AssetText.MAX_BYTES) {
                throw new BadInputException(
                        path + " would be larger than 4 MiB, the limit for an asset; nothing was saved");
            }
        });
        try {
            createLocal();
            writeSchemas(texts);
            texts.keySet().forEach(this::keepPresent);
            transaction.commit(changes);
            texts.forEach((ref, text) -> keepVersion(ref, text.orElse(null)));
        } catch (IOException e) {
            String place = e instanceof FileSystemException system && Files.isDirectory(folder)
                    ? Objects.requireNonNullElse(system.getOtherFile(), system.getFile())
                    : folder.toString();
            throw new BadInputException("cannot save " + place + ": " + BadInputException.reason(e), e);
        }
    }

    public LocalHistory history() {
        return history;
    }

    /** The project as it was at a time, as far as the local history can tell. */
    public Project at(Instant time) {
        SortedMap<AssetRef, AssetFile> files = readAll();
        history.at(time)
                .forEach((ref, text) -> files.compute(
                        ref,
                        (same, now) -> text.map(old -> AssetFile.of(ref, old)).orElse(null)));
        return AssetFile.project(files);
    }

    private void keepPresent(AssetRef ref) {
        AssetFile file = read(ref).orElse(null);
        if (file == null || file.text() != null) {
            keepVersion(ref, file == null ? null : file.text());
        }
    }

    /** Adds a text to an asset's local history, if the disk allows. Null notes that the asset has no file. */
    public void keepVersion(AssetRef ref, @Nullable String text) {
        try {
            createLocal();
            history.keep(ref, text, Instant.now());
        } catch (IOException e) {
            // The save matters more than its history, and will itself report a disk that cannot be written.
        }
    }

    private static Project games(Map<AssetRef, String> texts) {
        Map<AssetRef, AssetFile> files = new HashMap<>();
        texts.forEach((ref, text) -> {
            if (ref.kind().type() == GameFile.class) {
                files.put(ref, AssetFile.of(ref, text));
            }
        });
        return AssetFile.project(files);
    }

    /** The games' files as they will be after these changes. */
    private Project gamesAfter(Map<AssetRef, Optional<String>> changes) {
        Map<AssetRef, String> texts = new HashMap<>();
        files(AssetKind.of(GameFile.class)).stream()
                .flatMap(path -> ref(path).stream())
                .forEach(ref -> read(ref).map(AssetFile::text).ifPresent(text -> texts.put(ref, text)));
        changes.forEach((ref, text) -> texts.compute(ref, (same, old) -> text.orElse(null)));
        return games(texts);
    }

    /** Those of the kinds that are being saved. A game's definition is also part of the schema of levels. */
    private void writeSchemas(Map<AssetRef, Optional<String>> changes) throws IOException {
        Set<AssetKind<?>> kinds = new HashSet<>();
        changes.keySet().forEach(ref -> kinds.add(ref.kind()));
        if (kinds.contains(AssetKind.of(GameFile.class))) {
            kinds.add(AssetKind.of(Level.class));
        }
        for (AssetKind<?> kind : kinds) {
            Path file = folder.resolve(AssetText.schemaPath(kind));
            byte[] schema = AssetText.schema(kind, () -> gamesAfter(changes)).getBytes(StandardCharsets.UTF_8);
            if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)
                    || (Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
                            && Files.isWritable(file)
                            && !Arrays.equals(Files.readAllBytes(file), schema))) {
                AtomicFiles.write(file, schema);
            }
        }
    }
}
