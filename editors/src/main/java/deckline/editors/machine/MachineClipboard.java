package deckline.editors.machine;

import com.fasterxml.jackson.databind.JsonNode;
import deckline.content.json.BadInputException;
import deckline.content.json.Json;
import deckline.content.json.JsonText;
import deckline.content.json.Pointers;
import deckline.content.json.Records;
import deckline.content.machine.Cue;
import deckline.content.machine.Machine;
import deckline.content.machine.Part;
import deckline.content.machine.State;
import deckline.content.machine.Step;
import deckline.content.machine.Transition;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.editor.Indices;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;

/** Copies and pastes whatever is selected: notes, else a transition, else states or cues. */
record MachineClipboard(EditorContext<Machine> context, ObjectProperty<Selection> selection, NoteEditor notes) {
    List<?> copy() {
        Selection now = selection.get();
        if (!notes.selected().isEmpty()) {
            return new NoteClipboard(notes).copy();
        } else if (now.transition() >= 0) {
            return List.of(context.get().transitions().get(now.transition()));
        }
        return Indices.picked(now.all(context.get()), now.parts());
    }

    /** The fields of the first record tell what kind it is. */
    void paste(String json) {
        JsonNode tree = JsonText.parse(json);
        JsonNode first = tree.isArray() ? tree.path(0) : tree;
        if (!first.isObject()) {
            throw new BadInputException("the clipboard holds no steps, states, cues or transitions");
        } else if (first.has("to")) {
            List<Transition> ways = Stream.concat(
                            context.get().transitions().stream(), Json.readList(json, Transition.class).stream())
                    .toList();
            context.edit("Paste transition", machine -> Records.with(machine, "/transitions", ways));
            selection.set(selection.get().withTransition(ways.size() - 1));
        } else if (!first.has("id")) {
            new NoteClipboard(notes).paste(Json.readList(json, Step.class));
        } else if (first.has("on")
                || first.has("when")
                || first.has("from")
                || (selection.get().cues() && !first.has("at"))) {
            add("Paste cue", Json.readList(json, Cue.class));
        } else {
            add("Paste state", Json.readList(json, State.class));
        }
    }

    /** Adds parts of one kind, and selects them. */
    void add(String label, List<? extends Part> parts) {
        context.edit(label, machine -> GraphEdits.add(machine, parts));
        boolean cues = parts.get(0) instanceof Cue;
        int count = cues ? context.get().cues().size() : context.get().states().size();
        selection.set(selection.get().withParts(cues, Indices.range(count - parts.size(), count)));
    }

    /** The transition, or else the states or cues. */
    void delete() {
        Selection now = selection.get();
        if (now.transition() >= 0) {
            selection.set(now.withParts(false, List.of()));
            context.edit(
                    "Delete transition",
                    machine -> Records.with(machine, Pointers.of("transitions", now.transition()), null));
        } else if (!now.parts().isEmpty()) {
            selection.set(now.withParts(now.cues(), List.of()));
            context.edit(
                    now.cues() ? "Delete cue" : "Delete state",
                    machine -> now.cues()
                            ? Records.with(machine, "/cues", Indices.without(machine.cues(), now.parts()))
                            : GraphEdits.removeStates(machine, now.parts()));
        }
    }
}
