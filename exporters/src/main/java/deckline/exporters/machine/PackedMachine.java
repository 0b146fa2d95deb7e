package deckline.exporters.machine;

import deckline.content.game.Signals;
import deckline.content.machine.Condition;
import deckline.content.machine.Cue;
import deckline.content.machine.Machine;
import deckline.content.machine.State;
import deckline.content.machine.Transition;
import deckline.content.machine.Trigger;
import deckline.content.machine.score.Cost;
import deckline.content.machine.score.PackedRows;
import deckline.content.machine.score.Passage;
import deckline.content.machine.score.Score;
import deckline.content.machine.score.Sound;
import deckline.engine.profile.DeviceProfile;
import deckline.linker.Data;
import deckline.psg.chip.Registers;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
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
    private static final int INPUT_EVENT = 0;
    private static final int INPUT_STATE = 1;
    private static final int INPUT_VALUES = 2;
    private static final int RULE_END = 255;

    /** A failed test skips the rest of its rule, by a number of one byte. */
    private static final int MOST_CONDITIONS = 60;

    private static final Score SILENCE = new Score(List.of(Collections.nCopies(Registers.CHANNELS, Sound.SILENT)), 0);

    private final Machine machine;
    private final Signals signals;
    private final DeviceProfile.Sound chip;

    private PackedMachine(Machine machine, Signals signals, DeviceProfile.Sound chip) {
        this.machine = machine;
        this.signals = signals;
        this.chip = chip;
    }

    /** The value of each of the library's {@code defdata}. */
    static Map<String, Data> of(Optional<Machine> machine, Signals signals, DeviceProfile.Sound chip) {
        Machine usable = machine.filter(PackedMachine::isUsable)
                .orElseGet(() -> new Machine("", 50, List.of(), List.of(), List.of()));
        return new PackedMachine(usable, signals, chip).pack();
    }

    static boolean isUsable(Machine machine) {
        return !machine.states().isEmpty()
                && Math.max(machine.states().size(), machine.cues().size()) <= Machine.MAX_PARTS;
    }

    private Map<String, Data> pack() {
        List<Data> states = new ArrayList<>();
        for (State state : machine.states()) {
            Optional<Score> score = Score.of(machine, state, chip.clockHz());
            Passage track = passage(score);
            PackedRows rows = PackedRows.of(track);
            ByteArrayOutputStream header = new ByteArrayOutputStream();
            int settled = machine.indexOf(Score.settled(machine, state).id());
            write(header, settled, track.mixer(), track.kept(), machine.tickMs(), chip.rawChannel());
            states.addAll(List.of(
                    Data.of(header.toByteArray()),
                    Data.of(rows.intro()),
                    Data.of(rows.loop()),
                    once(score.map(Score::beneathCue))));
        }
        List<Cue> cues = machine.cues();
        List<Transition> ways = machine.transitions();
        return Map.of(
                "*sound-states*", Data.of(states),
                "*sound-cues*",
                        Data.of(cues.stream()
                                .map(cue -> once(Score.of(machine, cue, chip.clockHz())))
                                .toList()),
                "*sound-transitions*",
                        rules(
                                ways,
                                i -> ways.get(i).isTimed()
                                        ? -1
                                        : machine.indexOf(ways.get(i).to())),
                "*sound-triggers*", rules(cues, i -> i));
    }

    private static Passage passage(Optional<Score> score) {
        return score.map(Passage::of).filter(rows -> Cost.of(rows).fits()).orElseGet(() -> Passage.of(SILENCE));
    }

    /** Something that is played once, and so has no loop. */
    private static Data once(Optional<Score> score) {
        return Data.of(PackedRows.of(passage(score)).intro());
    }

    private Data rules(List<? extends Trigger> triggers, IntUnaryOperator resultOf) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        IntStream.range(0, triggers.size())
                .boxed()
                .filter(i -> resultOf.applyAsInt(i) >= 0 && canFire(triggers.get(i)))
                .sorted(Comparator.comparingInt(i -> triggers.get(i).rank()))
                .forEach(i -> rulesOf(triggers.get(i)).forEach(tests -> rule(tests, resultOf.applyAsInt(i), out)));
        rule(List.of(), RULE_END, out);
        return Data.of(out.toByteArray());
    }

    private boolean canFire(Trigger trigger) {
        return (trigger.on().isEmpty()
                        ? !trigger.when().isEmpty()
                        : signals.soundEvents().contains(trigger.on()))
                && trigger.when().stream()
                        .allMatch(condition -> signals.soundValues().contains(condition.value()))
                && trigger.when().size() <= MOST_CONDITIONS;
    }

    /** One rule for each state that the trigger names. */
    private Stream<List<Test>> rulesOf(Trigger trigger) {
        List<Test> tests = new ArrayList<>();
        if (!trigger.on().isEmpty()) {
            int event = signals.soundEvents().indexOf(trigger.on());
            tests.add(new Test(INPUT_EVENT, event, event));
        }
        for (Condition condition : trigger.when()) {
            tests.add(new Test(
                    INPUT_VALUES + signals.soundValues().indexOf(condition.value()), condition.min(), condition.max()));
        }
        return trigger.from().isEmpty()
                ? Stream.of(tests)
                : trigger.from().stream()
                        .map(machine::indexOf)
                        .filter(state -> state >= 0)
                        .map(state -> Stream.concat(Stream.of(new Test(INPUT_STATE, state, state)), tests.stream())
                                .toList());
    }

    private static void rule(List<Test> tests, int result, ByteArrayOutputStream out) {
        for (int i = 0; i < tests.size(); i++) {
            Test test = tests.get(i);
            write(out, test.input(), test.least(), test.most(), 4 * (tests.size() - i) + 2);
        }
        write(out, RULE_END, result);
    }

    private static void write(ByteArrayOutputStream out, int... bytes) {
        for (int value : bytes) {
            out.write(value);
        }
    }

    private record Test(int input, int least, int most) {}
}
