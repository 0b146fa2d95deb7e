package deckline.content.machine.rules;

import deckline.content.asset.Problems;
import deckline.content.asset.Project;
import deckline.content.cart.Game;
import deckline.content.game.Signals;
import deckline.content.json.Pointers;
import deckline.content.json.Spelling;
import deckline.content.machine.Condition;
import deckline.content.machine.Cue;
import deckline.content.machine.Machine;
import deckline.content.machine.Transition;
import deckline.content.machine.Trigger;
import java.util.List;
import java.util.stream.Stream;

/** Checks when transitions and cues fire: the names that they use, and that no two tie. */
final class TriggerRules {
    /** A rule's size is one byte in the cart. */
    private static final int MAX_CONDITIONS = 16;

    private final Machine machine;
    private final List<Game> games;
    private final Signals signals;
    private final Problems problems;

    TriggerRules(Machine machine, Project project, Problems problems) {
        this.machine = machine;
        this.games = MachineKind.gamesOf(project, problems.asset().id());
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
            checkConditions(trigger, at);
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
        if (!trigger.on().isEmpty()) {
            checkSignal(trigger.on(), signals.soundEvents(), "raises the event", at + "/on");
        } else if (trigger.when().isEmpty() && !isTimed(trigger)) {
            problems.warning(at + "/on", name(trigger) + " has no event or condition, so it never fires");
        }
    }

    private void checkConditions(Trigger trigger, String at) {
        if (trigger.when().size() > MAX_CONDITIONS) {
            problems.error(at + "/when", name(trigger) + " has more than " + MAX_CONDITIONS + " conditions");
            return;
        }
        for (int i = 0; i < trigger.when().size(); i++) {
            checkSignal(
                    trigger.when().get(i).value(),
                    signals.soundValues(),
                    "sets the value",
                    at + "/when/" + i + "/value");
        }
        if (!canAllHold(trigger.when())) {
            problems.warning(at + "/when", "the conditions of " + name(trigger) + " can never hold");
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

    private void checkSignal(String name, List<String> known, String verb, String at) {
        if (!known.contains(name)) {
            String who = games.size() == 1 ? games.get(0).title() + " never" : "no game";
            problems.warning(at, who + " " + verb + " " + Spelling.quote(name) + Spelling.advice(name, known));
        }
    }

    private static boolean tie(Trigger first, Trigger second) {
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
                && canAllHold(Stream.concat(first.when().stream(), second.when().stream())
                        .limit(2 * MAX_CONDITIONS)
                        .toList());
    }

    private static boolean canAllHold(List<Condition> conditions) {
        return conditions.stream()
                .allMatch(one -> conditions.stream()
                        .allMatch(other -> !one.value().equals(other.value()) || one.min() <= other.max()));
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
