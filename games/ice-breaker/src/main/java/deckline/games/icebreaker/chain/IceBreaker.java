package deckline.games.icebreaker.chain;

import com.google.auto.service.AutoService;
import deckline.content.cart.Game;
import deckline.content.cart.Signals;
import deckline.content.cart.Threats;
import deckline.content.cart.TuningField;
import deckline.content.cart.TuningTable;
import java.util.List;

/** The intrusion game. Its rules are in {@code lisp/icebreaker/rules}. */
@AutoService(Game.class)
public final class IceBreaker implements Game {
    public static final String ID = "ice-breaker";

    private static final Signals SIGNALS = new Signals(
            List.of(
                    "menu",
                    "jack-in",
                    "move",
                    "select",
                    "refuse",
                    "cut",
                    "lock-open",
                    "system-open",
                    "sweep",
                    "climb",
                    "hunted",
                    "clean",
                    "noisy",
                    "wasted",
                    "link",
                    "swap",
                    "success",
                    "partial",
                    "lockout",
                    "abandon"),
            List.of("trace", "awareness"),
            List.of("ice-crack", "trace-spike", "hunter-spawn", "hot-swap-prompt", "egress"),
            List.of(
                    "orient-junk",
                    "orient-red",
                    "orient-hunter",
                    "orient-black",
                    "orient-silent",
                    "capability-gap",
                    "hunter-spawn",
                    "hot-swap",
                    "egress-clean",
                    "egress-burned",
                    "lockout"));

    @Override
    public String id() {
        return ID;
    }

    @Override
    public String title() {
        return "ICE Breaker";
    }

    @Override
    public Class<Chain> missionType() {
        return Chain.class;
    }

    @Override
    public List<TuningField> tuning() {
        return IceBreakerTuning.NUMBERS;
    }

    @Override
    public List<TuningTable> tables() {
        return List.of(IceBreakerTuning.GRAIN);
    }

    @Override
    public Threats threats() {
        return new Threats("/threat", Chain.HIGHEST_THREAT);
    }

    @Override
    public Signals signals() {
        return SIGNALS;
    }
}
