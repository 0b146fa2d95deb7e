package deckline.content.files;

import deckline.content.json.BadInputException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Objects;
import java.util.Random;

/** The one way that files are written: a reader, or a crash, sees the old bytes or the new and never a part. */
public final class AtomicFiles {
    /** What a file is to hold, for one too large to keep in memory first. */
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private AtomicFiles() {}

    public static void write(Path file, byte[] bytes) throws IOException {
        write(file, out -> out.write(bytes));
    }

    /** Creates the file's folder if need be. A link stays a link, and the file that it names is written. */
    private static void write(Path file, Content content) throws IOException {
        if (Files.isSymbolicLink(file) && !Files.exists(file)) {
            throw new FileSystemException(
                    file.toString(), null, "it is a link to " + Files.readSymbolicLink(file) + ", which is not there");
        }
        Path target = Files.isSymbolicLink(file) ? file.toRealPath() : file.toAbsolutePath();
        checkReplaceable(target);
        createFolder(Objects.requireNonNull(target.getParent()));
        Path temporary = target.resolveSibling(".deckline-" + Long.toHexString(new Random().nextLong()) + ".tmp");
        try {
            writeSynced(temporary, content);
            replace(temporary, target);
        } finally {
            Files.deleteIfExists(temporary);
        }
    }

    public static void write(Path file, String text) throws IOException {
        write(file, text.getBytes(StandardCharsets.UTF_8));
    }

    public static void save(Path file, byte[] bytes) {
        save(file, out -> out.write(bytes));
    }

    /** Writes a file that the user has named. A failure is a {@link BadInputException} with the file and the cause. */
    public static void save(Path file, Content content) {
        try {
            write(file, content);
        } catch (IOException e) {
            throw BadInputException.of("cannot write", file, e);
        }
    }

    /** As {@link Files#createDirectories}, but content with a link to a folder. */
    public static void createFolder(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
    }

    /** A rename would go straight past a read-only flag, and would put a file in the place of a device. */
    static void checkReplaceable(Path target) throws IOException {
        if (Files.exists(target) && !Files.isRegularFile(target)) {
            throw new FileSystemException(target.toString(), null, "it is not a plain file");
        } else if (Files.exists(target) && !Files.isWritable(target)) {
            throw new FileSystemException(target.toString(), null, "it is read-only");
        }
    }

    public static void writeSynced(Path file, byte[] bytes) throws IOException {
        writeSynced(file, out -> out.write(bytes));
    }

    /** Writes a new file, and returns once the bytes are on the device. */
    private static void writeSynced(Path file, Content content) throws IOException {
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
            content.writeTo(Channels.newOutputStream(channel));
            channel.force(true);
        }
    }

    /** Renames a file over another in one step, keeping the other's permissions. */
    public static void replace(Path source, Path target) throws IOException {
        PosixFileAttributeView view = Files.getFileAttributeView(source, PosixFileAttributeView.class);
        if (view != null && Files.exists(target)) {
            var permissions = Files.getPosixFilePermissions(target);
            if (!permissions.equals(view.readAttributes().permissions())) {
                view.setPermissions(permissions);
            }
        }
        Files.move(source, target, StandardCopyOption.ATOMIC_MOVE);
        syncFolder(Objects.requireNonNull(target.toAbsolutePath().getParent()));
    }

    /** Makes a rename last through a power cut. */
    private static void syncFolder(Path folder) {
        try (FileChannel channel = FileChannel.open(folder, StandardOpenOption.READ)) {
            channel.force(true);
        } catch (IOException unsupported) {
            // Windows and some network drives cannot sync a folder. The rename itself has happened.
        }
    }
}
