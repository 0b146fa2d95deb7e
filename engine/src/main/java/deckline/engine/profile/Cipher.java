package deckline.engine.profile;

import java.util.LinkedHashMap;
import java.util.Map;

/** The numbers behind the CIPHER-LINE voice. */
public record Cipher(
        @Setting(value = "Milliseconds of quiet after which the voice ticks by itself.", min = 100)
        int quietMs,

        @Setting(value = "Events after which a remembered event's weight has halved.", min = 1, max = 1024)
        int halfLifeEvents,

        @Setting("The weight at which an event is remembered, by its strongest affect.")
        Affects affects,

        @Setting(value = "The chance that (:heading?) gives a compass word.", max = 1)
        double headingChance,

        @Setting(value = "What a style's delta is divided by.", min = 127, max = 4096)
        int styleScale,

        @Setting("Each beat's weight for each mode.") Map<String, Modes> beats,

        @Setting("The firmware's own grammar, which it merges with a cart's, as a Lisp block. Empty for none.")
        String baseline) {

    public static final Cipher DEFAULT = new Cipher(8000, 16, new Affects(1, 2, 3, 4), 0.5, 128, defaultBeats(), "");

    public record Affects(
            @Setting(value = "A routine event's weight.", min = 0.01, max = 1000)
            double routine,

            @Setting(value = "A tense event's weight.", min = 0.01, max = 1000)
            double tense,

            @Setting(value = "A significant event's weight.", min = 0.01, max = 1000)
            double significant,

            @Setting(value = "An anomalous event's weight.", min = 0.01, max = 1000)
            double anomalous) {}

    public record Modes(
            @Setting(value = "The weight of observing.", max = 1)
            double observe,

            @Setting(value = "The weight of annotating.", max = 1)
            double annotate,

            @Setting(value = "The weight of reflecting.", max = 1)
            double reflect,

            @Setting(value = "The weight of drifting.", max = 1)
            double drift,

            @Setting(value = "The weight of silence.", max = 1)
            double silent) {}

    public Cipher {
        beats = Ordered.copyOf(beats);
    }

    private static Map<String, Modes> defaultBeats() {
        Map<String, Modes> beats = new LinkedHashMap<>();
        beats.put("bare-deck", new Modes(.10, .10, .10, .30, .40));
        beats.put("mission-brief", new Modes(.30, .30, .10, .05, .25));
        beats.put("active-hack", new Modes(.45, .15, .05, 0, .35));
        beats.put("high-tense", new Modes(.25, .10, 0, 0, .65));
        beats.put("phase-transition", new Modes(.10, .15, .45, .10, .20));
        beats.put("cart-swap-lull", new Modes(.05, .05, .25, .45, .20));
        beats.put("debrief", new Modes(.10, .35, .35, .05, .15));
        beats.put("idle", new Modes(.05, .05, .15, .25, .50));
        return beats;
    }
}
