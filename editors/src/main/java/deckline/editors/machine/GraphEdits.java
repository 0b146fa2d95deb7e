package deckline.editors.machine;

import deckline.content.json.Pointers;
import deckline.content.json.Records;
import deckline.content.machine.Cue;
import deckline.content.machine.Machine;
import deckline.content.machine.Part;
import deckline.content.machine.State;
import deckline.content.machine.Transition;
import deckline.content.machine.Trigger;
import deckline.editors.kit.editor.Indices;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Changes to a machine's states, cues and transitions that keep the names between them true. */
final class GraphEdits {
    private GraphEdits() {}

    /** Adds parts, each under an id that is free. A state takes the first free place in the graph. */
    static Machine add(Machine machine, List<? extends Part> parts) {
        Machine changed = machine;
        for (Part part : parts) {
            if (part instanceof Cue cue) {
                changed = Records.with(
                        changed,
                        "/cues/-",
                        Records.with(
                                cue,
                                "/id",
                                freeId(
                                        cue.id(),
                                        changed.cues().stream().map(Cue::id).toList())));
            } else {
                Part state =
                        Records.with(Records.with(part, "/id", freeId(part.id(), changed.stateIds())), "/at", null);
                changed = Records.with(changed, "/states/-", state);
            }
        }
        return changed;
    }

    /** A transition or cue that could fire only in removed states goes too: left with none, it would fire in any. */
    static Machine removeStates(Machine machine, List<Integer> indices) {
        List<String> gone =
                indices.stream().map(index -> machine.states().get(index).id()).toList();
        List<Transition> ways = machine.transitions().stream()
                .filter(way -> !gone.contains(way.to()))
                .toList();
        return new Machine(
                machine.name(),
                machine.tickMs(),
                Indices.without(machine.states(), indices),
                forget(ways, gone),
                forget(machine.cues(), gone),
                machine.instruments());
    }

    static Machine rename(Machine machine, int index, String id) {
        String old = machine.states().get(index).id();
        if (id.isBlank() || (!id.equals(old) && machine.indexOf(id) >= 0)) {
            throw new IllegalArgumentException(id.isBlank() ? "a state needs a name" : "another state has that name");
        }
        UnaryOperator<String> renamed = name -> name.equals(old) ? id : name;
        List<Transition> ways = machine.transitions().stream()
                .map(way ->
                        Records.with(withFrom(way, way.from().stream().map(renamed)), "/to", renamed.apply(way.to())))
                .toList();
        List<Cue> cues = machine.cues().stream()
                .map(cue -> withFrom(cue, cue.from().stream().map(renamed)))
                .toList();
        return Records.with(
                new Machine(machine.name(), machine.tickMs(), machine.states(), ways, cues, machine.instruments()),
                Pointers.of("states", index, "id"),
                id);
    }

    static Machine startIn(Machine machine, int index) {
        List<State> states = new ArrayList<>(pinned(machine).states());
        states.add(0, states.remove(index));
        return Records.with(machine, "/states", states);
    }

    /** Adds a transition on the first event that the state does not yet answer. */
    static Machine connect(Machine machine, int from, int to, List<String> events) {
        String source = machine.states().get(from).id();
        String event = events.stream()
                .filter(name ->
                        machine.transitions().stream().noneMatch(way -> way.on().equals(name) && way.appliesIn(source)))
                .findFirst()
                .orElse("");
        return Records.with(
                pinned(machine),
                "/transitions/-",
                new Transition(List.of(source), machine.states().get(to).id(), event, List.of(), null));
    }

    /** Moves states from where they are in {@code machine}. */
    static Machine move(Machine machine, List<Integer> indices, int right, int down) {
        List<State.Spot> spots = new ArrayList<>(GraphLayout.of(machine));
        indices.forEach(index -> spots.set(
                index,
                new State.Spot(spots.get(index).x() + right, spots.get(index).y() + down)));
        return placed(machine, spots);
    }

    static Machine layOut(Machine machine) {
        return placed(machine, GraphLayout.automatic(machine));
    }

    /** Writes every state's place down, so that the next change does not rearrange the picture. */
    private static Machine pinned(Machine machine) {
        return placed(machine, GraphLayout.of(machine));
    }

    private static Machine placed(Machine machine, List<State.Spot> spots) {
        return Records.with(
                machine,
                "/states",
                IntStream.range(0, spots.size())
                        .mapToObj(i -> Records.with(machine.states().get(i), "/at", spots.get(i)))
                        .toList());
    }

    private static <T extends Trigger> List<T> forget(List<T> triggers, List<String> gone) {
        return triggers.stream()
                .filter(trigger -> trigger.from().isEmpty() || !gone.containsAll(trigger.from()))
                .map(trigger -> withFrom(trigger, trigger.from().stream().filter(id -> !gone.contains(id))))
                .toList();
    }

    private static <T extends Trigger> T withFrom(T trigger, Stream<String> from) {
        return Records.with(trigger, "/from", from.toList());
    }

    static String freeId(String wanted, List<String> taken) {
        String id = wanted;
        for (int number = 2; taken.contains(id); number++) {
            id = wanted.replaceFirst("-\\d+$", "") + "-" + number;
        }
        return id;
    }
}
