package deckline.exporters.flash;

import deckline.content.files.Folders;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/**
 * What flashing one cart onto one card would do, for the user to confirm. The card's carts are the ones replaced.
 *
 * @param target the file that the cart will be
 * @param alreadyThere whether the card holds exactly this, so that there is nothing to do
 */
public record FlashPlan(Card card, Path target, byte[] bytes, boolean alreadyThere, List<String> warnings) {
    public boolean needsConfirmation() {
        return !alreadyThere && !card.carts().isEmpty();
    }

    /** Names what would be replaced. */
    public String question() {
        return "Replace " + card.carts().stream().map(CardCart::toString).collect(Collectors.joining(" and "))
                + " with " + Folders.name(target) + "?";
    }
}
