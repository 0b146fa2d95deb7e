package deckline.games.takezo.scenario;

import com.google.auto.service.AutoService;
import deckline.content.cart.Game;
import deckline.content.cart.Signals;
import deckline.content.cart.Threats;
import deckline.content.cart.TuningField;
import java.util.List;

/** The tactics game. Its rules are in {@code lisp/takezo/rules}. */
@AutoService(Game.class)
public final class Takezo implements Game {
    public static final String ID = "takezo";

    private static final Signals SIGNALS = new Signals(
            List.of(
                    "game-start",
                    "plan",
                    "plan-complete",
                    "move-committed",
                    "opponent-turn",
                    "opponent-moved",
                    "threat-identified",
                    "victory",
                    "defeat",
                    "draw",
                    "menu",
                    "select",
                    "refuse"),
            List.of("plan-depth", "move-risk", "turn", "threat", "result"),
            List.of("move-committed", "shape-completed", "group-died", "pattern-recognized"),
            List.of(
                    "briefing",
                    "move-committed",
                    "winning-shape",
                    "group-died",
                    "master-victory",
                    "victory",
                    "defeat",
                    "draw"));

    @Override
    public String id() {
        return ID;
    }

    @Override
    public String title() {
        return "Takezo";
    }

    @Override
    public Class<Scenario> missionType() {
        return Scenario.class;
    }

    @Override
    public List<TuningField> tuning() {
        return TakezoTuning.FIELDS;
    }

    @Override
    public Threats threats() {
        return new Threats("/opponent/threat", Scenario.HIGHEST_THREAT);
    }

    @Override
    public Signals signals() {
        return SIGNALS;
    }
}
