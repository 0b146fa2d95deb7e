package deckline.exporters.machine;

import deckline.content.cart.Signals;
import deckline.content.machine.Condition;
import deckline.content.machine.Cue;
import deckline.content.machine.Machine;
import deckline.content.machine.State;
import deckline.content.machine.Transition;
import deckline.content.machine.Trigger;
import deckline.content.machine.score.Cost;
import deckline.content.machine.score.Passage;
import deckline.content.machine.score.Score;
import deckline.content.machine.score.Sound;
import deckline.engine.profile.DeviceProfile;
import deckline.exporters.link.Data;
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

/**
 * A machine as the blobs that lib/sound.lsp reads, which is where their layout is described. What is in error is left
 * out or made silent, so that the rest can still be heard.
 */
final class PackedMachine {
    private static final int ANY = 255;
    private static final int MIXER_ROW = 64;
    private static final int RULE_HEADER = 4;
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
            states.add(
                    passage(score, machine.indexOf(Score.settled(machine, state).id())));
            states.add(passage(score.map(Score::beneathCue), 0));
        }
        List<Cue> cues = machine.cues();
        List<Transition> ways = machine.transitions();
        return Map.of(
                "*sound-states*", Data.of(states),
                "*sound-cues*",
                        Data.of(cues.stream()
                                .map(cue -> passage(Score.of(machine, cue, chip.clockHz()), 0))
                                .toList()),
                "*sound-transitions*",
                        rules(
                                ways,
                                i -> ways.get(i).isTimed()
                                        ? -1
                                        : machine.indexOf(ways.get(i).to())),
                "*sound-triggers*", rules(cues, i -> i));
    }

    private Data passage(Optional<Score> score, int settled) {
        Passage passage =
                score.map(Passage::of).filter(rows -> Cost.of(rows).fits()).orElseGet(() -> Passage.of(SILENCE));
        List<Passage.Row> distinct = passage.distinct();
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        write(out, distinct.size() - 1, chip.rawChannel(), machine.tickMs(), settled, passage.mixer(), passage.kept());
        write(out, passage.loopRows(), passage.loopRows() >> 8);
        for (Passage.Row row : distinct) {
            write(out, row.kept() == 0 ? row.register() : MIXER_ROW + row.kept(), row.value(), row.dwell());
        }
        passage.rows().forEach(row -> out.write(distinct.indexOf(row)));
        return Data.of(out.toByteArray());
    }

    private Data rules(List<? extends Trigger> triggers, IntUnaryOperator resultOf) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        IntStream.range(0, triggers.size())
                .boxed()
                .filter(i -> resultOf.applyAsInt(i) >= 0 && canFire(triggers.get(i)))
                .sorted(Comparator.comparingInt(i -> triggers.get(i).rank()))
                .forEach(i -> rule(triggers.get(i), resultOf.applyAsInt(i), out));
        return Data.of(out.toByteArray());
    }

    private boolean canFire(Trigger trigger) {
        return (trigger.on().isEmpty()
                        ? !trigger.when().isEmpty()
                        : signals.soundEvents().contains(trigger.on()))
                && trigger.when().stream()
                        .allMatch(condition -> signals.soundValues().contains(condition.value()))
                && RULE_HEADER + 3 * trigger.when().size() <= 0xFF;
    }

    private void rule(Trigger trigger, int result, ByteArrayOutputStream out) {
        int event = trigger.on().isEmpty() ? ANY : signals.soundEvents().indexOf(trigger.on());
        IntStream states = trigger.from().isEmpty()
                ? IntStream.of(ANY)
                : trigger.from().stream().mapToInt(machine::indexOf);
        states.filter(state -> state >= 0).forEach(state -> {
            write(out, event, state, result, RULE_HEADER + 3 * trigger.when().size());
            for (Condition condition : trigger.when()) {
                write(out, signals.soundValues().indexOf(condition.value()), condition.min(), condition.max());
            }
        });
    }

    private static void write(ByteArrayOutputStream out, int... bytes) {
        for (int value : bytes) {
            out.write(value);
        }
    }
}
