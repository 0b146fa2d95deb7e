package deckline.editors.cart;

import deckline.content.asset.Asset;
import deckline.content.asset.AssetKind;
import deckline.content.asset.AssetRef;
import deckline.content.cart.Cart;
import deckline.content.cart.Game;
import deckline.content.json.BadInputException;
import deckline.content.json.Records;
import deckline.editors.kit.bench.Playback;
import deckline.editors.kit.bench.Room;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.editor.Indices;
import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Controls;
import deckline.editors.kit.look.Views;
import deckline.exporters.budget.Budget;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.SelectionMode;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The cart's missions in the order of its mission board, above those of the project that it leaves out. */
final class MissionList extends VBox {
    private static final double ROW_HEIGHT = 28;
    private static final int SPARE_ROWS_SHOWN = 4;

    private final EditorContext<Cart> context;
    private final ListView<String> carried = list("missions", "Missions on the cart");
    private final ListView<String> spare = list("spare-missions", "Missions that are not on the cart");
    private final ObservableValue<Boolean> anySelected =
            Bindings.isNotEmpty(carried.getSelectionModel().getSelectedIndices());
    private final Action add = Action.of(
                    "Add the selected missions to the cart",
                    () -> add(List.copyOf(spare.getSelectionModel().getSelectedItems())))
            .icon(Feather.PLUS)
            .when(Bindings.isNotEmpty(spare.getSelectionModel().getSelectedIndices()));
    private final Action play = onSelection(
                    "Play this mission",
                    Feather.PLAY,
                    () -> play(existing(selectedIds().get(0))))
            .shortcut("Shift+F5");
    private final Action open = onSelection(
            "Open this mission", Feather.EDIT_2, () -> open(selectedIds().get(0)));
    private final Action up = onSelection(
                    "Move up", Feather.ARROW_UP, () -> moveTo(selected().get(0) - 1, null))
            .shortcut("Alt+Up");
    private final Action down = onSelection(
                    "Move down", Feather.ARROW_DOWN, () -> moveTo(selected().get(0) + 1, null))
            .shortcut("Alt+Down");
    private final Action remove = onSelection("Take off the cart", Feather.MINUS, this::removeSelected);
    private final Action sort = Action.of("Sort by threat", this::sortByThreat).icon(Feather.BAR_CHART);
    private final Action create = Action.of("New mission…", this::create).icon(Feather.PLUS);
    private Object drag = new Object();

    MissionList(EditorContext<Cart> context) {
        this.context = context;
        carried.setCellFactory(list -> carriedCell());
        carried.setPlaceholder(Controls.emptyState(
                Feather.LIST, "This cart has no missions. Make one, or add one that the project has.", create));
        Views.onActivate(carried, open::run);
        spare.setCellFactory(list -> new MissionCell(this::mission, index -> Optional.empty(), false));
        spare.prefHeightProperty()
                .bind(Bindings.min(Bindings.size(spare.getItems()), SPARE_ROWS_SHOWN)
                        .multiply(ROW_HEIGHT)
                        .add(4));
        spare.setMinHeight(USE_PREF_SIZE);
        Views.onActivate(spare, add::run);
        VBox spares = new VBox(
                Controls.tools(Controls.heading("Not on this cart"), Controls.spacer(), add.button("Add")), spare);
        Views.shownWhile(spares, Bindings.isNotEmpty(spare.getItems()));
        Label room = Room.note(context.bench(), context.ref(), Budget::advice);
        room.setPadding(new Insets(6, 12, 6, 12));
        setVgrow(carried, Priority.ALWAYS);
        getChildren()
                .addAll(
                        Controls.tools(
                                Controls.styled(create.button("Mission"), "flat"),
                                play.iconButton(),
                                open.iconButton(),
                                up.iconButton(),
                                down.iconButton(),
                                remove.iconButton(),
                                Controls.spacer(),
                                Controls.styled(sort.button(), "flat")),
                        carried,
                        room,
                        spares);
        context.project().addListener((value, before, now) -> refresh());
        context.problems().addListener((value, before, now) -> carried.refresh());
        refresh();
    }

    private static ListView<String> list(String id, String description) {
        ListView<String> list = Controls.styled(new ListView<>(), "mission-list");
        list.setId(id);
        list.setAccessibleText(description);
        list.setFixedCellSize(ROW_HEIGHT);
        list.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        return list;
    }

    private Action onSelection(String label, Feather icon, Runnable body) {
        return Action.of(label, body).icon(icon).when(anySelected);
    }

    /** Dragging a row carries the selection along, as one undo step. */
    private MissionCell carriedCell() {
        MissionCell cell = new MissionCell(this::mission, index -> context.problemUnder("/missions/" + index), true);
        cell.setOnDragDetected(event -> {
            if (!cell.isEmpty()) {
                drag = new Object();
                cell.startFullDrag();
            }
        });
        cell.setOnMouseDragEntered(event -> {
            if (event.getGestureSource() instanceof MissionCell && anySelected.getValue()) {
                moveTo(cell.getIndex(), drag);
            }
        });
        return cell;
    }

    private void refresh() {
        List<String> missions = context.get().missions();
        Set<String> listed = new HashSet<>(missions);
        show(carried, missions);
        show(
                spare,
                kind().map(context.project().getValue()::ids).orElse(List.of()).stream()
                        .filter(id -> !listed.contains(id))
                        .toList());
    }

    private static void show(ListView<String> list, List<String> ids) {
        if (list.getItems().equals(ids)) {
            list.refresh();
        } else {
            list.getItems().setAll(ids);
        }
    }

    private Optional<AssetKind<?>> kind() {
        return Game.withId(context.project().getValue(), context.get().game())
                .filter(Game::hasMissions)
                .map(game -> AssetKind.of(game.missionType()));
    }

    private Optional<AssetRef> ref(String id) {
        return kind().map(kind -> new AssetRef(kind, id));
    }

    private Optional<Asset> mission(String id) {
        return ref(id).flatMap(context.project().getValue()::find);
    }

    List<Action> actions() {
        return List.of(create, play, open, add, up, down, remove, sort);
    }

    private List<Integer> selected() {
        return carried.getSelectionModel().getSelectedIndices().stream()
                .sorted()
                .toList();
    }

    List<String> selectedIds() {
        return selected().stream().map(carried.getItems()::get).toList();
    }

    void select(int index) {
        select(index, 1);
        carried.scrollTo(index);
        carried.requestFocus();
    }

    private void select(int first, int count) {
        carried.getSelectionModel().clearSelection();
        carried.getSelectionModel().selectRange(first, first + count);
    }

    void selectAll() {
        carried.getSelectionModel().selectAll();
    }

    /** A cart lists a mission once, so those that it has already are left out. */
    void add(List<String> ids) {
        List<String> before = context.get().missions();
        List<String> fresh =
                ids.stream().distinct().filter(id -> !before.contains(id)).toList();
        if (fresh.isEmpty()) {
            context.bench().say("Nothing was added: a cart carries each mission once");
            return;
        }
        set("Add missions", null, Stream.concat(before.stream(), fresh.stream()).toList());
        select(before.size(), fresh.size());
        carried.scrollTo(before.size());
    }

    void removeSelected() {
        List<Integer> indices = selected();
        if (!indices.isEmpty()) {
            set(
                    "Take missions off the cart",
                    null,
                    Indices.without(context.get().missions(), indices));
            select(Math.max(0, Math.min(indices.get(0), carried.getItems().size() - 1)), 1);
        }
    }

    private void moveTo(int to, @Nullable Object gesture) {
        List<String> missions = context.get().missions();
        List<Integer> indices = selected();
        set("Move missions", gesture, Indices.moved(missions, indices, to));
        select(Indices.landing(missions, indices, to), indices.size());
    }

    private void sortByThreat() {
        set("Sort missions by threat", null, MissionOrder.byThreat(context.get().missions(), this::mission));
    }

    private void set(String label, @Nullable Object gesture, List<String> missions) {
        context.edit(label, gesture, cart -> Records.with(cart, "/missions", missions));
    }

    private void create() {
        kind().ifPresent(context.bench()::create);
    }

    private void open(String id) {
        context.bench().open(existing(id), "");
    }

    /** Starts this cart on the deck: at a mission, or with null at its mission board. */
    void play(@Nullable AssetRef mission) {
        Playback deck = context.bench().deck();
        deck.play(new Playback.Request(context.ref().id(), mission, deck.launch(), List.of()));
        context.bench().focusDeck();
    }

    /** @throws BadInputException saying why, if the mission cannot be had */
    private AssetRef existing(String id) {
        AssetRef ref = context.get().mission(id);
        context.project().getValue().get(ref);
        return ref;
    }
}
