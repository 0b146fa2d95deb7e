package deckline.engine.cipher;

import deckline.engine.form.Form;
import deckline.engine.form.Keywords;
import deckline.engine.profile.Cipher;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * The deck's voice on its OLED: a method for each firmware call. Time is passed in, and one thread uses it. A call that
 * is refused throws {@link CipherException}.
 */
public final class CipherLine {
    private final int quietMs;
    private final Voice voice;
    private final OledRows rows = new OledRows();
    private final Transcript transcript = new Transcript();
    private long now;
    private long lastTickAt;

    public CipherLine(Cipher settings, long seed) {
        quietMs = Math.max(1, settings.quietMs());
        voice = new Voice(settings, seed);
    }

    /** The beat, the memory and the coherence stack. */
    public Voice voice() {
        return voice;
    }

    public Transcript transcript() {
        return transcript;
    }

    /** {@code (cipher-grammar block)}: merges a block into the cart's grammar. */
    public void grammar(Form block) {
        if (!(TextNames.read(block) instanceof Form.Seq entries)) {
            throw new CipherException("a grammar block is a list of pools and productions");
        }
        Block merged = voice.grammar().merge(BlockReader.read(entries, (where, why) -> {
            throw new CipherException(why);
        }));
        voice.setGrammar(merged);
    }

    /** {@code (cipher-set-beat beat)} */
    public void setBeat(Beat beat) {
        voice.setBeat(beat);
    }

    /** {@code (cipher-push-event type slot value ...)}: remembers the event and ticks. The colon is optional. */
    public Utterance pushEvent(String type, Map<Slot, String> slots) {
        Event event = voice.remember(Keywords.bare(type), slots);
        return show(voice.tick(), event.strongest() == Affect.ANOMALOUS);
    }

    /** {@code (cipher-emit)} */
    public Utterance emit() {
        return show(voice.tick(), false);
    }

    /** {@code (cipher-emit mode)} */
    public Utterance emit(Mode mode) {
        return show(voice.tick(mode), false);
    }

    /** {@code (cipher-say text ...)} */
    public void say(List<String> lines) {
        voice.say(lines);
    }

    /** {@code (aux-status-render row text :priority n)}, for row 1 or 4. */
    public void status(int row, String text, int priority) {
        rows.status(row, text, priority, now);
    }

    /** The cart is pulled. The memory, the coherence stack and the fragments on show stay for the next one. */
    public void eject() {
        voice.eject();
        rows.clearStatus();
    }

    /** Moves the clock on to this many milliseconds since power-on, and returns the ticks that quiet brought. */
    public List<Utterance> advanceTo(long ms) {
        List<Utterance> ticks = new ArrayList<>();
        while (lastTickAt + quietMs <= ms) {
            now = lastTickAt + quietMs;
            ticks.add(emit());
        }
        now = Math.max(now, ms);
        return ticks;
    }

    /** What the OLED shows now. */
    public OledFrame frame() {
        return rows.frame(now);
    }

    /** What the OLED shows once every fade and hold is over, if nothing more is said. For still pictures and text. */
    public OledFrame settled() {
        return rows.settled(now);
    }

    private Utterance show(Utterance utterance, boolean anomalous) {
        lastTickAt = now;
        if (!utterance.isSilent()) {
            rows.push(utterance.text(), anomalous, now);
            transcript.note(utterance, voice);
        }
        return utterance;
    }
}
