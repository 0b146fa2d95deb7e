package deckline.exporters.flash;

import deckline.content.cart.CartId;
import deckline.content.files.Folders;
import deckline.engine.container.BadCartException;
import deckline.engine.container.Container;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A cart, or the backup of one, found on a card.
 *
 * @param id null if the file cannot be read as a cart
 * @param detail its capability, or what is wrong with it
 */
public record CardCart(Path file, long size, @Nullable CartId id, String detail) {
    static CardCart read(Path file) throws IOException {
        try {
            Container cart = Container.read(file);
            String detail = cart.checksumRules().isEmpty()
                    ? "bad checksum"
                    : cart.capability().replaceAll("\\P{Print}", "?");
            return new CardCart(file, cart.fileSize(), new CartId((int) cart.cartId()), detail);
        } catch (BadCartException e) {
            return new CardCart(file, Files.size(file), null, "not a readable cart");
        }
    }

    public String name() {
        return Folders.name(file);
    }

    @Override
    public String toString() {
        return Stream.of(id == null ? "" : "cart id " + id, detail, Sizes.of(size))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(", ", name() + " (", ")"));
    }
}
