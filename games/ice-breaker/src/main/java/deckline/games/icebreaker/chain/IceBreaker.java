package deckline.games.icebreaker.chain;

import com.google.auto.service.AutoService;
import deckline.content.asset.Project;
import deckline.content.cart.Game;
import deckline.content.game.Row;
import deckline.content.game.StockGame;
import deckline.content.game.Threats;

/** The intrusion game. */
@AutoService(StockGame.class)
public final class IceBreaker implements StockGame {
    public static final String ID = "ice-breaker";

    /** The tables of game.json whose rows are the classes of ICE and the breakers. */
    public static final String CLASSES = "class";

    public static final String BREAKERS = "breaker";

    /** The game as a project has it. */
    public static Game of(Project project) {
        return Game.of(project, ID);
    }

    /** Whether a class's sweeps find the operator in any zone. */
    public static boolean follows(Row ice) {
        return ice.lines("sweeps").contains("anywhere");
    }

    /** Whether a class of ICE hunts on first contact, and so has no use for a threshold. */
    public static boolean broadcasts(Row ice) {
        return ice.lines("contact").contains("broadcasts");
    }

    @Override
    public String id() {
        return ID;
    }

    @Override
    public Class<Chain> missionType() {
        return Chain.class;
    }

    @Override
    public Threats threats() {
        return new Threats("/threat", Chain.HIGHEST_THREAT);
    }
}
