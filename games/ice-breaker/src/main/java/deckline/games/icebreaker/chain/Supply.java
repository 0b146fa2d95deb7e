package deckline.games.icebreaker.chain;

import deckline.content.json.Default;
import deckline.content.json.Help;
import deckline.content.json.Range;
import org.jspecify.annotations.Nullable;

/** How a mission supplies one breaker. */
public record Supply(
        @Default("0")
        @Range(min = 0, max = Supply.MOST)
        @Help("How many the operator starts with, free. They take up slots.")
        int given,

        @Range(min = 0, max = Supply.MOST)
        @Help("The most that can be bought. 0 bans it from the shop. Left out, there is no limit.")
        @Nullable
        Integer limit) {
    /** Six full slots, at the highest stack. */
    public static final int MOST = 54;

    public static final Supply USUAL = new Supply(0, null);
}
