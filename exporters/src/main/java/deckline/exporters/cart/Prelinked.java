package deckline.exporters.cart;

import deckline.content.cart.Game;
import deckline.exporters.link.LinkedCode;
import deckline.exporters.link.LinkedFile;
import deckline.exporters.link.Linker;
import deckline.exporters.link.Target;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The games as the build linked them, under the firmware's standard names. It saves each cold start half a second. */
public final class Prelinked {
    private static final List<Target> TARGETS = List.of(Target.CART, Target.RULES, Target.UNPAGED);

    private Prelinked() {}

    /** Maven runs this, with the folder of this module's classes. */
    public static void main(String[] arguments) throws IOException {
        CartBuilder builder = new CartBuilder();
        for (Game game : Game.all()) {
            Linker linker = builder.linker(game, Map.of());
            for (Target target : TARGETS) {
                Files.write(Path.of(arguments[0], resource(game, target)), LinkedFile.write(linker.link(target)));
            }
        }
    }

    static Optional<LinkedCode> find(Game game, Target target) {
        try (InputStream in = Prelinked.class.getResourceAsStream("/" + resource(game, target))) {
            return in == null ? Optional.empty() : Optional.of(LinkedFile.read(target, in.readAllBytes()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String resource(Game game, Target target) {
        return "deckline/exporters/cart/" + game.id() + "." + target;
    }
}
