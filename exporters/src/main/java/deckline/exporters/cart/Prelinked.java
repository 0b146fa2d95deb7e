package deckline.exporters.cart;

import static java.util.Objects.requireNonNull;

import deckline.content.asset.Project;
import deckline.content.cart.Game;
import deckline.linker.LinkedCode;
import deckline.linker.LinkedFile;
import deckline.linker.Linker;
import deckline.linker.Target;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The games as the build linked them, under the firmware's standard names. It saves each cold start half a second. */
public final class Prelinked {
    private static final List<Target> TARGETS = List.of(Target.CART, Target.RULES, Target.UNPAGED);

    private Prelinked() {}

    /** Maven runs this, with the folder of a game's classes. */
    public static void main(String[] arguments) throws IOException {
        CartBuilder builder = new CartBuilder();
        for (Game game : Game.all(Project.empty())) {
            Linker linker = builder.game(game).linker();
            for (Target target : TARGETS) {
                Path file = Path.of(arguments[0], resource(game, target));
                Files.createDirectories(requireNonNull(file.getParent()));
                Files.write(file, LinkedFile.write(linker.link(target)));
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
        return "deckline/linked/" + game.id() + "." + target;
    }
}
