package deckline.content.machine.rules;

import deckline.content.asset.Problems;
import deckline.content.json.Pointers;
import deckline.content.json.Spelling;
import deckline.content.machine.Machine;
import deckline.content.machine.Part;
import deckline.content.machine.State;
import deckline.content.machine.Transition;
import deckline.content.machine.Trigger;
import deckline.content.machine.score.Score;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Checks the shape of the graph: names, states that cannot be reached, and states that cannot be left. */
final class GraphRules {
    private final Machine machine;
    private final Problems problems;

    GraphRules(Machine machine, Problems problems) {
        this.machine = machine;
        this.problems = problems;
    }

    void check() {
        checkIds("states", machine.states());
        checkIds("cues", machine.cues());
        if (machine.states().isEmpty()) {
            problems.error("/states", "the machine has no states; add one to start in");
            return;
        }
        Set<String> reached = reachable();
        Set<String> settled = new HashSet<>();
        for (int i = 0; i < machine.states().size(); i++) {
            State state = machine.states().get(i);
            String name = "the state " + Spelling.quote(state.id());
            settled.add(Score.settled(machine, state).id());
            if (!reached.contains(state.id())) {
                problems.warning(
                        Pointers.of("states", i), name + " cannot be reached from the start; add a transition to it");
            } else if (machine.states().size() > 1
                    && machine.timerOf(state.id()).isEmpty()
                    && exits(state.id()).findAny().isEmpty()) {
                problems.warning(Pointers.of("states", i), name + " has no way out; add a transition from it");
            }
        }
        checkNeverCurrent("transitions", machine.transitions(), settled);
        checkNeverCurrent("cues", machine.cues(), settled);
    }

    private void checkIds(String key, List<? extends Part> parts) {
        Set<String> seen = new HashSet<>();
        for (int i = 0; i < parts.size(); i++) {
            String id = parts.get(i).id();
            if (id.isBlank()) {
                problems.error(Pointers.of(key, i, "id"), "the id is empty; give it a name");
            } else if (!seen.add(id)) {
                problems.error(
                        Pointers.of(key, i, "id"), "two " + key + " are called " + Spelling.quote(id) + "; rename one");
            }
        }
    }

    private void checkNeverCurrent(String key, List<? extends Trigger> triggers, Set<String> settled) {
        for (int i = 0; i < triggers.size(); i++) {
            Trigger trigger = triggers.get(i);
            boolean timed = trigger instanceof Transition transition && transition.isTimed();
            for (int j = 0; j < trigger.from().size() && !timed; j++) {
                int index = machine.indexOf(trigger.from().get(j));
                if (index >= 0 && !settled.contains(trigger.from().get(j))) {
                    State state = machine.states().get(index);
                    problems.warning(
                            Pointers.of(key, i, "from", j),
                            "no event fires in " + Spelling.quote(state.id())
                                    + ": it is timed, so the cart counts it as "
                                    + Spelling.quote(
                                            Score.settled(machine, state).id()) + "; name that state");
                }
            }
        }
    }

    private Set<String> reachable() {
        Set<String> reached = new HashSet<>();
        Set<String> entered = new HashSet<>();
        Deque<String> waiting = new ArrayDeque<>(List.of(machine.states().get(0).id()));
        while (!waiting.isEmpty()) {
            String id = waiting.remove();
            if (entered.add(id) && machine.indexOf(id) >= 0) {
                List<State> chain = Score.chain(machine, machine.states().get(machine.indexOf(id)));
                chain.forEach(state -> reached.add(state.id()));
                exits(chain.get(chain.size() - 1).id()).forEach(waiting::add);
            }
        }
        return reached;
    }

    /** The other states that events can lead to. */
    private Stream<String> exits(String id) {
        return machine.transitions().stream()
                .filter(way -> !way.isTimed() && way.appliesIn(id) && !way.to().equals(id))
                .filter(way -> !way.on().isEmpty() || !way.when().isEmpty())
                .map(Transition::to);
    }
}
