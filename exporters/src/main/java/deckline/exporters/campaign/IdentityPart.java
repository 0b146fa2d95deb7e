package deckline.exporters.campaign;

import com.google.auto.service.AutoService;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.engine.display.CodePage;
import deckline.exporters.cart.CartPart;
import deckline.linker.Data;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** Gives lib/title.lsp the cart's name, tagline and publisher. */
@AutoService(CartPart.class)
public final class IdentityPart implements CartPart {
    /** Wider than any room on the screen, so a longer text is still seen to be cut. */
    private static final int LONGEST = 160;

    private static final int MOST_FRAMES = 255;

    @Override
    public String subject() {
        return "title";
    }

    @Override
    public Map<String, Data> data(Project project, Cart cart) {
        String publisher = deckText(cart.publisher());
        List<String> texts = List.of(
                deckText(cart.name().toUpperCase(Locale.ROOT)),
                deckText(cart.tagline()),
                publisher,
                deckText(cart.publisher().toUpperCase(Locale.ROOT)));
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        int at = 2 * (texts.size() + 1);
        for (String text : Stream.concat(texts.stream(), Stream.of("")).toList()) {
            out.write(at);
            out.write(at >> Byte.SIZE);
            at += text.length();
        }
        out.writeBytes(String.join("", texts).getBytes(StandardCharsets.ISO_8859_1));
        long frames = Math.round(cart.splashSeconds()
                * 1000
                / Math.max(1, project.profile().timing().frameMs()));
        out.write(publisher.isEmpty() ? 0 : (int) Math.max(0, Math.min(MOST_FRAMES, frames)));
        boolean untitled = cart.tagline().isBlank()
                && cart.name().strip().equalsIgnoreCase(cart.rules(project).title());
        out.write(untitled ? 1 : 0);
        return Map.of("*identity*", Data.of(out.toByteArray()));
    }

    private static String deckText(String text) {
        String codes = CodePage.encode(text.strip());
        return codes.substring(0, Math.min(LONGEST, codes.length()));
    }
}
