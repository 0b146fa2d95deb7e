package deckline.editors.event;

import deckline.content.cart.Game;
import deckline.content.event.MissionTrigger;
import deckline.content.event.Triggered;
import deckline.content.json.Pointers;
import deckline.content.json.Records;
import deckline.editors.kit.bench.Panel;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Controls;
import deckline.editors.kit.look.Typing;
import deckline.editors.kit.look.Views;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** What a mission's editor adds for its triggers: a panel that lists them beside the selected one, and its actions. */
public final class MissionTriggers<T extends Triggered> {
    private static final String TITLE = "Triggers";
    private static final int PANEL_HEIGHT = 300;
    private static final double LIST_WIDTH = 240;

    private final EditorContext<T> context;
    private final ListView<Integer> list = new ListView<>();
    private final Action add = Action.of("Add trigger", this::add).icon(Feather.PLUS);
    private final Action duplicate;
    private final Action earlier;
    private final Action later;
    private final Action remove;

    public MissionTriggers(EditorContext<T> context) {
        this.context = context;
        ObservableValue<Boolean> chosen =
                list.getSelectionModel().selectedIndexProperty().map(index -> index.intValue() >= 0);
        duplicate = Action.of("Duplicate trigger", this::duplicate)
                .icon(Feather.COPY)
                .when(chosen);
        earlier = Action.of("Move trigger up", () -> move(-1))
                .icon(Feather.ARROW_UP)
                .when(chosen);
        later = Action.of("Move trigger down", () -> move(1))
                .icon(Feather.ARROW_DOWN)
                .when(chosen);
        remove = Action.of("Delete trigger", this::remove).icon(Feather.TRASH_2).when(chosen);
        context.watch(mission -> relist());
        context.problems().addListener((value, before, now) -> list.refresh());
    }

    public Panel panel() {
        return new Panel(TITLE, this::view, PANEL_HEIGHT);
    }

    public List<Action> actions() {
        Action show = Action.of("Show triggers", () -> context.bench().showPanel(TITLE));
        return Stream.of(show, add, duplicate, earlier, later, remove)
                .map(action -> action.in(TITLE))
                .toList();
    }

    /** Shows the trigger that holds a pointer, if one does. */
    public void reveal(String pointer) {
        if (Pointers.contains(Triggered.POINTER, pointer)) {
            List<String> steps = Pointers.steps(pointer);
            select(steps.size() > 1 && steps.get(1).matches("\\d{1,4}") ? Integer.parseInt(steps.get(1)) : 0);
        }
    }

    private Node view() {
        list.setId("triggers");
        list.setAccessibleText(TITLE);
        list.setCellFactory(view -> new TriggerCell());
        list.setMinHeight(0);
        list.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.DELETE) {
                event.consume();
                remove.run();
            }
        });
        VBox.setVgrow(list, Priority.ALWAYS);
        Button adding = Controls.styled(add.button("Trigger"), "flat");
        adding.setId("add-trigger");
        HBox tools = Controls.row(
                adding,
                Controls.spacer(),
                earlier.iconButton(),
                later.iconButton(),
                duplicate.iconButton(),
                remove.iconButton());
        tools.setSpacing(0);
        tools.setPadding(new Insets(4));
        Rebuilt<T> form = new Rebuilt<>(context, () -> List.of(selected(), game()), () -> List.of(form()));
        list.getSelectionModel().selectedIndexProperty().addListener((value, before, now) -> form.refresh());
        ScrollPane scroll = new ScrollPane(form);
        scroll.setFitToWidth(true);
        scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        BorderPane view = new BorderPane(scroll);
        view.setLeft(Views.fixWidth(new VBox(tools, list), LIST_WIDTH));
        return view;
    }

    private Node form() {
        int index = selected();
        return game().filter(game -> index >= 0 && index < triggers().size())
                .map(game -> new TriggerForm<>(context, game, Triggered.POINTER + "/" + index).view())
                .orElseGet(() -> Controls.emptyState(
                        Feather.ZAP,
                        "A trigger waits for something to happen in this mission, and then shows a hint, says lines or"
                                + " changes the music.",
                        add));
    }

    private Optional<Game> game() {
        return Game.all(context.project().getValue()).stream()
                .filter(game -> game.plays(context.get()))
                .findFirst();
    }

    private List<MissionTrigger> triggers() {
        return context.get().triggers();
    }

    private int selected() {
        return list.getSelectionModel().getSelectedIndex();
    }

    private void relist() {
        int count = triggers().size();
        if (count != list.getItems().size()) {
            int index = Math.min(Math.max(0, selected()), count - 1);
            list.getItems().setAll(IntStream.range(0, count).boxed().toList());
            list.getSelectionModel().select(index);
        }
        list.refresh();
    }

    private void select(int index) {
        context.bench().showPanel(TITLE);
        list.getSelectionModel().select(index);
        list.scrollTo(Math.max(0, index - 1));
    }

    private void change(String label, int then, Consumer<List<MissionTrigger>> change) {
        Typing.finish();
        List<MissionTrigger> changed = new ArrayList<>(triggers());
        change.accept(changed);
        context.edit(label, mission -> Records.with(mission, Triggered.POINTER, changed));
        select(Math.min(then, changed.size() - 1));
    }

    /** It starts on an event with which play begins, where the game has one of a usual name. */
    private void add() {
        List<String> events = game().map(game -> game.signals().eventNames()).orElse(List.of());
        String event = events.stream()
                .filter(name -> name.matches("(turn-)?start|.*-in"))
                .findFirst()
                .or(() -> events.stream().findFirst())
                .orElse("");
        change("Add trigger", triggers().size(), all -> all.add(MissionTrigger.at(event)));
    }

    private void duplicate() {
        int index = selected();
        change("Duplicate trigger", index + 1, all -> all.add(index, all.get(index)));
    }

    private void move(int step) {
        int index = selected();
        if (index + step >= 0 && index + step < triggers().size()) {
            change("Move trigger", index + step, all -> Collections.swap(all, index, index + step));
        }
    }

    private void remove() {
        int index = selected();
        change("Delete trigger", index, all -> all.remove(index));
    }

    private final class TriggerCell extends ListCell<Integer> {
        TriggerCell() {
            setPrefWidth(0);
        }

        @Override
        protected void updateItem(@Nullable Integer index, boolean empty) {
            super.updateItem(index, empty);
            if (index == null || index >= triggers().size()) {
                setText(null);
                setGraphic(null);
                return;
            }
            String occasion = triggers().get(index).describe();
            setText((index + 1) + "  " + (occasion.isEmpty() ? "never" : occasion));
            setGraphic(context.problemUnder(Triggered.POINTER + "/" + index)
                    .map(problem -> Controls.severity(problem.isError()))
                    .orElse(null));
        }
    }
}
