package deckline.exporters.sdk;

import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.files.GeneratedFolder;
import deckline.content.grammar.Grammar;
import deckline.engine.profile.DeviceProfile;
import deckline.exporters.cart.BuiltCart;
import deckline.exporters.cart.CartBuilder;
import deckline.exporters.grammar.BlockText;
import deckline.linker.Target;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** A cart as a project for the makers' SDK: a way onto the deck that does not rest on our guesses about the container. */
public record SdkProject(String manifest, String main, String grammar, Map<String, String> originals) {
    static final String MANIFEST = "cart.toml";
    static final String MAIN = "src/main.lsp";
    private static final String GRAMMAR = "cipher-grammar.lsp";
    private static final String API_VERSION = "1.0";
    private static final String GRAMMAR_HEADER = """
            ;;; The cart's grammar, as a block that the makers' tools may take. How a grammar reaches the deck is not
            ;;; published. src/main.lsp carries a packed copy, which it hands to cipher-grammar if the deck has that call.
            """;
    private static final String ORIGINALS = "original";
    private static final String HEADER = """
            ;;; Exported from Deckline Studio. Changes made here do not go back into the project.
            ;;; This is the very program of the cart, with comments. A large game's code waits as tokens outside the
            ;;; arena, which no more readable form would fit. Each comment gives a place in the folder "original",
            ;;; which has the full source.
            """;

    public static SdkProject of(CartBuilder builder, Project project, String cartId) {
        Cart cart = project.get(Cart.class, cartId);
        BuiltCart built = builder.build(project, cartId, Target.ANNOTATED);
        return new SdkProject(
                manifest(cart, project.profile().sdk()),
                HEADER + built.container().source(),
                cart.grammar() == null
                        ? ""
                        : GRAMMAR_HEADER + BlockText.write(project.get(Grammar.class, cart.grammar())),
                builder.sources(cart.rules(project)));
    }

    /** Writes its files into {@code folder}, but never over one that has been edited there. */
    public void writeTo(Path folder) {
        Map<String, byte[]> files = new HashMap<>();
        files.put(MAIN, main.getBytes(StandardCharsets.ISO_8859_1));
        files.put(MANIFEST, manifest.getBytes(StandardCharsets.UTF_8));
        if (!grammar.isEmpty()) {
            files.put(GRAMMAR, grammar.getBytes(StandardCharsets.UTF_8));
        }
        originals.forEach((name, text) -> files.put(ORIGINALS + "/" + name, text.getBytes(StandardCharsets.UTF_8)));
        GeneratedFolder.write(folder, files);
    }

    /** The profile's check allows only keys that TOML takes bare. */
    private static String manifest(Cart cart, DeviceProfile.Sdk keys) {
        return String.join(
                "\n",
                "[" + keys.table() + "]",
                keys.nameKey() + " = " + quoted(cart.name()),
                keys.idKey() + " = " + cart.cartId(),
                keys.capabilityKey() + " = " + quoted(cart.header()),
                keys.apiKey() + " = " + quoted(API_VERSION),
                keys.entryKey() + " = " + quoted(MAIN),
                "");
    }

    /** A TOML basic string. */
    private static String quoted(String text) {
        return text.chars()
                .mapToObj(c -> c == '"' || c == '\\'
                        ? "\\" + (char) c
                        : Character.isISOControl(c)
                                ? String.format(Locale.ROOT, "\\u%04X", c)
                                : String.valueOf((char) c))
                .collect(Collectors.joining("", "\"", "\""));
    }
}
