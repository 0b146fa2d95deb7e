package deckline.games.takezo.match;

import com.google.auto.service.AutoService;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.cart.Game;
import deckline.content.cart.Tuning;
import deckline.engine.deck.Input;
import deckline.engine.deck.Launch;
import deckline.engine.lisp.Lisp;
import deckline.exporters.budget.Effort;
import deckline.exporters.budget.Tour;
import deckline.exporters.budget.Tourist;
import deckline.exporters.cart.CartBuilder;
import deckline.games.takezo.scenario.Scenario;
import deckline.games.takezo.scenario.Side;
import deckline.games.takezo.scenario.Takezo;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Opens every Takezo screen on the heaviest scenario, and has its opponent think. */
@AutoService(Tour.class)
public final class TakezoTour implements Tour {
    /** Unlocks every tool, whatever the tuning. */
    private static final Launch LEGEND = Launch.DEFAULT.withReputation(255);

    /** A whole game stops to open every screen this often, in the operator's moves. */
    private static final int MOVES_BETWEEN_STOPS = 8;

    private static final Bot OPERATOR = Bot.balanced(3);

    @Override
    public boolean serves(Game game) {
        return game.id().equals(Takezo.ID);
    }

    @Override
    public List<Visit> visits(CartBuilder builder, Project project, Cart cart, boolean whole) {
        List<Scenario> scenarios = cart.missions(project, Scenario.class);
        List<Visit> visits = new ArrayList<>(List.of(new Visit(LEGEND, TakezoTour::browse)));
        if (scenarios.isEmpty()) {
            return visits;
        }
        int heaviest = scenarios.indexOf(Collections.max(scenarios, Comparator.comparingInt(TakezoTour::weight)));
        visits.add(new Visit(LEGEND.withMission(heaviest + 1), TakezoTour::twoTurns));
        visits.add(new Visit(LEGEND.withMission(heaviest + 1), TakezoTour::openEveryScreen));
        for (int i = 0; whole && i < scenarios.size(); i++) {
            Scenario scenario = scenarios.get(i);
            visits.add(new Visit(LEGEND.withMission(i + 1), tourist -> {
                Match match = new Match(builder, cart.rules(project), Lisp.fast(builder.compiled()))
                        .setUp(Tuning.of(project, cart), scenario, LEGEND.seed());
                wholeGame(tourist, match);
            }));
        }
        return visits;
    }

    /** The search's depth matters most, and then how many units it has to move. */
    private static int weight(Scenario scenario) {
        int theirs = scenario.units(Side.OPPONENT).size();
        int pieces = theirs
                + scenario.units(Side.OPERATOR).size()
                + scenario.controlPoints().size();
        return theirs == 0 ? pieces : 100 * scenario.opponent().threat() + pieces;
    }

    private static void browse(Tourist tourist) {
        tourist.play(Effort.KEY, "cdr pad-2 pad-2");
        tourist.play(Effort.SCREEN, "car back sys cdr eval back sys cdr cdr eval back sys pad-2 eval pad-1 eval back");
    }

    /** Plays one real turn, then winds the game on to its last, which has nothing to search and leads to the debrief. */
    private static void twoTurns(Tourist tourist) {
        pass(tourist);
        byte[] state = tourist.blob(Position.STATE);
        state[tourist.symbols().field("turn").offset()] =
                state[tourist.symbols().field("turn-limit").offset()];
        pass(tourist);
        reflect(tourist);
    }

    private static void pass(Tourist tourist) {
        tourist.play(Effort.KEY, "pad-0");
        tourist.play(Effort.OPPONENT, "eval");
    }

    private static void wholeGame(Tourist tourist, Match adviser) {
        for (int moves = 0; position(tourist).result() == Result.PLAYING; moves++) {
            Position position = position(tourist);
            if (moves % MOVES_BETWEEN_STOPS == 0 && !position.isFollowUp()) {
                openEveryScreen(tourist);
            }
            adviser.restore(position);
            List<Input> keys = MoveKeys.of(position, adviser.choose(OPERATOR));
            for (int i = 0; i < keys.size(); i++) {
                tourist.play(i < keys.size() - 1 ? Effort.KEY : Effort.OPPONENT, keys.get(i));
            }
        }
        reflect(tourist);
    }

    /** Leaves the board as it found it, with nothing selected. */
    private static void openEveryScreen(Tourist tourist) {
        for (int view = 0; view < 6; view++) {
            tourist.play(Effort.KEY, "nil cdr pad-2");
            // AHEAD, RIVAL and PLAN search, as the opponent does.
            tourist.play(view >= 2 && view <= 4 ? Effort.OPPONENT : Effort.SCREEN, "info");
        }
        tourist.play(Effort.KEY, "nil cdr cons atom quote nil cdr");
        tourist.play(Effort.SCREEN, "info:double info:long back car cdr back lambda");
        tourist.play(Effort.KEY, "nil cdr pad-0");
        tourist.play(Effort.SCREEN, "apply cdr");
        tourist.play(Effort.OPPONENT, "info");
        tourist.play(Effort.SCREEN, "quote back eq eq back link");
        tourist.play(Effort.KEY, "car car cdr info pad-1 eval");
        tourist.play(Effort.SCREEN, "back");
        tourist.play(Effort.KEY, "nil");
        tourist.play(Effort.SCREEN, "sys back back back swap");
    }

    private static void reflect(Tourist tourist) {
        tourist.play(Effort.SCREEN, "link");
        tourist.play(Effort.KEY, "car car info quote");
        tourist.play(Effort.SCREEN, "back cdr");
    }

    private static Position position(Tourist tourist) {
        return new Position(tourist.blob(Position.STATE), tourist.symbols());
    }
}
