package deckline.exporters.flash;

import deckline.content.files.Folders;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Knows the folders that are never a cartridge. Any other folder may stand in for one. */
final class SystemVolumes {
    private static final Pattern SYSTEM_FOLDER =
            Pattern.compile("(?i)/(home|users|root|var|opt|srv|tmp|run|media|mnt|volumes|private(/tmp|/var)?)?"
                    + "|/(bin|boot|efi|etc|private/etc|lib\\w*|proc|sbin|sys|usr|system|applications)(/.*)?"
                    + "|/dev(?!/shm/)(/.*)?"
                    + "|[a-z]:/(users|(windows|program files[^/]*)(/.*)?)");

    /** What the root of a volume holds if a computer, or the deck's own Raspberry Pi, starts from it. */
    private static final List<String> SYSTEM_MARKS = List.of(
            "Windows/System32", "System/Library", "etc/fstab", "etc/os-release", "EFI", "bootcode.bin", "cmdline.txt");

    private SystemVolumes() {}

    /** @param folder absolute, with no links */
    static Optional<String> refusal(Path folder) {
        if (isSystemFolder(folder.toString()) || folder.toString().equals(System.getProperty("user.home"))) {
            return Optional.of("it is one of this computer's own folders");
        } else if (Folders.name(folder).equalsIgnoreCase("save")) {
            return Optional.of("it is a card's folder of saves; name the folder above it");
        }
        return SYSTEM_MARKS.stream()
                .filter(mark -> Files.exists(folder.resolve(mark)))
                .findFirst()
                .map(mark -> "it is a system volume (it holds " + mark + ")");
    }

    static boolean isSystemFolder(String path) {
        return SYSTEM_FOLDER.matcher(path.replace('\\', '/')).matches();
    }
}
