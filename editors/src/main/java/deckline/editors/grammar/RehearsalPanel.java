package deckline.editors.grammar;

import deckline.content.grammar.Grammar;
import deckline.content.json.BadInputException;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Controls;
import deckline.editors.kit.look.Views;
import deckline.engine.cipher.CipherLine;
import deckline.engine.cipher.Event;
import deckline.engine.cipher.Memory;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.animation.AnimationTimer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.Button;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextArea;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** Plays a script of beats and events on the OLED, beside the voice's memory and coherence stack. */
final class RehearsalPanel extends HBox {
    private final EditorContext<Grammar> context;
    private final Preview preview;
    private final TextArea script;
    private final OledPreview oled;
    private final Label status = Page.advice("");
    private final ListView<String> memory = list("memory", "No events yet");
    private final ListView<String> stack = list("stack", "Nothing said yet");
    private final BooleanProperty playing = new SimpleBooleanProperty();
    private final Clock clock = new Clock();
    private Optional<Rehearsal> rehearsal = Optional.empty();

    RehearsalPanel(EditorContext<Grammar> context, Preview preview) {
        this.context = context;
        this.preview = preview;
        oled = new OledPreview(context);
        getStyleClass().add("rehearsal");
        script = Controls.explain(Controls.styled(new TextArea(Script.example(context.get())), "mono"), Script.HELP);
        script.setId("script");
        script.setAccessibleText("Script");
        script.setPrefWidth(262);
        Views.leftByTab(script);
        status.setId("rehearsal-status");
        Button play = Action.of("Play or pause", this::playOrPause).button();
        play.setId("rehearse");
        play.setMinWidth(76);
        playing.subscribe(on -> {
            play.setText(on ? "Pause" : "Play");
            play.setGraphic(Controls.icon(on ? Feather.PAUSE : Feather.PLAY));
            clock.set(on);
        });
        Button step = Action.of("Step", this::step).icon(Feather.SKIP_FORWARD).button();
        step.setId("rehearsal-step");
        Button rewind = Action.of("Back to the start", () -> replay(0))
                .icon(Feather.ROTATE_CCW)
                .iconButton();
        VBox middle = new VBox(4, Controls.row(play, step, rewind), oled, status);
        Views.fixWidth(middle, 268);
        getChildren()
                .addAll(
                        column("Script", script),
                        middle,
                        column("Memory and recall", memory),
                        column("Coherence stack", stack));
        script.textProperty().addListener((value, before, now) -> replay(0));
        preview.seed().addListener((value, before, now) -> replayIfShown());
        context.asset().addListener((value, before, now) -> replayIfShown());
        sceneProperty().addListener((value, before, now) -> {
            playing.set(false);
            replayIfShown();
        });
    }

    private void playOrPause() {
        if (rehearsal.filter(Rehearsal::isOver).isPresent()) {
            replay(0);
        }
        playing.set(!playing.get() && rehearsal.isPresent());
    }

    private void step() {
        playing.set(false);
        rehearsal.ifPresent(run -> {
            run.step();
            show(run);
        });
    }

    /** After an edit the writer stays at the same step. */
    private void replayIfShown() {
        if (getScene() != null) {
            replay(rehearsal.map(Rehearsal::taken).orElse(0));
        }
    }

    private void replay(int steps) {
        playing.set(false);
        try {
            Rehearsal run = new Rehearsal(
                    script.getText(),
                    context.get(),
                    preview.settings(),
                    preview.seed().get());
            IntStream.range(0, steps).forEach(step -> run.step());
            rehearsal = Optional.of(run);
            show(run);
        } catch (BadInputException mistake) {
            rehearsal = Optional.empty();
            status.setText(mistake.getMessage());
            status.setGraphic(Controls.severity(true));
        }
    }

    private void show(Rehearsal run) {
        CipherLine deck = run.deck();
        oled.show(playing.get() ? deck.frame() : deck.settled());
        status.setGraphic(null);
        status.setText("Step " + run.taken() + " of " + run.length() + ". "
                + run.latest().map(SamplePane::explain).orElse(""));
        fill(stack, deck.voice().stack());
        fill(
                memory,
                deck.voice().memory().stream().map(RehearsalPanel::describe).toList());
        if (run.line() > 0 && !script.isFocused()) {
            List<String> lines = script.getText().lines().limit(run.line()).toList();
            int end = String.join("\n", lines).length();
            script.selectRange(end, end - lines.get(run.line() - 1).length());
        }
    }

    private static String describe(Memory.Recollection recollection) {
        Event event = recollection.event();
        String details = event.slots().isEmpty()
                ? ""
                : ": " + String.join(", ", event.slots().values());
        return Math.round(100 * recollection.chance()) + "%  " + event.type() + details;
    }

    private static void fill(ListView<String> list, List<String> items) {
        if (!items.equals(list.getItems())) {
            list.getItems().setAll(items);
        }
    }

    private static ListView<String> list(String id, String whenEmpty) {
        ListView<String> list = new ListView<>();
        list.setId(id);
        list.setFixedCellSize(20);
        list.setPrefWidth(170);
        list.setPlaceholder(Page.advice(whenEmpty));
        return list;
    }

    private static VBox column(String title, Control content) {
        VBox column = new VBox(3, Controls.heading(title), content);
        content.setAccessibleText(title);
        VBox.setVgrow(content, Priority.ALWAYS);
        setHgrow(column, Priority.ALWAYS);
        return column;
    }

    private final class Clock extends AnimationTimer {
        private long lastMs = -1;

        void set(boolean running) {
            lastMs = -1;
            if (running) {
                start();
            } else {
                stop();
            }
        }

        @Override
        public void handle(long nanos) {
            long ms = nanos / 1_000_000;
            long passed = lastMs < 0 ? 0 : ms - lastMs;
            lastMs = ms;
            rehearsal.ifPresent(run -> {
                run.run(passed);
                playing.set(!run.isOver());
                show(run);
            });
        }
    }
}
