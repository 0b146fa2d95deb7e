package deckline.games.icebreaker.solver;

import deckline.content.cart.Cart;
import deckline.engine.deck.Key;
import deckline.engine.lisp.Lisp;
import deckline.engine.lisp.value.Nil;
import deckline.engine.lisp.value.Num;
import deckline.engine.search.Puzzle;
import deckline.engine.symbols.StateField;
import deckline.engine.symbols.SymbolTable;
import deckline.games.icebreaker.cart.ChainLisp;
import deckline.games.icebreaker.chain.Breaker;
import deckline.games.icebreaker.chain.Chain;
import deckline.games.icebreaker.chain.IceBreakerTuning;
import deckline.linker.LoadedRules;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/** The functions and fields of {@code lisp/icebreaker/studio}, with types. Nothing here decides what a move does. */
final class ChainRules {
    /** The key for each move below SPEND, in the order of the constants in {@code rules/moves.lsp}. */
    private static final List<Key> KEYS = List.of(Key.CAR, Key.CDR, Key.CONS, Key.NIL, Key.LINK, Key.EVAL, Key.BACK);

    private final LoadedRules game;
    private final SymbolTable symbols;
    private final byte[] state;
    private final byte[] atTheGate;
    private final StateField trace;
    private final StateField ending;
    private final Object playAs;
    private int systems;
    private int cuts;
    private int traceLimit;

    ChainRules(LoadedRules game) {
        this.game = game;
        symbols = game.symbols();
        state = game.blob("*state*");
        atTheGate = new byte[state.length];
        trace = symbols.field("trace");
        ending = symbols.field("ending");
        playAs = game.global("play-as");
    }

    void load(Chain chain, Cart cart) {
        ChainLisp.start(game, chain, cart);
        System.arraycopy(state, 0, atTheGate, 0, state.length);
        traceLimit = cart.played(IceBreakerTuning.number("trace-limit"));
        systems = game.number("systems-in-chain");
        cuts = 0;
        for (int system = 0; system < systems; system++) {
            enter(system);
            cuts += game.number("cuts-to-go");
        }
        restart();
    }

    /** Back to the first system, with nothing bought. */
    void restart() {
        System.arraycopy(atTheGate, 0, state, 0, state.length);
    }

    void enter(int system) {
        game.call("enter-system", system);
    }

    /** Sets what a search is after: the goal, reached by leaving system {@code last}, with what has been bought. */
    void aim(Goal goal, int last) {
        game.call("aim-search", goal == Goal.PERFECT, last);
    }

    /** Lets moves buy the breakers that they spend, up to a total price. */
    void shop(int budget) {
        game.call("open-shop", budget);
    }

    boolean buy(Breaker breaker) {
        return game.holds("buy", breaker.ordinal());
    }

    int slotHolding(Breaker breaker) {
        return game.number("slot-holding", breaker.ordinal());
    }

    int price(Breaker breaker) {
        return game.number("breaker-price", breaker.ordinal());
    }

    int stack(Breaker breaker) {
        return game.number("breaker-stack", breaker.ordinal());
    }

    void play(int move) {
        game.call("make-move", move);
    }

    /** One move by a bot. True if it was a cut. */
    boolean playAs(Player player, int lapses) {
        return game.lisp().call(playAs, Num.shared(player.ordinal()), Num.shared(lapses)) != Nil.NIL;
    }

    void seed(int seed) {
        game.lisp().setSeed(seed);
    }

    /** Whether the goal is provably out of reach from here. */
    boolean doomed() {
        return game.holds("doomed?");
    }

    /** The likely moves, with an estimate of each position. */
    Puzzle guided() {
        return puzzle("promising-moves", "try-move");
    }

    /** Every move, cut short only by proof. */
    Puzzle exhaustive() {
        return puzzle("all-moves", "prove-move");
    }

    int advancingMoves() {
        return 1 << KEYS.indexOf(Key.CONS) | 1 << KEYS.indexOf(Key.LINK);
    }

    float[] moveCosts(float step, ToDoubleFunction<Breaker> spend) {
        float[] costs = new float[KEYS.size() + Breaker.values().length];
        Arrays.fill(costs, step);
        for (Breaker breaker : Breaker.values()) {
            costs[KEYS.size() + breaker.ordinal()] += (float) spend.applyAsDouble(breaker);
        }
        return costs;
    }

    static Key keyOf(int move) {
        return move < KEYS.size() ? KEYS.get(move) : Key.APPLY;
    }

    static Optional<Breaker> breakerOf(int move) {
        return move < KEYS.size() ? Optional.empty() : Optional.of(Breaker.values()[move - KEYS.size()]);
    }

    static Loadout spentBy(List<Integer> moves) {
        return new Loadout(
                moves.stream().flatMap(move -> breakerOf(move).stream()).toList());
    }

    int systems() {
        return systems;
    }

    int cuts() {
        return cuts;
    }

    int traceLimit() {
        return traceLimit;
    }

    int system() {
        return system(state);
    }

    int system(byte[] other) {
        return symbols.field("system").read(other, 0);
    }

    int trace() {
        return trace.read(state, 0);
    }

    /** The price of what has been bought. */
    int spent() {
        return symbols.field("price").read(state, 0);
    }

    int credits() {
        return game.number("net-credits");
    }

    boolean running() {
        return ending.read(state, 0) == symbols.constant("RUNNING");
    }

    boolean won() {
        return ending.read(state, 0) == symbols.constant("SUCCESS");
    }

    private Puzzle puzzle(String moves, String play) {
        return new LispPuzzle(game.lisp(), game.global(moves), game.global(play), state, trace.offset());
    }

    private record LispPuzzle(Lisp lisp, Object lister, Object player, byte[] state, int positionBytes)
            implements Puzzle {
        @Override
        public int moves(int[] into) {
            return Puzzle.listed((int) ((Num) lisp.call(lister)).value, into);
        }

        @Override
        public float play(int move) {
            return ((Num) lisp.call(player, Num.shared(move))).value;
        }
    }
}
