package deckline.exporters.flash;

import deckline.content.files.Folders;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import oshi.SystemInfo;
import oshi.software.os.OSFileStore;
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
        return new SystemInfo()
                .getOperatingSystem().getFileSystem().getFileStores(true).stream()
                        .filter(store -> isRemovable(store.getMount(), store.getType(), store.getDescription()))
                        .map(Volume::of)
                        .filter(volume -> volume.totalBytes > 0
                                && Files.isDirectory(volume.mount)
                                && SystemVolumes.refusal(volume.mount).isEmpty())
                        .sorted(Comparator.comparing(Volume::mount))
                        .toList();
    }

    /** Only Windows says that a drive is removable. Elsewhere a card is known by its format or by where it is mounted. */
    static boolean isRemovable(String mount, String format, String description) {
        return !SystemVolumes.isSystemFolder(mount)
                && (description.equalsIgnoreCase("Removable drive")
                        || CARD_FORMAT.matcher(format).matches()
                        || REMOVABLE_MOUNT.matcher(mount).matches());
    }

    private static Volume of(OSFileStore store) {
        Path mount = Path.of(store.getMount());
        return new Volume(store.getLabel().isBlank() ? nameOf(mount) : store.getLabel(), mount, store.getTotalSpace());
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
