package deckline.editors.flash;

import deckline.content.json.BadInputException;
import deckline.exporters.cart.BuiltCart;
import deckline.exporters.flash.Card;
import deckline.exporters.flash.CardCart;
import deckline.exporters.flash.FlashPlan;
import deckline.exporters.flash.Flasher;
import deckline.exporters.flash.Sizes;
import deckline.exporters.flash.Volume;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the dialog can offer for one card at one moment.
 *
 * @param card null if none is chosen, or it cannot be read
 * @param plan null if flashing is not possible
 * @param refusal why not, unless it is only that a choice or the build is still to come
 */
record FlashOffer(
        @Nullable Card card,
        @Nullable FlashPlan plan,
        @Nullable String refusal) {
    static final FlashOffer NONE = new FlashOffer(null, null, null);

    static FlashOffer of(Flasher flasher, @Nullable Volume volume, @Nullable BuiltCart cart) {
        Card card = null;
        try {
            card = volume == null ? null : flasher.look(volume.mount());
            return new FlashOffer(
                    card,
                    card == null || cart == null
                            ? null
                            : flasher.plan(card, Path.of(cart.fileName()), cart.bytes(), false),
                    null);
        } catch (BadInputException e) {
            return new FlashOffer(card, null, e.getMessage());
        } catch (RuntimeException e) {
            // Thrown on, it would end the watch on the cards for good.
            return new FlashOffer(card, null, "the card cannot be read (" + e + ")");
        }
    }

    boolean canFlash() {
        return plan != null && !plan.alreadyThere();
    }

    boolean canRestore() {
        return card != null && !card.backups().isEmpty();
    }

    /** Facts about the card, by their headings. */
    Map<String, String> facts() {
        Map<String, String> facts = new LinkedHashMap<>();
        if (card != null) {
            facts.put("On the card", lines(card.carts(), "No cart"));
            facts.put("Saves", card.saves().isEmpty() ? "None" : summary(card.saves()));
            facts.put("Backup", lines(card.backups().stream().limit(1).toList(), "None"));
            facts.put("Free", Sizes.of(card.freeBytes()));
        }
        return facts;
    }

    private static String lines(List<CardCart> carts, String none) {
        return carts.isEmpty()
                ? none
                : summary(carts.stream().map(CardCart::toString).toList());
    }

    private static String summary(List<String> items) {
        int shown = Math.min(items.size(), 3);
        return String.join(", ", items.subList(0, shown))
                + (shown < items.size() ? " and " + (items.size() - shown) + " more" : "");
    }

    List<String> warnings() {
        return plan == null ? List.of() : plan.warnings();
    }
}
