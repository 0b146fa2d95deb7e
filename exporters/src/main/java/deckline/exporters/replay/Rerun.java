package deckline.exporters.replay;

import deckline.content.asset.AssetRef;
import deckline.content.asset.Problem;
import deckline.content.replay.Replay;
import deckline.engine.deck.Input;
import deckline.engine.deck.MissionResult;
import deckline.engine.deck.MissionResult.Outcome;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a replay's keys do in the project as it is now.
 *
 * @param rules the version of the rules that it was played under this time
 * @param endedAt the key, from 1, that ended the mission or stopped the cart; else the number of keys
 * @param trail three hex digits for each key that was played
 * @param fault why the cart was stopped
 */
public record Rerun(
        Replay replay,
        int rules,
        @Nullable MissionResult result,
        int endedAt,
        String trail,
        @Nullable String fault) {
    static final int DIGITS_A_KEY = 3;

    /**
     * @param key counted from 1; 0 is the start of the cart
     * @param excused whether the rules have changed since the run was saved, so that nobody need have made a mistake
     */
    public record Divergence(int key, String message, boolean excused) {
        public Problem problem(AssetRef replay) {
            return excused ? Problem.warning(replay, "/keys", message) : Problem.error(replay, "/keys", message);
        }
    }

    /** The replay, expecting what happened this time. */
    public Replay accepted() {
        if (result == null) {
            return replay.expecting(rules, null, null, trail);
        }
        return replay.expecting(
                rules, result.outcome(), result.outcome() == Outcome.COMPLETE ? result.credits() : null, trail);
    }

    /** Where the run left its recorded course, if it did not end as it should. */
    public Optional<Divergence> divergence() {
        if (fault != null) {
            return Optional.of(at(endedAt, "the cart was stopped: " + fault));
        }
        int changed = firstChangedKey();
        if (rules != replay.rules() && (!endsAsExpected() || (result == null && changed <= endedAt))) {
            return Optional.of(underOtherRules());
        }
        if (!endsAsExpected()) {

            return Optional.of(
                    at(Math.min(changed, endedAt), "the mission " + ending() + ", but should " + expectation()));
        }
        // A run that is saved part-way has only its course to be judged by.
        if (result == null && changed <= endedAt) {
            return Optional.of(at(changed, "that key no longer does what it did when the run was saved"));
        }
        return Optional.empty();
    }

    /** Fingerprints of one version's state say nothing about another's, so no key is blamed but the last. */
    private Divergence underOtherRules() {
        String now = endsAsExpected()
                ? "its keys take another course"
                : "the mission " + ending() + ", but should " + expectation();
        String step = replay.outcome() == Outcome.COMPLETE
                ? "find a new winning run in its editor, or with 'deckline renew'"
                : "choose \"Expect this result\" in its editor, or use 'deckline record'";
        return new Divergence(
                endedAt,
                "the replay was saved under " + (replay.rules() < rules ? "earlier" : "later") + " rules (version "
                        + replay.rules() + ", and the game is at " + rules + "), and now " + now + "; " + step,
                true);
    }

    /** Completes "the mission". */
    public String ending() {
        return result == null
                ? "is still going after the last key"
                : "ends " + result.describe() + " at key " + endedAt;
    }

    private boolean endsAsExpected() {
        if (result == null) {
            return replay.outcome() == null;
        }
        Integer payout = replay.payout();
        return result.outcome() == replay.outcome() && (payout == null || payout == result.credits());
    }

    private String expectation() {
        Outcome outcome = replay.outcome();
        if (outcome == null) {
            return "still be going";
        }
        return "end " + outcome.word() + (replay.payout() == null ? "" : " for " + replay.payout() + " credits");
    }

    private int firstChangedKey() {
        for (int at = 0; at < Math.min(trail.length(), replay.trail().length()); at++) {
            if (trail.charAt(at) != replay.trail().charAt(at)) {
                return at / DIGITS_A_KEY + 1;
            }
        }
        return Integer.MAX_VALUE;
    }

    private Divergence at(int key, String how) {
        List<Input> inputs = replay.inputs();
        String place = key == 0
                ? "its start"
                : "key " + key + " (" + inputs.get(key - 1).word() + ")";
        return new Divergence(key, "the replay diverges at " + place + ": " + how, false);
    }
}
