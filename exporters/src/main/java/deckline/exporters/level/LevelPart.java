package deckline.exporters.level;

import com.google.auto.service.AutoService;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.cart.Game;
import deckline.content.game.Level;
import deckline.content.game.LevelKind;
import deckline.engine.form.Form;
import deckline.exporters.cart.CartPart;
import deckline.linker.Data;
import java.util.List;
import java.util.Map;

/** Puts the levels of a game of the project's own into its cart, for lib/levels.lsp to read. */
@AutoService(CartPart.class)
public final class LevelPart implements CartPart {
    static final String DATA = "*levels*";

    @Override
    public String subject() {
        return "missions";
    }

    @Override
    public boolean serves(Game game) {
        return hasLevels(game);
    }

    static boolean hasLevels(Game game) {
        return game.missionType() == Level.class && game.hasMissions();
    }

    @Override
    public Map<String, Form> constants(Game game) {
        return new LevelLayout(game).constants();
    }

    /** A cart with no levels cannot be exported, but its preview and its tests need something to show. */
    @Override
    public Map<String, Data> data(Project project, Cart cart) {
        List<Level> levels = cart.missions().isEmpty()
                ? List.of(new LevelKind().blank("No levels yet", project, cart.game()))
                : cart.missions(project, Level.class);
        return Map.of(DATA, packed(cart.rules(project), levels));
    }

    static Data packed(Game game, List<Level> levels) {
        LevelLayout layout = new LevelLayout(game);
        return Data.of(levels.stream().map(level -> Data.of(layout.pack(level))).toList());
    }
}
