package deckline.content.project;

import deckline.content.asset.AssetIds;
import deckline.content.asset.AssetKind;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.files.Bundled;
import deckline.content.game.GameFile;
import deckline.content.game.GameFolder;
import deckline.content.json.BadInputException;
import deckline.content.json.Json;
import deckline.content.json.Spelling;
import java.util.List;
import java.util.Optional;

/** Starts a game of the designer's own from a small one that works, with a cart that carries it. */
public final class NewGame {
    private static final String TEMPLATE = "deckline/template/";

    private NewGame() {}

    /** Why an id cannot be given to a new game, if it cannot. */
    public static Optional<String> refusal(Project project, String id) {
        if (!id.matches("[a-z0-9]+(-[a-z0-9]+)*")) {
            return Optional.of(
                    "a game's id is lower-case letters and digits, in words joined by hyphens, such as my-game");
        } else if (GameFolder.ids(project).contains(id)
                || !GameFolder.refs(project, id).isEmpty()) {
            return Optional.of("there is already a game " + Spelling.quote(id) + "; choose another id");
        }
        return AssetIds.refusal(project, GameFile.ref(id, GameFile.MAIN));
    }

    /**
     * The project with the new game, and a cart of it.
     *
     * @throws BadInputException if the id is refused
     */
    public static Project add(Project project, String id, String name) {
        refusal(project, id).ifPresent(reason -> {
            throw new BadInputException(reason);
        });
        Project result = project;
        for (String file : Bundled.names(TEMPLATE)) {
            String text = Bundled.read(TEMPLATE + file).orElseThrow();
            result = result.with(
                    GameFile.ref(id, file),
                    new GameFile(
                            file.equals(GameFile.DEFINITION)
                                    ? text.replace(
                                            "\"My game\"", Json.write(name).strip())
                                    : text));
        }
        return result.with(AssetIds.suggest(project, AssetKind.of(Cart.class), id), Cart.of(name, id, List.of()));
    }
}
