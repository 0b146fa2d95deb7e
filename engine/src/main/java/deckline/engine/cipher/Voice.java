package deckline.engine.cipher;

import deckline.engine.cipher.Utterance.Outcome;
import deckline.engine.profile.Cipher;
import deckline.engine.random.SplitMix;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Decides what each tick says. It knows no clock and no screen, and a seed replays it exactly. */
public final class Voice {
    public static final int STACK_DEPTH = 5;
    private static final int MAX_QUEUED = 64;
    private static final List<Mode> MODES = List.of(Mode.values());
    private static final Utterance REST = new Utterance(Mode.SILENT, Outcome.RESTED, "", "");

    private record Prepared(Manner manner, Lottery modes, Expander expander) {}

    private final Cipher settings;
    private final SplitMix random;
    private final Wording wording;
    private final Memory memory;
    private final Map<String, List<Affect>> eventTypes = new HashMap<>();
    private final Map<Beat, Prepared> byBeat = new EnumMap<>(Beat.class);
    private final Deque<String> queued = new ArrayDeque<>();
    private final String[] stack = new String[STACK_DEPTH];
    private int stackTop;
    private Block block = Block.EMPTY;
    private Lexicon lexicon;
    private Beat beat = Beat.BARE_DECK;

    public Voice(Cipher settings, long seed) {
        this.settings = settings;
        random = new SplitMix(seed);
        wording = new Wording();
        memory = new Memory(settings);
        lexicon = new Lexicon(block, settings);
        Arrays.fill(stack, "");
    }

    public Block grammar() {
        return block;
    }

    /** Replaces the grammar. Event types stay registered, and the memory and the coherence stack are kept. */
    public void setGrammar(Block grammar) {
        block = grammar;
        lexicon = new Lexicon(grammar, settings);
        eventTypes.putAll(grammar.eventTypes());
        byBeat.clear();
    }

    /** The cart is pulled: its grammar and its unsaid lines go with it. */
    public void eject() {
        setGrammar(Block.EMPTY);
        queued.clear();
        beat = Beat.CART_SWAP_LULL;
    }

    public Beat beat() {
        return beat;
    }

    public void setBeat(Beat beat) {
        this.beat = beat;
    }

    /** Remembers an event, without ticking. A type that no cart has registered is routine. */
    public Event remember(String type, Map<Slot, String> slots) {
        Event event = new Event(type, eventTypes.getOrDefault(type, List.of(Affect.ROUTINE)), slots);
        memory.add(event);
        return event;
    }

    /** Queues authored lines, one a tick. An empty line is a silent tick, and gives way to lines queued later. */
    public void say(List<String> lines) {
        queued.removeIf(String::isEmpty);
        for (String line : lines) {
            if (queued.size() == MAX_QUEUED) {
                queued.removeFirst();
            }
            queued.addLast(line.stripTrailing());
        }
    }

    /** A tick in a mode chosen by the beat. */
    public Utterance tick() {
        if (!queued.isEmpty()) {
            return authored();
        }
        Prepared prepared = prepared();
        return speak(MODES.get(prepared.modes.pick(random.nextLong())), prepared);
    }

    public Utterance tick(Mode mode) {
        return queued.isEmpty() ? speak(mode, prepared()) : authored();
    }

    /** How the utterance of the latest tick was made, if the grammar made it. */
    public Optional<Derivation> derivation(Utterance latest) {
        return latest.mode() == Mode.SILENT || latest.outcome() == Outcome.ABANDONED
                ? Optional.empty()
                : Optional.of(prepared().expander.derivation(Lexicon.start(latest.mode())));
    }

    /** The coherence stack: the last utterances, newest first. */
    public List<String> stack() {
        List<String> newestFirst = new ArrayList<>();
        for (int age = 0; age < STACK_DEPTH; age++) {
            newestFirst.add(stack[Math.floorMod(stackTop - age, STACK_DEPTH)]);
        }
        newestFirst.removeIf(String::isEmpty);
        return newestFirst;
    }

    /** The remembered events, newest first, weighed by the current beat's style. */
    public List<Memory.Recollection> memory() {
        return memory.recollections(block.manner(beat, settings));
    }

    private Utterance authored() {
        String line = queued.removeFirst();
        return line.isEmpty() ? REST : uttered(Mode.SILENT, Outcome.AUTHORED, clip(line), line);
    }

    private Utterance speak(Mode mode, Prepared prepared) {
        if (mode == Mode.SILENT) {
            return REST;
        }
        Expander expander = prepared.expander;
        if (!expander.expand(Lexicon.start(mode))) {
            return new Utterance(mode, Outcome.ABANDONED, "", "");
        }
        String fragment = expander.text();
        if (!expander.isPlainlyShort() && wording.verdict(fragment) == Wording.Verdict.SILENCED) {
            return new Utterance(mode, Outcome.MISWORDED, "", fragment);
        }
        String text = clip(fragment);
        if (prepared.manner.certainty() < 0 && random.nextDouble() < prepared.manner.doubt()) {
            text = doubted(text);
        }
        for (String earlier : stack) {
            if (earlier.equals(text)) {
                return new Utterance(mode, Outcome.REPEATED, "", fragment);
            }
        }
        return uttered(
                mode, fragment.length() > Wording.MAX_CHARACTERS ? Outcome.CLIPPED : Outcome.SAID, text, fragment);
    }

    private Utterance uttered(Mode mode, Outcome outcome, String text, String fragment) {
        stackTop = (stackTop + 1) % STACK_DEPTH;
        stack[stackTop] = text;
        return new Utterance(mode, outcome, text, fragment);
    }

    private Prepared prepared() {
        Prepared prepared = byBeat.get(beat);
        if (prepared == null) {
            Manner manner = block.manner(beat, settings);
            double[] mix = block.mix(beat, settings).values().stream()
                    .mapToDouble(Double::doubleValue)
                    .toArray();
            prepared = new Prepared(manner, new Lottery(mix), new Expander(lexicon, manner, memory, random));
            byBeat.put(beat, prepared);
        }
        return prepared;
    }

    /** As much of a fragment as fits a row. */
    public static String clip(String fragment) {
        return fragment.length() <= Wording.MAX_CHARACTERS
                ? fragment
                : fragment.substring(0, Wording.MAX_CHARACTERS).stripTrailing();
    }

    /** The text with its last stop, if it has one, made a question mark. */
    public static String doubted(String text) {
        int stop = text.lastIndexOf('.');
        return stop < 0 ? text : text.substring(0, stop) + '?' + text.substring(stop + 1);
    }
}
