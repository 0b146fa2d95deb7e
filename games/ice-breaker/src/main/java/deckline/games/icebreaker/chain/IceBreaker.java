package deckline.games.icebreaker.chain;

import com.google.auto.service.AutoService;
import deckline.content.game.StockGame;
import deckline.content.game.Threats;

/** The intrusion game. */
@AutoService(StockGame.class)
public final class IceBreaker implements StockGame {
    public static final String ID = "ice-breaker";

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
