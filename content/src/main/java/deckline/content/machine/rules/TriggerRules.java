package deckline.content.machine.rules;

import deckline.content.asset.Problems;
import deckline.content.asset.Project;
import deckline.content.event.OccasionRules;
import deckline.content.event.Signals;
import deckline.content.json.Pointers;
import deckline.content.json.Spelling;
import deckline.content.machine.Cue;
import deckline.content.machine.Machine;
import deckline.content.machine.Transition;
import deckline.content.machine.Trigger;
import java.util.List;
import java.util.stream.Stream;

/** Checks when transitions and cues fire: the names that they use, and that no two tie. */
final class TriggerRules {
    private final Machine machine;
    private final Signals signals;
    private final Problems problems;

    TriggerRules(Machine machine, Project project, Problems problems) {
        this.machine = machine;
        this.signals = MachineKind.signals(project, problems.asset().id());
        this.problems = problems;
    }

    void check() {
        checkAll("transitions", machine.transitions());
        checkAll("cues", machine.cues());
    }

    private void checkAll(String key, List<? extends Trigger> triggers) {
        for (int i = 0; i < triggers.size(); i++) {
            Trigger trigger = triggers.get(i);
            String at = Pointers.of(key, i);
            checkNames(trigger, at);
            if (!isTimed(trigger)) {
                new OccasionRules(signals, problems).check(trigger, name(trigger), at);
            }
            if (trigger instanceof Transition transition) {
                checkState(transition.to(), at + "/to");
                checkTimer(transition, at);
            }
            triggers.subList(0, i).stream()
                    .filter(earlier -> tie(earlier, trigger))
                    .findFirst()
                    .ifPresent(earlier -> problems.error(
                            at,
                            name(trigger) + " ties with " + name(earlier)
                                    + ": both can fire at once; give them different events, states or conditions"));
        }
    }

    private void checkNames(Trigger trigger, String at) {
        for (int i = 0; i < trigger.from().size(); i++) {
            checkState(trigger.from().get(i), at + "/from/" + i);
        }
    }

    private void checkTimer(Transition transition, String at) {
        if (transition.isTimed() && transition.from().isEmpty()) {
            problems.error(at + "/from", "a timed transition must name the states that it leaves");
        }
        if (transition.isTimed()
                && !(transition.on().isEmpty() && transition.when().isEmpty())) {
            problems.error(
                    at + "/after",
                    "a timed transition can have no event or conditions, because the cart never learns that the time ran out");
        }
    }

    private void checkState(String id, String at) {
        if (machine.indexOf(id) < 0) {
            problems.error(at, "there is no state " + Spelling.quote(id) + Spelling.advice(id, machine.stateIds()));
        }
    }

    private boolean tie(Trigger first, Trigger second) {
        boolean together = first.from().isEmpty()
                ? second.from().isEmpty()
                : first.from().stream().anyMatch(second.from()::contains);
        if (!together || isTimed(first) || isTimed(second)) {
            return together && isTimed(first) && isTimed(second);
        }
        boolean agree = first instanceof Transition one
                && second instanceof Transition other
                && one.to().equals(other.to());
        boolean fire = !first.describe().isEmpty() && !second.describe().isEmpty();
        return fire
                && !agree
                && first.on().equals(second.on())
                && signals.canAllHold(Stream.concat(first.when().stream(), second.when().stream())
                        .limit(2 * OccasionRules.MOST_CONDITIONS)
                        .toList());
    }

    private static boolean isTimed(Trigger trigger) {
        return trigger instanceof Transition transition && transition.isTimed();
    }

    private static String name(Trigger trigger) {
        return trigger instanceof Cue cue
                ? "the cue " + Spelling.quote(cue.id())
                : "the transition to " + Spelling.quote(((Transition) trigger).to())
                        + (trigger.describe().isEmpty() ? "" : " (" + trigger.describe() + ")");
    }
}
