package deckline.editors.grammar;

import deckline.content.grammar.Grammar;
import deckline.content.grammar.Spoken;
import deckline.engine.cipher.CipherLine;
import deckline.engine.cipher.Utterance;
import deckline.engine.form.Keywords;
import deckline.engine.profile.Cipher;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** A script being followed on the deck's own voice. It says the same whether it is stepped or left to run. */
final class Rehearsal {
    private final List<Script.Step> steps;
    private final CipherLine deck;
    private int taken;
    private long now;
    private long nextAt;
    private List<Utterance> latest = List.of();

    /** @throws BadInputException if the script cannot be followed */
    Rehearsal(String script, Grammar grammar, Cipher settings, long seed) {
        steps = Script.parse(script, grammar);
        deck = new CipherLine(settings, seed);
        deck.voice().setGrammar(Spoken.block(grammar));
    }

    CipherLine deck() {
        return deck;
    }

    int taken() {
        return taken;
    }

    int length() {
        return steps.size();
    }

    /** The script's line that was followed last, from 1; 0 before the first. */
    int line() {
        return taken == 0 ? 0 : steps.get(taken - 1).line();
    }

    /** The last tick since the latest step began. */
    Optional<Utterance> latest() {
        return latest.stream().reduce((earlier, later) -> later);
    }

    boolean isOver() {
        return taken == steps.size() && now >= nextAt;
    }

    /** Takes the next step, and lets its time pass. */
    void step() {
        if (taken < steps.size()) {
            passTo(nextAt);
            take();
            passTo(nextAt);
        }
    }

    void run(long milliseconds) {
        long until = now + milliseconds;
        while (taken < steps.size() && nextAt <= until) {
            passTo(nextAt);
            take();
        }
        passTo(taken < steps.size() ? until : Math.min(until, nextAt));
    }

    private void take() {
        Script.Step step = steps.get(taken++);
        latest = step.act().apply(deck);
        nextAt += step.lastsMs();
        deck.status(1, "BEAT " + Keywords.of(deck.voice().beat()).toUpperCase(Locale.ROOT), 0);
    }

    private void passTo(long time) {
        now = time;
        List<Utterance> quiet = deck.advanceTo(time);
        latest = quiet.isEmpty() ? latest : quiet;
    }
}
