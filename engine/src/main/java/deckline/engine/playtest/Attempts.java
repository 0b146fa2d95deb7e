package deckline.engine.playtest;

import deckline.engine.deck.Deck;
import deckline.engine.deck.MissionResult;
import deckline.engine.deck.MissionResult.Outcome;
import deckline.engine.playtest.RunLog.Attempt;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Follows the goes at missions in one run. */
final class Attempts {
    /** The blob in which lib/firmware.lsp keeps a count of attempts, the mission in two bytes, and the ending. */
    private static final String NEWS = "*attempt*";

    private static final int NEWS_BYTES = 4;

    private final List<Attempt> attempts = new ArrayList<>();
    private int begun;
    private int played;

    /** @param contract the number of the mission that the deck starts in, or 0 */
    Attempts(int contract) {
        if (contract > 0) {
            attempts.add(new Attempt(contract, 0, 0, null));
        }
    }

    List<Attempt> list() {
        return List.copyOf(attempts);
    }

    /** Call it after booting and after each input. The deck knows only of a contract. Under its own board, a cart tells what is being played through its blob. */
    void follow(Deck deck, int inputs) {
        played = inputs;
        Outcome outcome =
                attempts.size() == 1 ? deck.result().map(MissionResult::outcome).orElse(null) : null;
        if (deck.lisp().global(NEWS) instanceof byte[] news && news.length == NEWS_BYTES && news[0] != 0) {
            if (news[0] != begun) {
                begin((news[1] & 0xFF) | (news[2] & 0xFF) << Byte.SIZE);
            }
            begun = news[0];
            outcome = news[3] > 0 && news[3] <= Outcome.values().length ? Outcome.values()[news[3] - 1] : null;
        } else {
            begun = 0;
        }
        extend(outcome);
    }

    /** A cart that has just been put in, and takes up the mission that was under way, makes no new attempt. */
    private void begin(int mission) {
        Attempt last = attempts.isEmpty() ? null : attempts.get(attempts.size() - 1);
        if (last == null || last.outcome() != null || last.mission() != mission || begun != 0) {
            extend(Outcome.ABANDONED);
            attempts.add(new Attempt(mission, played, played, null));
        }
    }

    private void extend(@Nullable Outcome outcome) {
        int last = attempts.size() - 1;
        if (last >= 0 && attempts.get(last).outcome() == null) {
            Attempt open = attempts.get(last);
            attempts.set(last, new Attempt(open.mission(), open.from(), played, outcome));
        }
    }
}
