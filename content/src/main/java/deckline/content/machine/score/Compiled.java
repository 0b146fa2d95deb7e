package deckline.content.machine.score;

import deckline.content.machine.Cue;
import deckline.content.machine.Machine;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.stream.IntStream;

/** A whole machine as tracks, and how each cue meets each state. The cart, the checks and the editor all read this. */
public final class Compiled {
    /** An edit is checked, packed, auditioned and priced, and each of them wants the same work done. */
    private static final Map<Machine, Compiled> KNOWN = Collections.synchronizedMap(new WeakHashMap<>());

    private final int clock;
    private final List<Piece> states;
    private final List<Piece> cues;
    private final List<Optional<Pluck>> plucks;
    private final List<List<Meeting>> meetings;
    private final List<Integer> needs;

    /**
     * A state or a cue.
     *
     * @param score nothing if it is too long to work out
     * @param passage silence if it is too long or too large
     */
    public record Piece(Optional<Score> score, Optional<Cost> cost, Passage passage, PackedRows packed) {
        static Piece of(Optional<Score> score) {
            Passage passage = Passage.of(score.orElse(Score.SILENCE));
            PackedRows packed = PackedRows.of(passage);
            Cost cost = new Cost(passage.rows().size(), packed.built(), packed.objects());
            Passage played = cost.fits() ? passage : Passage.of(Score.SILENCE);
            return new Piece(score, score.map(known -> cost), played, cost.fits() ? packed : PackedRows.of(played));
        }

        /** The channels that cues may be written to, as a bit for each. */
        public int open() {
            return cost.filter(Cost::fits)
                    .flatMap(fits -> score)
                    .map(Score::open)
                    .orElse(0);
        }

        /** What a state's voices do while a cue interrupts it. */
        public Piece beneath() {
            return of(score.map(Score::beneathCue));
        }
    }

    /** What becomes of a cue in a state. */
    public enum Way {
        /** It is written to the chip, and the state's track goes on. */
        OVER,
        /** It is joined in front of the state's loop. */
        INTERRUPTS,
        SKIPPED
    }

    /** @param why completes "because …" */
    public record Meeting(Way way, String why) {}

    private Compiled(Machine machine, int clock) {
        this.clock = clock;
        states = machine.states().stream()
                .map(state -> Piece.of(Score.of(machine, state, clock)))
                .toList();
        cues = machine.cues().stream()
                .map(cue -> Piece.of(Score.of(machine, cue, clock)))
                .toList();
        plucks = machine.cues().stream()
                .map(cue -> Pluck.of(machine, cue, clock))
                .toList();
        meetings = IntStream.range(0, states.size())
                .mapToObj(state -> meetings(machine, state))
                .toList();
        int beneath = states.stream()
                .mapToInt(state -> state.beneath().packed().objects())
                .max()
                .orElse(0);
        needs = IntStream.range(0, states.size())
                .mapToObj(state -> need(machine, state, beneath))
                .toList();
    }

    public static Compiled of(Machine machine, int clock) {
        Compiled known = KNOWN.get(machine);
        if (known == null || known.clock != clock) {
            known = new Compiled(machine, clock);
            KNOWN.put(machine, known);
        }
        return known;
    }

    public Piece state(int index) {
        return states.get(index);
    }

    public Piece cue(int index) {
        return cues.get(index);
    }

    public Optional<Pluck> pluck(int cue) {
        return plucks.get(cue);
    }

    public Meeting meeting(int state, int cue) {
        return meetings.get(state).get(cue);
    }

    /** The most objects that building the state's track takes, with any cue that can be joined in front of it. */
    public int need(int state) {
        return needs.get(state);
    }

    /** Whether a cue that comes with the change to this state is played whole before it. If not, it plays over it. */
    public boolean leads(int cue, int state) {
        return meeting(state, cue).way() != Way.OVER
                || pluck(cue)
                        .filter(pluck -> pluck.likeness() == Pluck.Likeness.NEAREST)
                        .isPresent();
    }

    private int need(Machine machine, int state, int beneath) {
        String id = machine.states().get(state).id();
        boolean song = hasSong(machine, state);
        // A cue interrupts a timed state with the loop of its last successor.
        int joined = IntStream.range(0, cues.size())
                .filter(cue ->
                        (!song && meetings.stream().anyMatch(all -> all.get(cue).way() == Way.INTERRUPTS))
                                || (leads(cue, state)
                                        && canComeWith(machine, machine.cues().get(cue), id)))
                .map(cue -> cues.get(cue).packed().objects() + beneath)
                .max()
                .orElse(0);
        return state(state).cost().map(Cost::objects).orElse(0) + joined;
    }

    private static boolean canComeWith(Machine machine, Cue cue, String state) {
        return machine.transitions().stream()
                .anyMatch(way -> !way.isTimed()
                        && way.to().equals(state)
                        && (way.on().isEmpty() || cue.on().isEmpty() || way.on().equals(cue.on())));
    }

    private static boolean hasSong(Machine machine, int state) {
        return Score.chain(machine, machine.states().get(state)).stream()
                .anyMatch(each -> each.song() != null && !each.isSilent());
    }

    private List<Meeting> meetings(Machine machine, int state) {
        Score score = state(state).score().orElse(Score.SILENCE);
        boolean song = hasSong(machine, state);
        boolean still = score.isStill();
        int open = state(state).open();
        String closed = whyClosed(state, song);
        return IntStream.range(0, cues.size())
                .mapToObj(cue -> pluck(cue)
                        .map(pluck -> open == 0
                                ? new Meeting(song ? Way.SKIPPED : Way.INTERRUPTS, closed)
                                : song
                                        ? overSong(pluck, open)
                                        : overSteps(machine.cues().get(cue), pluck, open, still))
                        .orElseGet(() -> new Meeting(song ? Way.SKIPPED : Way.INTERRUPTS, "the cue has no notes")))
                .toList();
    }

    /** Why no cue can play over a song that has no open channel. It completes "because …". */
    public String whyClosed(int state) {
        return whyClosed(state, true);
    }

    private String whyClosed(int state, boolean song) {
        Score score = state(state).score().orElse(Score.SILENCE);
        if (state(state).cost().filter(Cost::fits).isEmpty()) {
            return "the state is too large to play";
        } else if (score.silentChannels() != 0
                || score.ticks().stream().flatMap(List::stream).anyMatch(Sound::usesEnvelope)) {
            return "the state uses the envelope, which would have to end a cue";
        }
        return song ? "the song uses all three channels, and lends none" : "the state uses all three channels";
    }

    private static Meeting overSong(Pluck pluck, int open) {
        return new Meeting(
                Way.OVER,
                pluck.likeness() == Pluck.Likeness.NEAREST || pluck.notes() > Integer.bitCount(open)
                        ? "a song is never interrupted, so it is heard as the nearest pluck"
                        : room(pluck));
    }

    private static Meeting overSteps(Cue cue, Pluck pluck, int open, boolean still) {
        if (cue.interrupts()) {
            return new Meeting(Way.INTERRUPTS, "it is set to interrupt");
        } else if (pluck.likeness() == Pluck.Likeness.NEAREST) {
            return new Meeting(
                    Way.INTERRUPTS, "it is more than one plain note a voice, and so needs a track to time it");
        } else if (pluck.notes() > Integer.bitCount(open)) {
            return new Meeting(Way.INTERRUPTS, "it has more notes than the state has free channels");
        } else if (still && pluck.likeness() == Pluck.Likeness.CLOSE) {
            return new Meeting(Way.INTERRUPTS, "the state holds still, so nothing is lost by playing it exactly");
        }
        return new Meeting(Way.OVER, room(pluck));
    }

    private static String room(Pluck pluck) {
        return "a channel is free or lent"
                + (pluck.likeness() == Pluck.Likeness.SAME ? "" : ", where its note dies away on the envelope");
    }
}
