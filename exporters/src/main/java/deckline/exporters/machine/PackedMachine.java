package deckline.exporters.machine;

import static deckline.psg.chip.Registers.CHANNELS;

import deckline.content.event.Signals;
import deckline.content.machine.Cue;
import deckline.content.machine.Machine;
import deckline.content.machine.Transition;
import deckline.content.machine.Trigger;
import deckline.content.machine.score.Compiled;
import deckline.content.machine.score.Cost;
import deckline.content.machine.score.Passage;
import deckline.content.machine.score.Pluck;
import deckline.content.machine.score.Score;
import deckline.engine.profile.DeviceProfile;
import deckline.exporters.event.Script;
import deckline.linker.Data;
import deckline.psg.chip.Registers;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A machine as the blobs that lib/sound.lsp reads, which is where their layout is described. What is in error is left
 * out or made silent, so that the rest can still be heard.
 */
final class PackedMachine {
    /** Ends a cue's writes. */
    private static final int PLUCK_END = 255;

    /** What a state's header says of a cue. Any other word is twice the place of its writes, plus 1 if it leads. */
    private static final int SKIPPED = 0;

    private static final int INTERRUPTS = 2;

    private final Machine machine;
    private final Signals signals;
    private final DeviceProfile.Sound chip;
    private final Compiled compiled;
    private final ByteArrayOutputStream plucks = new ByteArrayOutputStream();
    private final Map<List<Integer>, Integer> pluckPlaces = new HashMap<>();

    private PackedMachine(Machine machine, Signals signals, DeviceProfile.Sound chip) {
        this.machine = machine;
        this.signals = signals;
        this.chip = chip;
        compiled = Compiled.of(machine, chip.clockHz());
        write(plucks, 0, 0);
    }

    /** The value of each of the library's {@code defdata}. */
    static Map<String, Data> of(Optional<Machine> machine, Signals signals, DeviceProfile.Sound chip) {
        Machine usable = machine.filter(Machine::isPlayable)
                .orElseGet(() -> new Machine("", 50, List.of(), List.of(), List.of(), List.of()));
        return new PackedMachine(usable, signals, chip).pack();
    }

    private Map<String, Data> pack() {
        List<Data> states = new ArrayList<>();
        for (int state = 0; state < machine.states().size(); state++) {
            Compiled.Piece piece = compiled.state(state);
            states.addAll(List.of(
                    header(state),
                    Data.of(piece.packed().intro()),
                    Data.of(piece.packed().loop()),
                    Data.of(piece.beneath().packed().intro())));
        }
        List<Cue> cues = machine.cues();
        List<Transition> ways = machine.transitions();
        return Map.of(
                "*sound-states*",
                Data.of(states),
                "*sound-cues*",
                Data.of(IntStream.range(0, cues.size())
                        .mapToObj(cue -> Data.of(compiled.cue(cue).packed().intro()))
                        .toList()),
                "*sound-plucks*",
                Data.of(plucks.toByteArray()),
                "*sound-transitions*",
                rules(
                        ways,
                        i -> ways.get(i).isTimed()
                                ? -1
                                : machine.indexOf(ways.get(i).to())),
                "*sound-triggers*",
                rules(cues, i -> i));
    }

    private Data header(int state) {
        Passage track = compiled.state(state).passage();
        ByteArrayOutputStream header = new ByteArrayOutputStream();
        int settled = machine.indexOf(
                Score.settled(machine, machine.states().get(state)).id());
        write(
                header,
                settled,
                track.mixer(),
                track.kept(),
                machine.tickMs(),
                chip.rawChannel(),
                freeChannels(state),
                compiled.need(state) > Cost.SMALL_OBJECTS ? 1 : 0);
        for (int cue = 0; cue < machine.cues().size(); cue++) {
            int word = switch (compiled.meeting(state, cue).way()) {
                        case SKIPPED -> SKIPPED;
                        case INTERRUPTS -> INTERRUPTS;
                        case OVER -> 2 * pluckPlace(state, cue);
                    }
                    + (compiled.leads(cue, state) ? 1 : 0);
            write(header, word, word >> Byte.SIZE);
        }
        return Data.of(header.toByteArray());
    }

    /** The open channels that the state never sounds itself. */
    private int freeChannels(int state) {
        Compiled.Piece piece = compiled.state(state);
        return piece.open() & piece.score().map(Score::silentChannels).orElse(0);
    }

    /** The last cue's channels are hushed, or they would ring again. */
    private int pluckPlace(int state, int cue) {
        Pluck pluck = compiled.pluck(cue).orElseThrow();
        int free = freeChannels(state);
        int[] tones = pluck.placed(compiled.state(state).open());
        List<Integer> writes = new ArrayList<>(List.of(
                Registers.ENVELOPE_PERIOD,
                pluck.period() & 0xFF,
                Registers.ENVELOPE_PERIOD + 1,
                pluck.period() >> Byte.SIZE));
        int sounded = 0;
        for (int channel = 0; channel < CHANNELS; channel++) {
            if (tones[channel] > 0) {
                sounded |= 1 << channel;
                writes.addAll(List.of(
                        2 * channel,
                        tones[channel] & 0xFF,
                        2 * channel + 1,
                        tones[channel] >> Byte.SIZE,
                        Registers.VOLUME + channel,
                        Registers.USE_ENVELOPE));
            } else if ((free & (1 << channel)) != 0) {
                writes.addAll(List.of(Registers.VOLUME + channel, 0));
            }
        }
        writes.addAll(List.of(Registers.ENVELOPE_SHAPE, pluck.shape(), PLUCK_END, sounded));
        return pluckPlaces.computeIfAbsent(writes, added -> {
            int place = plucks.size();
            added.forEach(plucks::write);
            return place;
        });
    }

    private Data rules(List<? extends Trigger> triggers, IntUnaryOperator resultOf) {
        Script script = new Script(
                "the machine's transitions and cues", signals.events().size());
        List<Integer> ranked = IntStream.range(0, triggers.size())
                .filter(i -> resultOf.applyAsInt(i) >= 0)
                .boxed()
                .sorted(Comparator.comparingInt(i -> triggers.get(i).rank()))
                .toList();
        for (int number = 0; number < signals.events().size(); number++) {
            Signals.Event event = signals.events().get(number);
            List<Script.Rule> rules = ranked.stream()
                    .filter(i -> Script.awaits(triggers.get(i), event.name()))
                    .filter(i -> !(event.aside() && triggers.get(i).on().isEmpty()))
                    .flatMap(i -> testsOf(triggers.get(i)).map(tests -> new Script.Rule(tests, resultOf.applyAsInt(i))))
                    .toList();
            script.set(0, number, script.rules(rules));
        }
        return script.data();
    }

    /** One rule's for each state that the trigger names. */
    private Stream<List<Script.Test>> testsOf(Trigger trigger) {
        return Script.tests(trigger.when(), signals).stream()
                .flatMap(tests -> trigger.from().isEmpty()
                        ? Stream.of(tests)
                        : trigger.from().stream()
                                .map(machine::indexOf)
                                .filter(state -> state >= 0)
                                .map(state -> Stream.concat(
                                                Stream.of(new Script.Test(Script.INPUT_SOUND, state, state)),
                                                tests.stream())
                                        .toList()));
    }

    private static void write(ByteArrayOutputStream out, int... bytes) {
        for (int value : bytes) {
            out.write(value);
        }
    }
}
