package deckline.exporters.flash;

import deckline.content.cart.CartId;
import deckline.content.files.Folders;
import deckline.content.json.BadInputException;
import deckline.engine.profile.DeviceProfile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a card held when it was looked at.
 *
 * @param cartFolder where the device profile says that the cart goes
 * @param backups newest first
 * @param saves the names of the files in /save
 */
public record Card(
        Path root, Path cartFolder, List<CardCart> carts, List<CardCart> backups, List<String> saves, long freeBytes) {
    static final String EXTENSION = ".kn86";

    /** A backup does not end in .kn86, so that the deck sees one cart. Its number counts up across the card. */
    private static final Pattern BACKUP = Pattern.compile("(.+)\\.(\\d{1,9})\\.bak", Pattern.CASE_INSENSITIVE);

    /** @throws BadInputException if the folder is not one that may be flashed, or cannot be read */
    static Card read(Path root, DeviceProfile.Cartridge rules, CardFiles files) {
        if (!Files.isDirectory(root)) {
            throw new BadInputException(root
                    + (Files.exists(root)
                            ? " is not a folder; name the folder where the card is mounted, never a device"
                            : " is not there; is the card inserted and mounted?"));
        }
        try {
            SystemVolumes.refusal(root.toRealPath()).ifPresent(reason -> {
                throw new BadInputException(root + " is not a cartridge: " + reason);
            });
            Path cartFolder = root.resolve(rules.folder());
            List<CardCart> carts = new ArrayList<>();
            List<CardCart> backups = new ArrayList<>();
            for (Path file : visibleFiles(cartFolder)) {
                Matcher backup = BACKUP.matcher(Folders.name(file));
                if (backup.matches() && isCartName(backup.group(1), rules)) {
                    backups.add(CardCart.read(file));
                } else if (isCartName(Folders.name(file), rules)) {
                    carts.add(CardCart.read(file));
                }
            }
            backups.sort(Comparator.comparingInt(Card::number).reversed());
            return new Card(
                    root, cartFolder, List.copyOf(carts), List.copyOf(backups), saves(root), files.freeBytes(root));
        } catch (IOException e) {
            throw BadInputException.of("cannot read the card at", root, e);
        }
    }

    private static boolean isCartName(String name, DeviceProfile.Cartridge rules) {
        String profiled = "\\Q" + rules.fileNameFor("\\E.+\\Q") + "\\E";
        // A pattern that is only {name} would match every file on the card.
        return name.toLowerCase(Locale.ROOT).endsWith(EXTENSION)
                || (!rules.fileNameFor("").isEmpty() && name.matches("(?i)" + profiled));
    }

    private static List<String> saves(Path root) throws IOException {
        List<String> saves = new ArrayList<>();
        for (Path entry : Folders.list(root)) {
            if (Folders.name(entry).equalsIgnoreCase("save")) {
                visibleFiles(entry).forEach(file -> saves.add(Folders.name(file)));
            }
        }
        return List.copyOf(saves);
    }

    /** Without the "._" twins that macOS leaves on FAT. */
    private static List<Path> visibleFiles(Path folder) throws IOException {
        return Folders.list(folder).stream()
                .filter(file -> Files.isRegularFile(file) && !Folders.name(file).startsWith("."))
                .toList();
    }

    Path nextBackup(CardCart cart, int offset) {
        int last = backups.isEmpty() ? 0 : number(backups.get(0));
        return cartFolder.resolve(cart.name() + "." + (last + 1 + offset) + ".bak");
    }

    static String originalName(CardCart backup) {
        return BACKUP.matcher(backup.name()).replaceFirst("$1");
    }

    private static int number(CardCart backup) {
        return Integer.parseInt(BACKUP.matcher(backup.name()).replaceFirst("$2"));
    }

    /** Whether a save is that of a cart id. How the firmware spells the id is not published, so hex and decimal count. */
    static boolean belongsTo(String save, CartId id) {
        return save.matches("(?i)((0x)?0*" + Integer.toHexString(id.bits()) + "|0*"
                + Integer.toUnsignedString(id.bits()) + ")\\.sav");
    }
}
