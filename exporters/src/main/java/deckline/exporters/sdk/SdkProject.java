package deckline.exporters.sdk;

import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.files.AtomicFiles;
import deckline.content.json.BadInputException;
import deckline.engine.profile.DeviceProfile;
import deckline.exporters.budget.Budget;
import deckline.exporters.budget.Survey;
import deckline.exporters.cart.BuiltCart;
import deckline.exporters.cart.CartBuilder;
import deckline.exporters.link.Target;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Collectors;

/** A cart as a project for the makers' SDK: a way onto the deck that does not rest on our guesses about the container. */
public record SdkProject(String manifest, String main) {
    private static final String MANIFEST = "cart.toml";
    private static final String MAIN = "src/main.lsp";
    private static final String HEADER =
            ";;; Exported from Deckline Studio. Changes made here do not go back into the project.\n";
    private static final String WHY_SHORT = """
            ;;; Names are short because a symbol is never freed, and the source's own would not fit the arena.
            ;;; The comment above each definition gives its name and place in the source.
            """;

    /** The Lisp keeps the source's names if the cart still fits the deck with them. */
    public static SdkProject of(CartBuilder builder, Project project, String cartId) {
        BuiltCart readable = builder.build(project, cartId, Target.READABLE);
        Budget budget = Survey.of(builder, project, readable, false);
        String main = budget.fits() && !budget.arena().tight()
                ? readable.container().source()
                : WHY_SHORT
                        + builder.build(project, cartId, Target.ANNOTATED)
                                .container()
                                .source();
        return new SdkProject(
                manifest(project.get(Cart.class, cartId), project.profile().sdk()), HEADER + main);
    }

    /** Writes the two files into {@code folder}, and leaves any others there alone. */
    public Path writeTo(Path folder) {
        try {
            AtomicFiles.write(folder.resolve(MAIN), main.getBytes(StandardCharsets.ISO_8859_1));
            AtomicFiles.write(folder.resolve(MANIFEST), manifest.getBytes(StandardCharsets.UTF_8));
            return folder;
        } catch (IOException e) {
            throw BadInputException.of("cannot write", folder, e);
        }
    }

    private static String manifest(Cart cart, DeviceProfile.Sdk keys) {
        return String.join(
                "\n",
                "[" + key(keys.table()) + "]",
                key(keys.nameKey()) + " = " + quoted(cart.name()),
                key(keys.idKey()) + " = " + cart.cartId(),
                key(keys.capabilityKey()) + " = " + quoted(cart.capability()),
                key(keys.entryKey()) + " = " + quoted(MAIN),
                "");
    }

    private static String key(String name) {
        return name.matches("[A-Za-z0-9_-]+") ? name : quoted(name);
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
