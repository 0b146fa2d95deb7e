package deckline.games.icebreaker.solver;

import deckline.engine.deck.Input;
import java.util.List;

/**
 * A run that reaches a goal, as the cart's rules played it.
 *
 * @param credits what the cart reports for it: the shares earned, less the price
 * @param keys from the briefing screen: buying the loadout, the run, and the final EVAL
 * @param trace the trace at the start, and after each cut
 */
public record Solution(Loadout loadout, int price, int credits, List<Input> keys, List<Integer> trace) {}
