package deckline.editors.machine;

import deckline.content.machine.Cue;
import deckline.content.machine.Machine;
import deckline.content.machine.Part;
import deckline.content.machine.State;
import deckline.content.machine.rules.MachineKind;
import deckline.content.machine.score.Compiled;
import deckline.content.machine.score.Cost;
import deckline.content.machine.score.Expense;
import deckline.content.machine.score.Pluck;
import deckline.editors.kit.bench.Room;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.job.Job;
import deckline.editors.kit.look.Controls;
import deckline.exporters.machine.TrackRoom;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javafx.beans.InvalidationListener;
import javafx.beans.Observable;
import javafx.beans.WeakInvalidationListener;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;

/** Compiles the machine in the background after each edit, for whatever shows its costs or how its cues play. */
final class Pricing {
    private final EditorContext<Machine> context;
    private final ObjectProperty<Optional<Priced>> priced = new SimpleObjectProperty<>(Optional.empty());

    /** It may be an edit behind, so parts are looked up by their ids. */
    record Priced(Machine machine, Compiled compiled, Map<String, Expense> songs) {
        /** What a state's track takes with any cue in front of it, or what a cue takes. Nothing if it is too long. */
        Optional<Integer> objects(Part part) {
            int index = indexOf(part);
            if (index < 0) {
                return Optional.of(0);
            }
            return part instanceof Cue
                    ? compiled.cue(index).cost().map(Cost::objects)
                    : compiled.state(index).cost().map(cost -> compiled.need(index));
        }

        /** The states that a cue can play in, by what becomes of it there. */
        Map<Compiled.Meeting, List<String>> meetings(Cue cue) {
            int index = indexOf(cue);
            return machine.stateIds().stream()
                    .filter(state -> index >= 0 && cue.appliesIn(state))
                    .collect(Collectors.groupingBy(
                            state -> compiled.meeting(machine.indexOf(state), index),
                            LinkedHashMap::new,
                            Collectors.toList()));
        }

        Optional<Pluck> pluck(Cue cue) {
            return indexOf(cue) < 0 ? Optional.empty() : compiled.pluck(indexOf(cue));
        }

        int indexOf(Part part) {
            return part instanceof Cue
                    ? machine.cues().stream().map(Cue::id).toList().indexOf(part.id())
                    : machine.indexOf(part.id());
        }
    }

    Pricing(EditorContext<Machine> context) {
        this.context = context;
        Job job = context.job("Measuring the music");
        context.watch(machine -> {
            int clock = MachineKind.clock(context.project().getValue());
            if (machine.isPlayable()) {
                job.start(progress -> price(machine, clock), now -> priced.set(Optional.of(now)));
            }
        });
    }

    ObservableValue<Optional<Priced>> priced() {
        return priced;
    }

    /** Such as "1,240 of 4,700 objects". It follows the edits, and the budget of the carts that play the machine. */
    Label gauge(Supplier<Optional<Part>> part, Observable shown) {
        Label label = Controls.label("", "muted", "small");
        label.setId("track-room");
        label.setMinWidth(Region.USE_PREF_SIZE);
        Runnable refresh = () -> {
            TrackRoom room = Room.forTrack(context.bench(), context.ref());
            int objects = priced.get()
                    .flatMap(now -> part.get().map(each -> now.objects(each).orElse(Integer.MAX_VALUE)))
                    .orElse(0);
            label.setGraphic(objects > room.objects() ? Controls.severity(false) : null);
            label.setText(describe(objects, room.objects()));
            Controls.explain(label, "What this takes from the deck's memory while its track is built: " + room + ".");
        };
        InvalidationListener listener = changed -> refresh.run();
        label.setUserData(listener);
        priced.addListener((value, before, now) -> refresh.run());
        shown.addListener(listener);
        context.bench().budgets().addListener(new WeakInvalidationListener(listener));
        return label;
    }

    private static String describe(int objects, int room) {
        if (objects == 0 || objects == Integer.MAX_VALUE) {
            return objects == 0 ? "" : "Too long to compile";
        }
        return String.format(
                Locale.ROOT,
                "%,d objects, %,d %s",
                objects,
                Math.abs(room - objects),
                objects > room ? "too many" : "to spare");
    }

    private static Priced price(Machine machine, int clock) {
        Map<String, Expense> songs = new HashMap<>();
        for (State state : machine.states()) {
            if (state.song() != null) {
                songs.put(state.id(), Expense.of(machine, state, state.song(), clock));
            }
        }
        return new Priced(machine, Compiled.of(machine, clock), songs);
    }
}
