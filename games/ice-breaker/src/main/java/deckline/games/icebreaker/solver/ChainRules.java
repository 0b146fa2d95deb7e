package deckline.games.icebreaker.solver;

import deckline.content.cart.Game;
import deckline.content.cart.Tuning;
import deckline.content.game.Row;
import deckline.engine.deck.Key;
import deckline.engine.lisp.Lisp;
import deckline.engine.lisp.value.Nil;
import deckline.engine.lisp.value.Num;
import deckline.engine.search.Puzzle;
import deckline.engine.symbols.StateField;
import deckline.engine.symbols.SymbolTable;
import deckline.exporters.cart.CartBuilder;
import deckline.games.icebreaker.cart.ChainLisp;
import deckline.games.icebreaker.chain.Chain;
import deckline.games.icebreaker.chain.IceBreaker;
import deckline.linker.LoadedRules;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/** The functions and fields of the game's {@code studio} folder, with types. Nothing here decides what a move does. */
final class ChainRules {
    private final Game source;
    private final boolean provable;
    private final List<Row> breakers;
    /** The first move that spends a breaker. Those below it have a key each. */
    private final int spend;

    private final Map<Integer, Key> keys = new HashMap<>();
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

    ChainRules(CartBuilder builder, Game source) {
        this.source = source;
        game = ChainLisp.load(builder, source, Lisp.fast(builder.compiled()));
        // The proofs read a class's traits and the grain from the tables, so they hold for any game.json.
        provable = builder.hasStockRules(source);
        breakers = source.figures().rows(IceBreaker.BREAKERS);
        symbols = game.symbols();
        spend = symbols.constant("SPEND");
        for (Key key : Key.values()) {
            Float code = symbols.constants().get("KEY-" + key.name());
            if (code != null && game.call("key-move", code.intValue()) instanceof Num move) {
                keys.put((int) move.value, key);
            }
        }
        state = game.blob("*state*");
        atTheGate = new byte[state.length];
        trace = symbols.field("trace");
        ending = symbols.field("ending");
        playAs = game.global("play-as");
    }

    Game source() {
        return source;
    }

    /** Whether these are the rules that the proofs were written for. */
    boolean provable() {
        return provable;
    }

    /** In the shop's order. */
    List<Row> breakers() {
        return breakers;
    }

    void load(Chain chain, Tuning tuning) {
        ChainLisp.start(game, chain, tuning);
        System.arraycopy(state, 0, atTheGate, 0, state.length);
        traceLimit = tuning.with(chain.tuning()).number("trace-limit");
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

    /** To the gate of a system, with no trace and the loadout as it is. */
    void enter(int system) {
        game.call("start-afresh", system);
    }

    /** Sets what a search is after: the goal, reached by leaving system {@code last}, with what has been bought. */
    void aim(Goal goal, int last) {
        game.call("aim-search", goal == Goal.PERFECT, last);
    }

    /** Lets moves buy the breakers that they spend, up to a total price. */
    void shop(int budget) {
        game.call("open-shop", budget);
    }

    boolean buy(Row breaker) {
        return game.holds("buy", breaker.number());
    }

    int slotHolding(Row breaker) {
        return game.number("slot-holding", breaker.number());
    }

    int price(Row breaker) {
        return game.number("breaker-price", breaker.number());
    }

    int stack(Row breaker) {
        return game.number("breaker-stack", breaker.number());
    }

    void play(int move) {
        game.call("make-move", move);
    }

    /** One move by a bot. True if it was a cut. */
    boolean playAs(Player player, int lapses) {
        return game.lisp().call(playAs, Num.shared(symbols.constant(player.name())), Num.shared(lapses)) != Nil.NIL;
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
        return 1 << symbols.constant("CUT") | 1 << symbols.constant("LINK");
    }

    float[] moveCosts(float step, ToDoubleFunction<Row> cost) {
        float[] costs = new float[spend + breakers.size()];
        Arrays.fill(costs, step);
        for (Row breaker : breakers) {
            costs[spend + breaker.number()] += (float) cost.applyAsDouble(breaker);
        }
        return costs;
    }

    /** A move that has no key of its own spends from the selected slot. */
    Key keyOf(int move) {
        return keys.getOrDefault(move, Key.APPLY);
    }

    boolean isCut(int move) {
        return move == symbols.constant("CUT");
    }

    Optional<Row> breakerOf(int move) {
        return move < spend ? Optional.empty() : Optional.of(breakers.get(move - spend));
    }

    /** The digit that buys a breaker when the shop opens. Those on a later shelf have none. */
    Optional<Key> shopKey(Row breaker) {
        return breaker.number() < symbols.constant("SHELF")
                ? Optional.of(Key.digit(game.number("shop-digit", breaker.number())))
                : Optional.empty();
    }

    boolean onSale(Row breaker) {
        return game.holds("on-sale?", breaker.number());
    }

    /** How many of a breaker are in the slots, bought or given. */
    int carried(Row breaker) {
        return game.number("carried", breaker.number());
    }

    /** What has been paid for, whether or not it is spent. */
    Loadout bought() {
        return new Loadout(breakers.stream()
                .flatMap(breaker -> Collections.nCopies(game.number("bought", breaker.number()), breaker).stream())
                .toList());
    }

    void startHabit(int run) {
        game.call("start-habit", run);
    }

    /** Makes a habit's next move, and returns it. */
    int follow(Habit habit, Row breaker) {
        return game.number("follow-habit", symbols.constant(habit.name()), breaker.number());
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

    int zone() {
        return symbols.field("here").read(state, 0);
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
