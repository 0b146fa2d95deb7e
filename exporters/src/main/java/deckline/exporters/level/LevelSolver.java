package deckline.exporters.level;

import deckline.content.cart.Game;
import deckline.content.cart.Tuning;
import deckline.content.game.Level;
import deckline.engine.deck.Input;
import deckline.engine.deck.Key;
import deckline.engine.lisp.Lisp;
import deckline.engine.lisp.value.LispError;
import deckline.engine.lisp.value.Printer;
import deckline.engine.lisp.value.Values;
import deckline.engine.search.ExhaustiveSearch;
import deckline.engine.search.Outcome;
import deckline.engine.search.Puzzle;
import deckline.exporters.cart.CartBuilder;
import deckline.exporters.event.PackedTriggers;
import deckline.exporters.tuning.TuningPart;
import deckline.linker.Data;
import deckline.linker.LinkedCode;
import deckline.linker.LoadedRules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * Finds the shortest win of a level, for any game that exposes its state, its legal moves, their effect and the outcome.
 * It tries every position, so finding none is a proof, provided that a position is all that a move depends on.
 */
public final class LevelSolver {
    private static final String STATE = "*state*";
    private static final String START = "start-level";
    private static final String MOVES = "legal-moves";
    private static final String APPLY = "apply-move";
    private static final String OUTCOME = "outcome";
    private static final String KEYS = "move-keys";
    private static final List<String> NEEDED = List.of(STATE, START, MOVES, APPLY, OUTCOME);

    /** The positions that a search may hold take at most this much memory. */
    private static final int QUICK_BYTES = 16 << 20;

    private static final int THOROUGH_BYTES = 96 << 20;
    private static final int BYTES_A_POSITION = 32;

    private final LoadedRules rules;
    private final boolean usedChance;

    private LevelSolver(CartBuilder builder, Level level, Tuning tuning) {
        LinkedCode code = builder.rules(tuning.game());
        Lisp lisp = Lisp.fast(builder.compiled());
        rules = LoadedRules.of(code, lisp);
        usedChance =
                Pattern.compile("[(\\s]rand(-int)?[\\s()]").matcher(code.code()).find();
        code.supply(
                lisp,
                Map.of(
                        LevelPart.DATA,
                        LevelPart.packed(tuning.game(), List.of(level)),
                        PackedTriggers.DATA,
                        PackedTriggers.inPlay(tuning.game().figures(), level),
                        TuningPart.DATA,
                        Data.of(TuningPart.bytes(tuning))));
    }

    /** What a game would have to expose as well, for its levels to be solved. */
    public static List<String> lacking(CartBuilder builder, Game game) {
        Map<String, String> globals = builder.rules(game).symbols().globals();
        return NEEDED.stream().filter(name -> !globals.containsKey(name)).toList();
    }

    /** The level and its game have no errors. An interrupt ends the search. */
    public static LevelAnswer solve(CartBuilder builder, Level level, Tuning tuning, boolean thorough) {
        List<String> lacking = lacking(builder, tuning.game());
        if (!lacking.isEmpty()) {
            return LevelAnswer.unknown(0, "the game does not expose " + String.join(", ", lacking));
        }
        LevelSolver solver = new LevelSolver(builder, level, tuning);
        try {
            return solver.search(thorough ? THOROUGH_BYTES : QUICK_BYTES);
        } catch (LispError error) {
            String place =
                    solver.rules.placeOf(error).map(found -> ", " + found).orElse("");
            return LevelAnswer.unknown(0, "the rules failed: " + error.getMessage() + place);
        } catch (BrokenContract e) {
            return LevelAnswer.unknown(0, String.valueOf(e.getMessage()));
        }
    }

    private LevelAnswer search(int mostBytes) {
        rules.call(START, 0);
        if (!(rules.global(STATE) instanceof byte[] live)) {
            throw new BrokenContract(STATE + " must be a blob, as deffields makes");
        }
        if (Values.isTrue(rules.call(OUTCOME))) {
            return ended() == Puzzle.GOAL
                    ? won(List.of(), 0)
                    : new LevelAnswer(LevelAnswer.Verdict.IMPOSSIBLE, 0, List.of(), 0, "");
        }
        Map<String, String> before = otherGlobals();
        Outcome outcome = ExhaustiveSearch.run(new Search(live), mostBytes / (live.length + BYTES_A_POSITION));
        Optional<String> doubt = doubt(before);
        if (doubt.isPresent()) {
            return LevelAnswer.unknown(outcome.states(), doubt.get());
        } else if (outcome instanceof Outcome.Found found) {
            return won(found.moves(), found.states());
        }
        return outcome instanceof Outcome.Exhausted
                ? new LevelAnswer(LevelAnswer.Verdict.IMPOSSIBLE, 0, List.of(), outcome.states(), "")
                : LevelAnswer.unknown(outcome.states(), "it has too many positions to try them all");
    }

    /** The search goes back to a position by restoring the state, which would not undo any other change. */
    private Optional<String> doubt(Map<String, String> before) {
        if (usedChance) {
            return Optional.of("the rules draw random numbers, so one position can play out in several ways");
        }
        return otherGlobals().entrySet().stream()
                .filter(global -> !global.getValue().equals(before.get(global.getKey())))
                .findFirst()
                .map(global -> "a move changes " + global.getKey() + "; keep all that a move changes in " + STATE);
    }

    private Map<String, String> otherGlobals() {
        Map<String, String> values = new TreeMap<>();
        for (String name : rules.symbols().globals().keySet()) {
            if (!name.equals(STATE)) {
                Object value = rules.global(name);
                values.put(name, value instanceof byte[] blob ? Arrays.toString(blob) : Printer.write(value));
            }
        }
        return values;
    }

    private LevelAnswer won(List<Integer> moves, long states) {
        rules.call(START, 0);
        List<Input> keys = new ArrayList<>();
        for (int move : moves) {
            for (int key : rules.symbols().globals().containsKey(KEYS) ? rules.numbers(KEYS, move) : List.of(move)) {
                if (key < 0 || key >= Key.values().length) {
                    throw new BrokenContract(
                            "the move " + move + " is not a key; expose " + KEYS + ", to give each move's keys");
                }
                keys.addAll(Input.parse(Key.values()[key].event()));
            }
            rules.call(APPLY, move);
        }
        return new LevelAnswer(LevelAnswer.Verdict.SOLVED, moves.size(), List.copyOf(keys), states, "");
    }

    private float ended() {
        Object outcome = rules.call(OUTCOME);
        if (!Values.isTrue(outcome)) {
            return 0;
        }
        return switch (Printer.write(outcome)) {
            case "won" -> Puzzle.GOAL;
            case "lost" -> Puzzle.DEAD;
            default ->
                throw new BrokenContract(OUTCOME + " must give nil, 'won or 'lost, not " + Printer.write(outcome));
        };
    }

    /** The game exposes the right names, but they do not do what the search needs. */
    private static final class BrokenContract extends RuntimeException {
        private static final long serialVersionUID = 1;

        BrokenContract(String message) {
            super(message);
        }
    }

    /** The search wants one more byte than the game has, for a burden that levels do without. */
    private final class Search implements Puzzle {
        private final byte[] live;
        private final byte[] state;
        private final Object legal = rules.global(MOVES);
        private final Object apply = rules.global(APPLY);

        Search(byte[] live) {
            this.live = live;
            state = Arrays.copyOf(live, live.length + 1);
        }

        @Override
        public byte[] state() {
            return state;
        }

        @Override
        public int positionBytes() {
            return live.length;
        }

        @Override
        public int moves(int[] into) {
            System.arraycopy(state, 0, live, 0, live.length);
            int count = 0;
            for (Object item : Values.items(rules.lisp().call(legal))) {
                float move = Values.number(item);
                if (move < 0 || move >= MOST_MOVES || move != (int) move || count == MOST_MOVES) {
                    throw new BrokenContract(MOVES + " must give a list of different whole numbers from 0 to 255");
                }
                into[count++] = (int) move;
            }
            return count;
        }

        @Override
        public float play(int move) {
            System.arraycopy(state, 0, live, 0, live.length);
            rules.lisp().call(apply, move);
            System.arraycopy(live, 0, state, 0, live.length);
            return ended();
        }
    }
}
