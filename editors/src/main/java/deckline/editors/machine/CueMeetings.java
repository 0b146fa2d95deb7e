package deckline.editors.machine;

import deckline.content.json.Records;
import deckline.content.machine.Cue;
import deckline.content.machine.Machine;
import deckline.content.machine.Pitch;
import deckline.content.machine.Step;
import deckline.content.machine.rules.MachineKind;
import deckline.content.machine.score.Compiled;
import deckline.content.machine.score.Pluck;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.field.Fields;
import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Controls;
import deckline.editors.kit.look.Views;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import org.kordamp.ikonli.feather.Feather;

/** Says how a cue plays in each state, and why, and offers the nearest form of it that plays over music. */
record CueMeetings(EditorContext<Machine> context, ObservableValue<Selection> selection, Pricing pricing) {
    /** A word for the graph. */
    static String summary(Pricing.Priced priced, Cue cue) {
        Set<Compiled.Way> ways = priced.meetings(cue).keySet().stream()
                .map(Compiled.Meeting::way)
                .collect(Collectors.toSet());
        if (ways.contains(Compiled.Way.INTERRUPTS)) {
            return ways.contains(Compiled.Way.OVER) ? "either" : "interrupts";
        }
        return ways.contains(Compiled.Way.OVER) ? "over" : ways.isEmpty() ? "" : "skipped";
    }

    Fields group(String pointer, Consumer<Runnable> follow) {
        Fields fields = context.fields("Over the music", List.of(pointer));
        Label ways = Controls.paragraph("", "small");
        ways.setId("cue-meetings");
        Label nearest = Controls.paragraph("", "muted", "small");
        Action rewrite = rewrite();
        follow.accept(() -> {
            ways.setText(known((priced, cue) -> Optional.of(describe(priced.meetings(cue))))
                    .orElse(""));
            nearest.setText(nearest().map(this::describe).orElse(""));
        });
        fields.with(
                ways,
                Views.shownWhile(nearest, rewrite.enabled()),
                Views.shownWhile(rewrite.button("Use that form"), rewrite.enabled()));
        fields.toggle("Interrupts", "interrupts");
        return fields;
    }

    Action rewrite() {
        return Action.of(
                        "Make the cue play over music",
                        () -> nearest().ifPresent(cue -> {
                            String pointer = selection
                                    .getValue()
                                    .pointerOf(selection.getValue().shown());
                            context.edit(
                                    "Make the cue play over music", machine -> Records.with(machine, pointer, cue));
                        }))
                .icon(Feather.LAYERS)
                .when(Bindings.createBooleanBinding(() -> nearest().isPresent(), selection, pricing.priced()));
    }

    /** Nothing if the cue is in that form already. */
    private Optional<Cue> nearest() {
        int clock = MachineKind.clock(context.project().getValue());
        return known((priced, cue) -> priced.pluck(cue)
                .filter(pluck -> pluck.likeness() != Pluck.Likeness.SAME || cue.interrupts())
                .map(pluck -> pluck.written(cue, clock)));
    }

    private <T> Optional<T> known(BiFunction<Pricing.Priced, Cue, Optional<T>> ask) {
        return selection.getValue().part(context.get()).orElse(null) instanceof Cue cue
                ? pricing.priced().getValue().flatMap(priced -> ask.apply(priced, cue))
                : Optional.empty();
    }

    private String describe(Cue pluck) {
        List<Step> steps =
                pluck.voices().stream().flatMap(voice -> voice.steps().stream()).toList();
        return "The nearest form that can play over music is "
                + steps.stream().map(step -> String.valueOf(step.note())).collect(Collectors.joining(" with "))
                + ", dying away in " + Pitch.plain(steps.get(0).seconds(), 2) + " s.";
    }

    private static String describe(Map<Compiled.Meeting, List<String>> meetings) {
        return meetings.entrySet().stream()
                .map(meeting -> switch (meeting.getKey().way()) {
                            case OVER -> "It plays over ";
                            case INTERRUPTS -> "It interrupts ";
                            case SKIPPED -> "It is skipped in ";
                        }
                        + (meetings.size() == 1 && meeting.getValue().size() > 2
                                ? "each of its states"
                                : String.join(", ", meeting.getValue()))
                        + ", because " + meeting.getKey().why() + ".")
                .collect(Collectors.joining("\n\n"));
    }
}
