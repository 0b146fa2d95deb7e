package deckline.games.takezo.scenario;

import com.google.auto.service.AutoService;
import deckline.content.asset.Project;
import deckline.content.cart.Game;
import deckline.content.game.Row;
import deckline.content.game.StockGame;
import deckline.content.game.Threats;
import deckline.content.game.TuningField;
import java.util.List;
import java.util.Map;

/** The tactics game. */
@AutoService(StockGame.class)
public final class Takezo implements StockGame {
    public static final String ID = "takezo";

    /** Tables of game.json. */
    public static final String UNITS = "unit";

    public static final String SYNERGIES = "synergy";
    public static final String CLASSES = "class";
    public static final String STYLES = "style";

    /** The kind of unit from which supply runs. */
    public static final String EXECUTIVE = "executive";

    /** Numbers of the tuning. */
    public static final String FULL_HEALTH = "full-health";

    public static final String MOST_FORTS = "most-forts";

    /** The game as a project has it. */
    public static Game of(Project project) {
        return Game.of(project, ID);
    }

    /** What one of a table's rows is called. One that the game lacks goes by its key. */
    public static String name(Game game, String table, String key) {
        return game.figures().row(table, key).map(Row::name).orElse(key);
    }

    /** What a scenario may change for itself: all but what reputation unlocks, which belongs to the whole cart. */
    public static List<TuningField> tuningOfAScenario(Game game) {
        return game.tuning().stream()
                .filter(field -> !field.key().endsWith("-reputation"))
                .toList();
    }

    @Override
    public String id() {
        return ID;
    }

    @Override
    public Class<Scenario> missionType() {
        return Scenario.class;
    }

    /** A new scenario is of this class. */
    @Override
    public Map<String, Integer> firstTuning() {
        return Map.of("tactical-analysis-reputation", 0);
    }

    @Override
    public Threats threats() {
        return new Threats("/opponent/threat", Scenario.HIGHEST_THREAT);
    }
}
