package deckline.exporters.flash;

import deckline.content.cart.CartId;
import deckline.content.files.AtomicFiles;
import deckline.content.files.Folders;
import deckline.content.json.BadInputException;
import deckline.engine.container.Container;
import deckline.engine.profile.DeviceProfile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Copies a cart onto a card. Whatever fails, and whenever, the card holds the old cart or the new one, whole. Nothing
 * under /save is ever opened.
 */
public final class Flasher {
    private static final String NEW_CART = "kn86-new.tmp";
    private static final String NEW_BACKUP = "kn86-bak.tmp";
    private static final int BACKUPS_PER_CART = 3;

    /** A file takes whole clusters, and those of a large exFAT card are this big. */
    private static final long CLUSTER_BYTES = 128 << 10;

    /** Hears of each step as it starts. */
    @FunctionalInterface
    public interface Steps {
        void start(String step, double shareDone);
    }

    private final DeviceProfile.Cartridge rules;
    private final CardFiles files;

    public Flasher(DeviceProfile.Cartridge rules, CardFiles files) {
        this.rules = rules;
        this.files = files;
    }

    /** @throws BadInputException if the folder may not be flashed, or cannot be read */
    public Card look(Path root) {
        return Card.read(root, rules, files);
    }

    /**
     * Plans to flash an exported cart. It changes nothing.
     *
     * @param insist whether to accept a checksum that follows no known rule
     * @throws BadCartException if the bytes are not a whole cart
     * @throws BadInputException if the card has no room
     */
    public FlashPlan plan(Card card, Path exported, byte[] bytes, boolean insist) {
        String name = Folders.stem(exported).replaceAll("^\\.|[\\p{Cntrl}\"*/:<>?\\\\|]", "_");
        return plan(card, exported, bytes, insist, rules.fileNameFor(name));
    }

    /** Plans to put the newest backup back. The cart that it replaces becomes a backup in turn. */
    public FlashPlan planRestore(Card card) {
        if (card.backups().isEmpty()) {
            throw new BadInputException("the card at " + card.root() + " has no backup to restore");
        }
        return planRestore(card, card.backups().get(0));
    }

    public FlashPlan planRestore(Card card, CardCart backup) {
        return plan(card, backup.file(), readCart(backup.file()), true, Card.originalName(backup));
    }

    /** A file's bytes, or one more than a cart may have. */
    public static byte[] readCart(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return in.readNBytes(Container.MAX_BYTES + 1);
        } catch (IOException e) {
            throw BadInputException.of("cannot read", file, e);
        }
    }

    private FlashPlan plan(Card card, Path source, byte[] bytes, boolean insist, String fileName) {
        Container cart = Container.read(source.toString(), bytes);
        List<String> warnings = new ArrayList<>();
        cart.verify(rules.checksum(), insist).ifPresent(warnings::add);
        Path target = card.cartFolder().resolve(fileName);
        boolean alreadyThere = card.carts().size() == 1
                && card.carts().get(0).name().equals(fileName)
                && Arrays.equals(readCart(target), bytes);
        if (!alreadyThere) {
            checkRoom(card, bytes.length);
        }
        CartId id = new CartId((int) cart.cartId());
        for (CardCart old : card.carts()) {
            if (old.size() > Container.MAX_BYTES) {
                throw new BadInputException(
                        old.file() + " is larger than any cart, and cannot be backed up; move it off the card");
            } else if (old.id() != null && !old.id().equals(id)) {
                warnings.add(idWarning(card, old.id(), id));
            }
        }
        return new FlashPlan(card, target, bytes, alreadyThere, List.copyOf(warnings));
    }

    private static String idWarning(Card card, CartId old, CartId id) {
        List<String> orphans =
                card.saves().stream().filter(save -> !Card.belongsTo(save, id)).toList();
        return "The cart id changes from " + old + " to " + id + ", so "
                + (orphans.isEmpty()
                        ? "saves made with the old cart will no longer apply."
                        : "the saves on the card (" + String.join(", ", orphans)
                                + ") will no longer apply. They stay on the card.");
    }

    private static void checkRoom(Card card, int size) {
        long needed = size
                + CLUSTER_BYTES
                + card.carts().stream()
                        .mapToLong(old -> old.size() + CLUSTER_BYTES)
                        .sum();
        if (card.freeBytes() < needed) {
            throw new BadInputException("the card at " + card.root() + " is too full: flashing needs "
                    + Sizes.of(needed) + " and " + Sizes.of(card.freeBytes()) + " is free");
        }
    }

    /**
     * Carries a plan out.
     *
     * @return the backups that were made
     * @throws BadInputException saying what failed, and which cart the card now holds
     */
    public List<Path> flash(FlashPlan plan, Steps steps) {
        Card card = plan.card();
        if (!look(card.root()).carts().equals(card.carts())) {
            throw new BadInputException(
                    "the card at " + card.root() + " has changed since it was read; nothing was written");
        } else if (plan.alreadyThere()) {
            return List.of();
        }
        // The new cart first takes the old one's name, in one step, so that the card never holds two carts or none.
        Path first = card.carts().stream()
                .map(CardCart::file)
                .max(Comparator.comparing(file -> Folders.name(file).equalsIgnoreCase(Folders.name(plan.target()))))
                .orElse(plan.target());
        List<Path> backups = swapIn(plan, first, steps);
        try {
            for (CardCart old : card.carts()) {
                if (!old.file().equals(first)) {
                    files.delete(old.file());
                }
            }
            if (!first.equals(plan.target())) {
                files.rename(first, plan.target());
            }
            pruneBackups(look(card.root()));
        } catch (IOException e) {
            throw new BadInputException(
                    "the new cart is on the card, whole, but tidying up failed: " + BadInputException.reason(e)
                            + ". Flash it again",
                    e);
        }
        return backups;
    }

    private List<Path> swapIn(FlashPlan plan, Path place, Steps steps) {
        Card card = plan.card();
        Path staged = card.cartFolder().resolve(NEW_CART);
        Path stagedBackup = card.cartFolder().resolve(NEW_BACKUP);
        List<Path> backups = new ArrayList<>();
        try {
            if (!card.cartFolder().equals(card.root())) {
                AtomicFiles.createFolder(card.cartFolder());
            }
            steps.start("Writing the cart", 0.1);
            write(staged, plan.bytes());
            steps.start("Reading it back", 0.4);
            verify(staged, plan.bytes());
            for (CardCart old : card.carts()) {
                steps.start("Backing up " + old.name(), 0.6);
                byte[] bytes = Files.readAllBytes(old.file());
                write(stagedBackup, bytes);
                verify(stagedBackup, bytes);
                Path backup = card.nextBackup(old, backups.size());
                files.rename(stagedBackup, backup);
                backups.add(backup);
            }
            steps.start("Putting it in place", 0.9);
            files.rename(staged, place);
            return backups;
        } catch (IOException e) {
            removeLeftovers(e, staged, stagedBackup);
            throw new BadInputException(
                    "cannot flash " + card.root() + ": " + BadInputException.reason(e) + ". "
                            + (card.carts().isEmpty()
                                    ? "No cart was put on the card"
                                    : "The old cart is still on the card, whole"),
                    e);
        }
    }

    private void write(Path file, byte[] bytes) throws IOException {
        files.delete(file);
        files.write(file, bytes);
    }

    private void verify(Path file, byte[] bytes) throws IOException {
        if (!Arrays.equals(files.readBack(file), bytes)) {
            throw new IOException("what was read back differs from what was written, so the card may be failing");
        }
    }

    private void removeLeftovers(IOException failure, Path... leftovers) {
        for (Path leftover : leftovers) {
            try {
                files.delete(leftover);
            } catch (IOException e) {
                failure.addSuppressed(e);
            }
        }
    }

    /** Only a cart's own later backups push one out, and versions kept under other names are other carts. */
    private void pruneBackups(Card card) throws IOException {
        Map<String, Integer> seen = new HashMap<>();
        for (CardCart backup : card.backups()) {
            String cart = backup.id() + " " + Card.originalName(backup);
            if (backup.id() != null && seen.merge(cart, 1, Integer::sum) > BACKUPS_PER_CART) {
                files.delete(backup.file());
            }
        }
    }
}
