package deckline.games.takezo.scenario;

import com.google.auto.service.AutoService;
import deckline.content.game.StockGame;
import deckline.content.game.Threats;

/** The tactics game. */
@AutoService(StockGame.class)
public final class Takezo implements StockGame {
    public static final String ID = "takezo";

    @Override
    public String id() {
        return ID;
    }

    @Override
    public Class<Scenario> missionType() {
        return Scenario.class;
    }

    @Override
    public Threats threats() {
        return new Threats("/opponent/threat", Scenario.HIGHEST_THREAT);
    }
}
