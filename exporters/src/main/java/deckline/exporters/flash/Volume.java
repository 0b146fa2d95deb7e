package deckline.exporters.flash;

import com.sun.jna.Platform;
import com.sun.jna.platform.win32.Kernel32;
import com.sun.jna.platform.win32.WinBase;
import deckline.content.files.Folders;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileStore;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import oshi.SystemInfo;
import oshi.util.GlobalConfig;

/** A mounted volume that may be a cartridge. */
public record Volume(String label, Path mount, long totalBytes) {
    private static final Pattern CARD_FORMAT = Pattern.compile("(?i)vfat|msdos|exfat|fat\\d*");
    private static final Pattern REMOVABLE_MOUNT = Pattern.compile("(/run)?/media/.+|/Volumes/.+");

    static {
        // OSHI leaves out all of /run, under which Fedora and Arch mount cards. It reads this setting once.
        GlobalConfig.set("oshi.os.linux.filesystem.path.includes", "/run/media/**");
    }

    /** The removable volumes that are mounted now. It asks the system, so call it in the background. */
    public static List<Volume> removable() {
        return (Platform.isWindows() ? drives() : mounts())
                .filter(volume -> volume.totalBytes > 0
                        && Files.isDirectory(volume.mount)
                        && SystemVolumes.refusal(volume.mount).isEmpty())
                .sorted(Comparator.comparing(Volume::mount))
                .toList();
    }

    private static Stream<Volume> mounts() {
        return new SystemInfo()
                .getOperatingSystem().getFileSystem().getFileStores(true).stream()
                        .filter(store -> isRemovable(store.getMount(), store.getType(), false))
                        .map(store -> named(store.getLabel(), Path.of(store.getMount()), store.getTotalSpace()));
    }

    /** OSHI would ask WMI, which fails under Wine. */
    private static Stream<Volume> drives() {
        return Stream.of(File.listRoots()).map(File::toPath).flatMap(root -> drive(root).stream());
    }

    private static Optional<Volume> drive(Path root) {
        int type = Kernel32.INSTANCE.GetDriveType(root.toString());
        if (type != WinBase.DRIVE_REMOVABLE && type != WinBase.DRIVE_FIXED) {
            return Optional.empty();
        }
        try {
            FileStore store = Files.getFileStore(root);
            return isRemovable(root.toString(), store.type(), type == WinBase.DRIVE_REMOVABLE)
                    ? Optional.of(named(store.name(), root, store.getTotalSpace()))
                    : Optional.empty();
        } catch (IOException emptySlot) {
            return Optional.empty();
        }
    }

    /** Only Windows says that a drive is removable. Elsewhere a card is known by its format or by where it is mounted. */
    static boolean isRemovable(String mount, String format, boolean saidToBe) {
        return !SystemVolumes.isSystemFolder(mount)
                && (saidToBe
                        || CARD_FORMAT.matcher(format).matches()
                        || REMOVABLE_MOUNT.matcher(mount).matches());
    }

    private static Volume named(String label, Path mount, long totalBytes) {
        return new Volume(label.isBlank() ? nameOf(mount) : label, mount, totalBytes);
    }

    /** A folder that the user has chosen in place of a listed volume. */
    public static Volume of(Path folder) {
        return new Volume(nameOf(folder), folder, folder.toFile().getTotalSpace());
    }

    private static String nameOf(Path folder) {
        return folder.getFileName() == null ? folder.toString() : Folders.name(folder);
    }

    @Override
    public String toString() {
        return label + "  " + Sizes.of(totalBytes) + "  " + mount;
    }
}
