package deckline.games.takezo.match;

import static java.util.Objects.requireNonNull;

import deckline.content.cart.Game;
import deckline.content.cart.Tuning;
import deckline.content.event.MissionTrigger;
import deckline.engine.lisp.Lisp;
import deckline.engine.lisp.value.Values;
import deckline.exporters.cart.CartBuilder;
import deckline.exporters.event.PackedTriggers;
import deckline.exporters.tuning.TuningPart;
import deckline.games.takezo.scenario.Scenario;
import deckline.games.takezo.scenario.Takezo;
import deckline.linker.Data;
import deckline.linker.LinkedCode;
import deckline.linker.LoadedRules;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Games of Takezo on the cart's own rules, with no deck. A match belongs to one thread, and can be set up again and
 * again, so keep it: the Lisp gets faster as it is used.
 */
public final class Match {
    /** All that this package asks of the Lisp. */
    static final List<String> EXPOSED = List.of(
            Position.STATE,
            "start-triggers",
            "set-up",
            "legal-moves",
            "unit-moves",
            "move-unit",
            "move-cell",
            "move-target",
            "play-move",
            "choose-move",
            "total-pay",
            "threat-at",
            "threat-band",
            "margin",
            "unsupplied",
            "synergy",
            "synergy-of",
            "in-pattern?",
            "routine-move",
            "prepare-bounds",
            "prospect",
            "telling-moves",
            "try-move",
            "ending");

    /** A call of any primitive that draws a random number. */
    private static final Pattern DRAW = Pattern.compile("\\(rand");

    /** The last thing that was set up. A run sets the same up for each of its games. */
    private record Packed(Tuning tuning, Scenario scenario, byte[] mission) {}

    private final Game game;
    private final boolean stock;
    private final boolean pure;
    private final LinkedCode code;
    private final LoadedRules rules;
    private final Layout layout;
    private @Nullable Packed packed;
    private int seed;
    private boolean triggered;

    /**
     * Loads a game's rules into {@code lisp}. Cancelling that Lisp stops the match for good.
     *
     * @throws BadInputException if a project's own Lisp lacks something that the studio calls
     */
    public Match(CartBuilder builder, Game game, Lisp lisp) {
        this.game = game;
        stock = builder.hasStockRules(game);
        code = builder.rules(game);
        layout = new Layout(code.symbols());
        layout.requireExposed(EXPOSED);
        rules = LoadedRules.of(code, lisp);
        pure = stock || addsNoMemoryOrLuck(builder.rules(Game.stock(Takezo.ID)));
    }

    private boolean addsNoMemoryOrLuck(LinkedCode shipped) {
        return draws(code) <= draws(shipped)
                && code.symbols().globals().keySet().stream()
                        .filter(name -> !shipped.symbols().globals().containsKey(name))
                        .allMatch(name -> Values.typeName(rules.global(name)).equals("func"));
    }

    private static long draws(LinkedCode code) {
        return DRAW.matcher(code.code()).results().count();
    }

    public Game game() {
        return game;
    }

    /** For calling whatever else the game's Lisp exposes. */
    public LoadedRules rules() {
        return rules;
    }

    /**
     * Starts a game. Pieces that are in error are left out.
     *
     * @param tuning a cart's, of this match's game
     * @param seed gives the opponent the luck that it has on a deck launched into this mission with the same seed
     */
    public Match setUp(Tuning tuning, Scenario scenario, int seed) {
        if (packed == null
                || !packed.tuning().equals(tuning)
                || !packed.scenario().equals(scenario)) {
            code.supply(
                    rules.lisp(),
                    Map.of(
                            TuningPart.DATA,
                            Data.of(TuningPart.bytes(tuning)),
                            PackedTriggers.DATA,
                            PackedTriggers.inPlay(game.figures(), scenario)));
            rules.call("start-triggers", 0);
            triggered = !MissionTrigger.inPlay(scenario.triggers()).isEmpty();
            packed = new Packed(tuning, scenario, MissionBytes.of(scenario, tuning, layout));
        }
        this.seed = seed;
        return restart();
    }

    /** Starts the game that was last set up afresh. */
    public Match restart() {
        rules.lisp().setSeed(seed);
        rules.call("set-up", (Object) requireNonNull(packed).mission());
        return this;
    }

    public Position position() {
        return new Position(rules.blob(Position.STATE), layout);
    }

    /** Goes back to a position, under the tuning of the last {@link #setUp}. */
    public void restore(Position position) {
        byte[] live = rules.blob(Position.STATE);
        System.arraycopy(position.state(), 0, live, 0, live.length);
    }

    /** Every move of the side to move, with the pass last, or none once the game is over. */
    public List<Move> legalMoves() {
        return rules.numbers("legal-moves").stream().map(this::move).toList();
    }

    /** What a bot would play for the side to move. One position always gives one answer. */
    public Move choose(Bot bot) {
        int character = bot.personality() == null ? layout.constant("BALANCED") : layout.number(bot.personality());
        return move(rules.number("choose-move", character, bot.strength()));
    }

    Move follow(Routine routine) {
        return move(rules.number("routine-move", layout.number(routine)));
    }

    /** False if the project has changed the rules' Lisp, on which the solver's shortcuts rest. */
    public boolean hasStockRules() {
        return stock;
    }

    /** Whether the solver's shortcuts hold. They know nothing of changed rules, or of units that are brought on. */
    public boolean hasShortcuts() {
        return stock && !triggered;
    }

    /**
     * Whether what a move does follows from the position alone. False if the project's rules have a variable of their
     * own or draw lots, and then no search of positions proves anything.
     */
    public boolean isPure() {
        return pure;
    }

    /** For a search from the present position. Use the two from one thread. */
    public Explorer explorer() {
        return new Explorer(rules, layout);
    }

    /** The move that the cart knows by a number. */
    public Move move(int number) {
        return Move.of(number, rules, layout);
    }

    /** The move must be one of {@link #legalMoves}. */
    public void play(Move move) {
        rules.call("play-move", move.code());
    }

    /** Only for a game that is over. */
    Ending ending() {
        return layout.member(Ending.values(), rules.number("ending"));
    }

    /** What the game pays as it stands, in credits. */
    public int payout() {
        return rules.number("total-pay");
    }

    /** Reads whatever position the match is in when it is asked. */
    public Overlays overlays() {
        return new Overlays(rules, layout);
    }
}
