package deckline.editors.code;

import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.cart.Game;
import deckline.content.game.GameFile;
import deckline.content.game.GameFolder;
import deckline.content.game.Stock;
import deckline.editors.code.text.Vocabulary;
import deckline.editors.code.text.Vocabulary.Name;
import deckline.exporters.cart.CartBuilder;
import deckline.exporters.game.GameTests;
import deckline.linker.Linker;
import deckline.linker.source.Outline;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What the linker makes of a game, as one of its files sees it: a test file sees its own names too.
 *
 * @param texts of the files that were read, by name
 */
record Insight(Game game, Outline outline, Map<String, String> texts, Vocabulary vocabulary) {
    /** Slow, unless the deck has just linked the same source. */
    static Insight of(CartBuilder builder, Project project, AssetRef ref) {
        Game game = new Game(GameFolder.of(project, GameFile.gameOf(ref)));
        String file = GameFile.fileOf(ref);
        Linker linker = (file.endsWith(GameFile.TEST_SUFFIX)
                        ? GameTests.code(builder, project, game, file)
                        : builder.game(game))
                .linker();
        Outline outline = linker.outline();
        List<Name> names = new ArrayList<>();
        outline.builtins().forEach(name -> names.add(new Name(name, "built in", "")));
        outline.definitions().forEach((name, entry) -> names.add(new Name(name, entry.form(), entry.parameters())));
        List<String> files = Stream.concat(game.folder().files().stream(), Stock.library().stream())
                .filter(name -> name.endsWith(".lsp") && !name.endsWith(GameFile.TEST_SUFFIX) && !name.equals(file))
                .distinct()
                .toList();
        return new Insight(game, outline, linker.files(), new Vocabulary(names, files));
    }
}
