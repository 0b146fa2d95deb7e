package deckline.content.machine.rules;

import static deckline.psg.chip.Registers.CHANNELS;
import static deckline.psg.chip.Registers.channelName;

import deckline.content.asset.Problems;
import deckline.content.json.Pointers;
import deckline.content.json.Spelling;
import deckline.content.machine.Bars;
import deckline.content.machine.Cue;
import deckline.content.machine.Envelope;
import deckline.content.machine.Instrument;
import deckline.content.machine.Machine;
import deckline.content.machine.Part;
import deckline.content.machine.Pitch;
import deckline.content.machine.Sequence;
import deckline.content.machine.State;
import deckline.content.machine.Step;
import deckline.content.machine.Transition;
import deckline.content.machine.Voice;
import deckline.content.machine.score.Compiled;
import deckline.content.machine.score.Cost;
import deckline.content.machine.score.Line;
import deckline.content.machine.score.Score;
import deckline.content.machine.score.Sound;
import deckline.psg.chip.EnvelopeShape;
import deckline.psg.chip.Registers;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Checks what the voices play against the chip, which has one noise and one envelope, and against the arena. */
final class VoiceRules {
    private final Machine machine;
    private final int clock;
    private final Problems problems;

    VoiceRules(Machine machine, int clock, Problems problems) {
        this.machine = machine;
        this.clock = clock;
        this.problems = problems;
    }

    void check() {
        Compiled compiled = Compiled.of(machine, clock);
        List<Optional<Score>> beneath = new ArrayList<>();
        for (int i = 0; i < machine.states().size(); i++) {
            State state = machine.states().get(i);
            String at = Pointers.of("states", i);
            checkPart(state, compiled.state(i), compiled.need(i), at);
            beneath.add(compiled.state(i).score().map(Score::beneathCue));
            if (state.song() != null) {
                new SongRules(machine, state, state.song(), problems).check(compiled.state(i), at);
                for (int pattern = 0; pattern < state.song().patterns().size(); pattern++) {
                    checkVoices(state.song().patterns().get(pattern), at + Pointers.of("song", "patterns", pattern));
                }
            }
        }
        for (int i = 0; i < machine.cues().size(); i++) {
            int index = i;
            Cue cue = machine.cues().get(i);
            String at = Pointers.of("cues", i);
            checkPart(
                    cue,
                    compiled.cue(i),
                    compiled.cue(i).cost().map(Cost::objects).orElse(0),
                    at);
            List<Optional<Score>> interrupted = IntStream.range(0, beneath.size())
                    .mapToObj(state -> beneath.get(state)
                            .filter(score -> compiled.meeting(state, index).way() == Compiled.Way.INTERRUPTS))
                    .toList();
            compiled.cue(i).score().ifPresent(played -> checkOverStates(cue, played, interrupted, at));
        }
        for (int i = 0; i < machine.instruments().size(); i++) {
            checkInstrument(machine.instruments().get(i), Pointers.of("instruments", i));
        }
    }

    /** {@code need} is its objects, with those of any cue in front. */
    private void checkPart(Part part, Compiled.Piece piece, int need, String at) {
        String name = (part instanceof Cue ? "the cue " : "the state ") + Spelling.quote(part.id());
        checkVoices(part, at);
        if (piece.score().isEmpty()) {
            problems.error(
                    at,
                    name + " takes more than " + Score.MAX_TICKS
                            + " ticks to come round; shorten it, or give its voices loops of one length");
            return;
        }
        checkSharing(part, piece.score().get(), at);
        Cost cost = piece.cost().orElseThrow();
        if (need > Cost.MAX_OBJECTS) {
            problems.error(
                    at,
                    name + " is too large for the arena: " + cost
                            + (need > cost.objects() ? ", behind a cue's " + (need - cost.objects()) : "")
                            + ", where a track may have "
                            + Cost.MAX_OBJECTS + "; shorten it, or lengthen the tick");
        }
    }

    private void checkInstrument(Instrument instrument, String at) {
        if (instrument.id().isBlank() || !instrument.equals(machine.instrument(instrument.id()))) {
            problems.error(at + "/id", "each instrument needs a name of its own");
        }
        checkSequence(instrument.volume(), Registers.MAX_VOLUME, at + "/volume");
        checkSequence(instrument.noise(), Registers.MAX_NOISE_PERIOD, at + "/noise");
        Envelope envelope = instrument.envelope();
        checkEnvelope(envelope, at);
        if (instrument.buzz() && (envelope == null || !EnvelopeShape.repeats(envelope.shape()))) {
            problems.warning(at + "/buzz", "a buzz needs an envelope that repeats, such as shape 8 or 10");
        }
    }

    private void checkSequence(Sequence sequence, int most, String at) {
        if (sequence.values().stream().anyMatch(value -> value < 0 || value > most)) {
            problems.error(at, "each number must be from 0 to " + most);
        }
    }

    private void checkVoices(Part part, String at) {
        for (int channel = 0; channel < CHANNELS; channel++) {
            checkVoice(part, part.voices().get(channel), at + "/" + Part.VOICE_KEYS.get(channel));
        }
    }

    private void checkVoice(Part part, Voice voice, String at) {
        Integer loop = voice.loop();
        if (part instanceof Bars && (loop != null || voice.keep())) {
            problems.warning(at, "a pattern's voice cannot loop or be kept, so that is ignored");
        } else if (loop != null && part instanceof Cue) {
            problems.warning(at + "/loop", "a cue plays once, so its loop is ignored");
        } else if (loop != null && (loop < 0 || loop >= voice.steps().size())) {
            problems.error(
                    at + "/loop",
                    "the loop goes to step " + loop + ", but the voice has "
                            + voice.steps().size() + " steps, counted from 0");
        }
        if (voice.keep() && !voice.steps().isEmpty()) {
            problems.warning(at + "/keep", "the voice is kept from the previous state, so its steps are not played");
        }
        for (int i = 0; i < voice.steps().size(); i++) {
            Step step = voice.steps().get(i);
            checkStep(step, at + "/steps/" + i);
            if (part instanceof Bars ? !step.equals(step.inRows(step.rows())) : step.rows() != 1 || step.hold()) {
                problems.warning(
                        at + "/steps/" + i,
                        part instanceof Bars
                                ? "a pattern's steps are measured in rows, so this one's seconds are ignored"
                                : "only a song's steps have rows or hold a note; give this one its length in seconds");
            }
        }
    }

    private void checkStep(Step step, String at) {
        checkPitch(step.note(), step, at + "/note");
        checkPitch(step.glideTo(), step, at + "/glideTo");
        Envelope envelope = step.envelope();
        checkEnvelope(envelope, at);
        if (!step.instrument().isEmpty()
                && machine.instrument(step.instrument()).id().isEmpty()) {
            problems.error(
                    at + "/instrument",
                    "there is no instrument " + Spelling.quote(step.instrument())
                            + Spelling.advice(step.instrument(), machine.instrumentIds()));
        }
        if (envelope != null && step.fadeTo() != null) {
            problems.warning(at + "/fadeTo", "the envelope sets this step's volume, so the fade is ignored");
        }
        if (step.note() == null && (step.glideTo() != null || !step.arpeggio().isEmpty())) {
            problems.warning(at + "/note", "the step has no note, so its glide or arpeggio is ignored");
        }
    }

    private void checkEnvelope(@Nullable Envelope envelope, String at) {
        if (envelope != null
                && (envelope.period(clock) < 1 || envelope.period(clock) > Registers.MAX_ENVELOPE_PERIOD)) {
            problems.error(
                    at + "/envelope/seconds",
                    "the envelope's ramp must last from " + Pitch.plain(Registers.rampSeconds(clock, 1), 6) + " to "
                            + Pitch.plain(Registers.rampSeconds(clock, Registers.MAX_ENVELOPE_PERIOD), 2) + " seconds");
        }
    }

    private void checkPitch(@Nullable Pitch pitch, Step step, String at) {
        if (pitch == null) {
            return;
        }
        IntStream offsets = step.arpeggio().isEmpty()
                ? IntStream.of(0)
                : step.arpeggio().stream().mapToInt(Integer::intValue);
        offsets.filter(offset -> !playable(pitch, offset))
                .findFirst()
                .ifPresent(offset -> problems.error(
                        at,
                        pitch + (offset == 0 ? "" : ", moved " + offset + " semitones by the arpeggio,")
                                + " is out of the chip's range, which is "
                                + Pitch.plain(Registers.hertz(clock, Registers.MAX_TONE_PERIOD), 1)
                                + " Hz and up: periods 1 to " + Registers.MAX_TONE_PERIOD));
    }

    private boolean playable(Pitch pitch, int semitones) {
        double period = pitch.period(clock) * Math.pow(2, -semitones / 12.0);
        return period >= 0.5 && period < Registers.MAX_TONE_PERIOD + 0.5;
    }

    /** Timed successors are checked as states of their own, so only the part's own ticks are looked at. */
    private void checkSharing(Part part, Score score, String at) {
        int own = part instanceof State
                ? machine.timerOf(part.id())
                        .map(Transition::after)
                        .map(machine::ticks)
                        .orElse(Integer.MAX_VALUE)
                : Integer.MAX_VALUE;
        int[] changes = IntStream.range(0, Math.min(own, score.ticks().size()))
                .filter(score::changesAt)
                .toArray();
        for (int second = 1; second < CHANNELS; second++) {
            for (int first = 0; first < second; first++) {
                for (int tick : changes) {
                    Optional<String> clash = clash(
                            score.ticks().get(tick).get(first),
                            score.ticks().get(tick).get(second));
                    if (clash.isPresent()) {
                        reportClash(part, first, second, tick, clash.get(), at);
                        break;
                    }
                }
            }
        }
    }

    /** In a song two drums often meet, and the first voice wins, so there it is only a warning. */
    private void reportClash(Part part, int first, int second, int tick, String shared, String at) {
        String message =
                "in " + Spelling.quote(part.id()) + " at " + Pitch.plain(machine.seconds(tick), 3) + " s, voices "
                        + channelName(first) + " and " + channelName(second) + " want a different " + shared
                        + ", but the chip has only one; make them the same"
                        + (shared.equals("envelope") ? ", or give one a fade" : "");
        if (part instanceof State state && state.song() != null) {
            problems.warning(at + "/song", message);
        } else {
            int step = Line.of(machine, part, clock).get(second).stepAt(tick);
            problems.error(at + Pointers.of(Part.VOICE_KEYS.get(second), "steps", step, shared), message);
        }
    }

    private void checkOverStates(Cue cue, Score score, List<Optional<Score>> beneath, String at) {
        List<Sound> played = score.ticks().stream()
                .flatMap(List::stream)
                .filter(VoiceRules::shares)
                .distinct()
                .toList();
        for (int i = 0; i < beneath.size(); i++) {
            String state = machine.states().get(i).id();
            for (int channel = 0;
                    channel < CHANNELS && cue.appliesIn(state) && beneath.get(i).isPresent();
                    channel++) {
                Sound held = beneath.get(i).get().ticks().get(0).get(channel);
                Optional<String> clash = !shares(held)
                        ? Optional.empty()
                        : played.stream()
                                .flatMap(sound -> clash(held, sound).stream())
                                .findFirst();
                if (clash.isPresent() && cue.voices().get(channel).steps().isEmpty()) {
                    problems.warning(
                            at,
                            "the cue " + Spelling.quote(cue.id()) + " changes the " + clash.get() + " that voice "
                                    + channelName(channel) + " of " + Spelling.quote(state)
                                    + " is holding, since the chip has only one");
                    return;
                }
            }
        }
    }

    private static boolean shares(Sound sound) {
        return sound.usesEnvelope() || sound.noise() > 0;
    }

    /** The key of the step's field over which two sounds disagree. */
    private static Optional<String> clash(Sound one, Sound other) {
        if (one.usesEnvelope()
                && other.usesEnvelope()
                && (one.shape() != other.shape() || one.envelopePeriod() != other.envelopePeriod())) {
            return Optional.of("envelope");
        }
        return one.noise() > 0 && other.noise() > 0 && one.noise() != other.noise()
                ? Optional.of("noise")
                : Optional.empty();
    }
}
