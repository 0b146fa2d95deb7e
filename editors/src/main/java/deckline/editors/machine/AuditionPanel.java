package deckline.editors.machine;

import deckline.content.event.Condition;
import deckline.content.event.Signals;
import deckline.content.machine.Machine;
import deckline.content.machine.Trigger;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Controls;
import deckline.editors.kit.look.Views;
import deckline.editors.sound.ChannelSwitches;
import deckline.exporters.machine.Move;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Slider;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Plays the game's part by hand: a button for each event, and a slider for each value. */
final class AuditionPanel {
    private final EditorContext<Machine> context;
    private final Auditioner auditioner;
    private final MachineActions actions;
    private final StringProperty unanswered = new SimpleStringProperty("");
    private final FlowPane events = new FlowPane(4, 4);
    private final GridPane values = new GridPane();
    private final Map<String, Slider> sliders = new HashMap<>();
    private @Nullable Signals shown;

    AuditionPanel(EditorContext<Machine> context, Auditioner auditioner, MachineActions actions) {
        this.context = context;
        this.auditioner = auditioner;
        this.actions = actions;
    }

    Node view() {
        Label state = Controls.label("", "muted");
        state.textProperty()
                .bind(auditioner
                        .live()
                        .map(live -> live.map(id -> "♪ " + id).orElse("Set the values, then fire an event.")));
        context.project().addListener((value, before, now) -> refresh());
        refresh();
        values.setHgap(8);
        values.setMinWidth(Region.USE_PREF_SIZE);
        HBox.setHgrow(events, Priority.ALWAYS);
        HBox body = new HBox(16, values, events);
        body.setPadding(new Insets(6, 10, 6, 10));
        ScrollPane scroll = new ScrollPane(body);
        scroll.setFitToWidth(true);
        Action stop = Action.of("Stop", auditioner::stop).icon(Feather.SQUARE).when(auditioner.playing());
        Node tools = Controls.tools(
                stop.iconButton(),
                state,
                cueOffer(),
                Controls.spacer(),
                new ChannelSwitches(context.bench().audio()),
                actions.saveWalk().iconButton());
        return new BorderPane(scroll, tools, null, null, null);
    }

    /** Shows after an event that the machine does nothing with. */
    private Button cueOffer() {
        Button offer = Action.of("Add a cue that plays on this event", () -> actions.addCue(unanswered.get()))
                .icon(Feather.PLUS)
                .button();
        offer.setId("audition-add-cue");
        offer.textProperty().bind(unanswered.map(event -> "Add a cue on " + event));
        return Views.shownWhile(Controls.styled(offer, "small"), unanswered.isNotEmpty());
    }

    private Stream<Trigger> triggers() {
        return Stream.concat(context.get().transitions().stream(), context.get().cues().stream());
    }

    private boolean answers(String event) {
        return triggers().anyMatch(trigger -> trigger.on().equals(event));
    }

    private void refresh() {
        Signals signals = auditioner.signals();
        // A value that the machine never tests can change nothing.
        List<String> tested = signals.valueNames().stream()
                .filter(name -> triggers()
                        .flatMap(trigger -> trigger.when().stream())
                        .anyMatch(condition -> condition.value().equals(name)))
                .toList();
        if (!signals.equals(shown) || !sliders.keySet().equals(Set.copyOf(tested))) {
            shown = signals;
            events.getChildren()
                    .setAll(signals.eventNames().stream().map(this::button).toList());
            values.getChildren().clear();
            sliders.clear();
            tested.forEach(this::addSlider);
        }
        events.getChildren().forEach(button -> button.setOpacity(answers((String) button.getUserData()) ? 1 : 0.6));
        if (answers(unanswered.get())) {
            unanswered.set("");
        }
        // A slider reaches a little past the highest number that the machine tests for.
        sliders.forEach((name, slider) -> slider.setMax(Math.min(
                Condition.MOST,
                Math.ceil(1.15
                        * triggers()
                                .flatMap(trigger -> trigger.when().stream())
                                .filter(condition -> condition.value().equals(name))
                                .mapToInt(condition -> Math.max(
                                        1, condition.max() == Condition.MOST ? condition.min() : condition.max()))
                                .max()
                                .orElse(8)))));
    }

    private Button button(String event) {
        Button button = Action.of("Fire " + event, () -> {
                    auditioner.make(new Move.Raise(event));
                    unanswered.set(answers(event) ? "" : event);
                })
                .button(event);
        button.setId("fire-" + event);
        button.setUserData(event);
        return Controls.explain(button, auditioner.signals().eventHelp(event));
    }

    private void addSlider(String name) {
        Slider slider = Controls.styled(new Slider(0, Condition.MOST, auditioner.value(name)), "small");
        slider.setId("value-" + name);
        slider.setAccessibleText(name);
        Controls.explain(slider, auditioner.signals().valueHelp(name));
        slider.setBlockIncrement(1);
        slider.setPrefWidth(130);
        Label number = Controls.label(String.valueOf(auditioner.value(name)), "mono");
        number.setMinWidth(28);
        slider.valueProperty().addListener((value, before, now) -> {
            int whole = (int) Math.round(now.doubleValue());
            if (whole != auditioner.value(name)) {
                auditioner.assign(name, whole);
                number.setText(String.valueOf(whole));
            }
        });
        values.addRow(sliders.size(), Controls.label(name), slider, number);
        sliders.put(name, slider);
    }
}
