package deckline.exporters.map;

import deckline.content.asset.Asset;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.cart.Game;
import deckline.engine.playtest.Tracking;
import deckline.engine.symbols.SymbolTable;
import java.util.Optional;
import java.util.ServiceLoader;

/**
 * A tool that a game may offer: it draws a mission, and tells where in it a player is. Register one with {@code
 * @AutoService}. A game of the project's own has one already, if its levels have a grid.
 */
public interface Mapper {
    Class<? extends Asset> missionType();

    /** Empty if the mission has nothing to draw. It may have errors. */
    Optional<MissionMap> map(Project project, Cart cart, Asset mission);

    /** Where this linking of the game keeps the player's place, whose x and y are those of a {@link Spot}. */
    Tracking tracking(Game game, SymbolTable symbols);

    /** Whether losses are shown where pieces fell, and not where the player was when the mission failed. */
    default boolean hasPieces() {
        return false;
    }

    static Optional<Mapper> of(String game) {
        return ServiceLoader.load(Mapper.class).stream()
                .map(ServiceLoader.Provider::get)
                .filter(mapper -> mapper.missionType() == Game.missionType(game))
                .findFirst();
    }

    /** The map of a mission, as the first cart that carries it has it. Empty for any other asset. */
    static Optional<MissionMap> mapOf(Project project, AssetRef mission) {
        return project.find(mission)
                .flatMap(asset -> Game.all(project).stream()
                        .filter(game -> game.plays(asset))
                        .findFirst()
                        .flatMap(game -> of(game.id())
                                .flatMap(mapper -> mapper.map(project, game.cartFor(project, mission.id()), asset))));
    }
}
