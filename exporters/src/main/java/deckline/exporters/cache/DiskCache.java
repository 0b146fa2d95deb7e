package deckline.exporters.cache;

import deckline.content.files.Folders;
import deckline.content.files.UserFolder;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * Results that were worked out before, kept in the user's own folder and shared by the window and the commands. Each is
 * named by all that it depends on, the studio's build included, so none can be stale. One that cannot be read, or is not
 * as it was written, is simply worked out again. Any thread and any number of processes may use it at once.
 */
public final class DiskCache {
    /** Keeps nothing. */
    public static final DiskCache NONE = new DiskCache(null, "", 0);

    private static final String FOLDER_VARIABLE = "DECKLINE_CACHE";
    private static final long MOST_BYTES = 128 << 20;
    private static final String SUFFIX = ".result";

    /** A file takes a block of the disk, however small it is. */
    private static final int BLOCK = 4096;

    private final @Nullable Path folder;
    private final String build;
    private final long mostBytes;

    /** What has been written since the folder was last trimmed, or -1 before the first write. */
    private final AtomicLong written = new AtomicLong(-1);

    public DiskCache(@Nullable Path folder, String build, long mostBytes) {
        this.folder = folder;
        this.build = build;
        this.mostBytes = mostBytes;
    }

    /** In the system's usual place, or where DECKLINE_CACHE says. A studio that runs from loose classes has no build to name. */
    public static DiskCache ofUser() {
        List<File> classPath = Arrays.stream(
                        System.getProperty("java.class.path", "").split(File.pathSeparator, -1))
                .map(File::new)
                .toList();
        String chosen = System.getenv(FOLDER_VARIABLE);
        if ("off".equals(chosen) || !classPath.stream().allMatch(File::isFile)) {
            return NONE;
        }
        // The main jar names the others, which lie beside it.
        Stream<String> jars = classPath.stream()
                .map(jar -> jar.getAbsoluteFile().getParentFile())
                .distinct()
                .flatMap(beside -> Stream.ofNullable(beside.listFiles((in, name) -> name.endsWith(".jar")))
                        .flatMap(Arrays::stream))
                .map(jar -> jar.getName() + " " + jar.length() + " " + jar.lastModified());
        String build = Runtime.version() + jars.sorted().collect(Collectors.joining("\n"));
        return new DiskCache(
                chosen == null || chosen.isEmpty() ? UserFolder.CACHE.path() : Path.of(chosen),
                ContentKey.of(build),
                MOST_BYTES);
    }

    /**
     * The result for some inputs, from the folder if it is there.
     *
     * @param inputs what the result is, and all that it depends on
     * @param write gives the bytes to keep, or nothing if this result cannot be kept
     */
    public <V> V get(List<?> inputs, Function<byte[], V> read, Supplier<V> work, Function<V, Optional<byte[]>> write) {
        if (folder == null) {
            // Tests run with no folder, and must still catch inputs that have no key.
            assert !ContentKey.of(inputs).isEmpty();
            return work.get();
        }
        Path file = folder.resolve(ContentKey.of(List.of(build, inputs)) + SUFFIX);
        Optional<byte[]> kept = load(file);
        if (kept.isPresent()) {
            return read.apply(kept.get());
        }
        V result = work.get();
        write.apply(result).ifPresent(bytes -> store(folder, file, bytes));
        return result;
    }

    private Optional<byte[]> load(Path file) {
        try {
            if (!Files.isRegularFile(file) || Files.size(file) > mostBytes || Files.size(file) < Long.BYTES) {
                return Optional.empty();
            }
            byte[] whole = Files.readAllBytes(file);
            byte[] bytes = Arrays.copyOfRange(whole, Math.min(whole.length, Long.BYTES), whole.length);
            if (!Arrays.equals(whole, sealed(file, bytes))) {
                return Optional.empty();
            }
            file.toFile().setLastModified(System.currentTimeMillis());
            return Optional.of(bytes);
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }

    /** The checksum covers the file's name, so that one result cannot pass for another. */
    private static byte[] sealed(Path file, byte[] bytes) {
        CRC32 crc = new CRC32();
        crc.update(Folders.name(file).getBytes(StandardCharsets.UTF_8));
        crc.update(bytes);
        return ByteBuffer.allocate(Long.BYTES + bytes.length)
                .putLong(crc.getValue())
                .put(bytes)
                .array();
    }

    /** A write that is cut short, or that another process reads half done, fails its checksum. */
    private void store(Path into, Path file, byte[] bytes) {
        try {
            Files.createDirectories(into);
            Files.write(file, sealed(file, bytes));
            long since = written.getAndAdd(bytes.length + BLOCK);
            if (since < 0 || since + bytes.length > mostBytes / 8) {
                written.set(0);
                trim(into);
            }
        } catch (IOException unwritable) {
            // The result stands without the cache.
        }
    }

    /** Drops the results that have gone unused longest. */
    private void trim(Path within) throws IOException {
        record Kept(File file, long used) {}
        List<Kept> newestFirst = Folders.list(within).stream()
                .filter(path -> Folders.name(path).endsWith(SUFFIX))
                .map(path -> new Kept(path.toFile(), path.toFile().lastModified()))
                .sorted(Comparator.comparingLong(Kept::used).reversed())
                .toList();
        long total = 0;
        for (Kept kept : newestFirst) {
            total += kept.file().length() + BLOCK;
            if (total > mostBytes - mostBytes / 8) {
                Files.deleteIfExists(kept.file().toPath());
            }
        }
    }
}
