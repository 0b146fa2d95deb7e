package deckline.games.takezo.match;

import deckline.content.cart.Cart;
import deckline.content.cart.Game;
import deckline.engine.lisp.Lisp;
import deckline.exporters.cart.CartBuilder;
import deckline.games.takezo.scenario.Scenario;
import deckline.games.takezo.scenario.Takezo;
import deckline.linker.LinkedCode;
import deckline.linker.LoadedRules;
import java.util.List;
import java.util.Map;

/**
 * Games of Takezo on the cart's own rules, with no deck. A match belongs to one thread, and can be set up again and
 * again, so keep it: the Lisp gets faster as it is used.
 */
public final class Match {
    private final LinkedCode code;
    private final LoadedRules rules;

    /** Loads the rules into {@code lisp}. Cancelling that Lisp stops the match for good. */
    public Match(CartBuilder builder, Lisp lisp) {
        code = builder.rules(Game.stock(Takezo.ID));
        rules = LoadedRules.of(code, lisp);
    }

    /**
     * Starts a game under a cart's tuning. Pieces that are in error are left out.
     *
     * @param seed gives the opponent the luck that it has on a deck launched into this mission with the same seed
     */
    public Match setUp(Cart cart, Scenario scenario, int seed) {
        code.supply(rules.lisp(), Map.of("*tuning*", TakezoPart.tuning(cart)));
        rules.lisp().setSeed(seed);
        rules.call("set-up", (Object) MissionBytes.of(scenario, cart));
        return this;
    }

    public Position position() {
        return new Position(rules.blob(Position.STATE), code.symbols());
    }

    /** Goes back to a position, under the tuning of the last {@link #setUp}. */
    public void restore(Position position) {
        byte[] live = rules.blob(Position.STATE);
        System.arraycopy(position.state(), 0, live, 0, live.length);
    }

    /** Every move of the side to move, with the pass last, or none once the game is over. */
    public List<Move> legalMoves() {
        return rules.numbers("legal-moves").stream().map(Move::new).toList();
    }

    /** What a bot would play for the side to move. One position always gives one answer. */
    public Move choose(Bot bot) {
        int character = bot.personality() == null
                ? code.symbols().constant("BALANCED")
                : bot.personality().ordinal();
        return new Move(rules.number("choose-move", character, bot.strength()));
    }

    /** The move must be one of {@link #legalMoves}. */
    public void play(Move move) {
        rules.call("play-move", move.code());
    }

    /** What the game pays as it stands, in credits. */
    public int payout() {
        return rules.number("total-pay");
    }

    /** Reads whatever position the match is in when it is asked. */
    public Overlays overlays() {
        return new Overlays(rules);
    }
}
