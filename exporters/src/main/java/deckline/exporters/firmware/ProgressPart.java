package deckline.exporters.firmware;

import com.google.auto.service.AutoService;
import deckline.content.asset.Project;
import deckline.content.campaign.Campaign;
import deckline.content.campaign.Route;
import deckline.content.cart.Cart;
import deckline.exporters.cart.CartPart;
import deckline.linker.Data;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.List;
import java.util.Map;

/**
 * Gives progress.lsp the key under which each mission's win is saved. Players' saves and access codes rest on these, so
 * the way that they are made must never change.
 */
@AutoService(CartPart.class)
public final class ProgressPart implements CartPart {
    private static final int KEY_BYTES = 3;

    @Override
    public String subject() {
        return "saves";
    }

    @Override
    public Map<String, Data> data(Project project, Cart cart) {
        List<String> endings = Route.of(project, cart).stream()
                .flatMap(route -> route.nodes().stream())
                .filter(Campaign.Node::isEnding)
                .map(node -> "ending/" + node.id())
                .toList();
        return Map.of("*mission-keys*", keys(cart, cart.stages(project)), "*ending-keys*", keys(cart, endings));
    }

    static Data keys(Cart cart, List<String> ids) {
        ByteArrayOutputStream keys = new ByteArrayOutputStream();
        for (String id : ids) {
            keys.write(digest(Integer.toUnsignedString(cart.cartId().bits()) + "/" + id), 0, KEY_BYTES);
        }
        return Data.of(keys.toByteArray());
    }

    private static byte[] digest(String text) {
        try {
            return MessageDigest.getInstance("SHA-256").digest(text.getBytes(StandardCharsets.UTF_8));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every JDK has SHA-256", e);
        }
    }
}
