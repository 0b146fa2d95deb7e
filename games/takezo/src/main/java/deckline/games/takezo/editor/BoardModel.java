package deckline.games.takezo.editor;

import deckline.content.cart.Tuning;
import deckline.content.json.BadInputException;
import deckline.content.json.Records;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.editor.MissionCart;
import deckline.games.takezo.match.Setup;
import deckline.games.takezo.scenario.Objective;
import deckline.games.takezo.scenario.Scenario;
import deckline.games.takezo.scenario.Square;
import deckline.games.takezo.scenario.Takezo;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** The selection, the cursor and the brush, and every edit that can be made with them. */
final class BoardModel {
    private final EditorContext<Scenario> context;
    private final ObjectProperty<List<Item>> selection = new SimpleObjectProperty<>(List.of());
    private final ObjectProperty<Square> cursor;
    private final ObjectProperty<Brush> brush = new SimpleObjectProperty<>(Brush.FIRST);

    private final MissionCart cart;
    private final ObjectProperty<Roster> roster;

    BoardModel(EditorContext<Scenario> context) {
        this.context = context;
        cart = new MissionCart(context, Takezo.of(context.project().getValue()));
        roster = new SimpleObjectProperty<>(
                new Roster(tuning().game(), cart.get(), context.project().getValue()));
        context.project().addListener((value, before, now) -> {
            if (!roster.get().isOf(tuning().game(), cart.get(), now)) {
                roster.set(new Roster(tuning().game(), cart.get(), now));
            }
        });
        cursor = new SimpleObjectProperty<>(new Square(board().bottom() / 2, board().right() / 2));
        context.asset().addListener((value, before, now) -> {
            select(selected());
            point(cursor.get());
        });
    }

    EditorContext<Scenario> context() {
        return context;
    }

    Scenario scenario() {
        return context.get();
    }

    Area board() {
        return Area.boardOf(scenario());
    }

    /** That of the cart in which the deck would play this scenario. */
    Tuning tuning() {
        return cart.tuning();
    }

    Setup setup() {
        return Setup.of(tuning(), scenario());
    }

    ObservableValue<Roster> roster() {
        return roster;
    }

    ObservableValue<List<Item>> selection() {
        return selection;
    }

    List<Item> selected() {
        return selection.get().stream().filter(item -> item.isIn(scenario())).toList();
    }

    List<Item> selectedUnits() {
        return selected().stream().filter(item -> item.layer().isUnits()).toList();
    }

    ObservableValue<Square> cursor() {
        return cursor;
    }

    ObservableValue<Brush> brush() {
        return brush;
    }

    void take(UnaryOperator<Brush> change) {
        brush.set(change.apply(brush.get()));
    }

    void point(Square cell) {
        cursor.set(board().nearest(cell));
    }

    void select(Collection<Item> items) {
        List<Item> ordered =
                Item.all(scenario()).stream().filter(items::contains).toList();
        if (!ordered.equals(selection.get())) {
            selection.set(ordered);
        }
    }

    /** Selects what lies in an area, along with some other items. */
    void select(Area area, List<Item> also) {
        select(Item.all(scenario()).stream()
                .filter(item -> also.contains(item) || area.contains(item.cell(scenario())))
                .toList());
    }

    /** Selects the top of a cell's pile, or if that is the selection, the next thing down. */
    void pick(Square cell) {
        List<Item> pile = Item.on(scenario(), cell);
        int now = selected().size() == 1 ? pile.indexOf(selected().get(0)) : -1;
        select(pile.isEmpty() ? pile : List.of(pile.get((now + 1) % pile.size())));
    }

    /** Adds the top of a cell's pile to the selection, or takes the cell's things out of it. */
    void toggle(Square cell) {
        List<Item> pile = Item.on(scenario(), cell);
        List<Item> items = new ArrayList<>(selected());
        if (!items.removeAll(pile)) {
            pile.stream().limit(1).forEach(items::add);
        }
        select(items);
    }

    void reveal(String pointer) {
        Item.all(scenario()).stream()
                .filter(item -> (pointer + "/").startsWith(item.pointer() + "/"))
                .findFirst()
                .ifPresent(item -> {
                    select(List.of(item));
                    point(item.cell(scenario()));
                });
    }

    void paint(Square cell, boolean lifting, @Nullable Object stroke) {
        Brush held = brush.get();
        select(List.of());
        edit(held.tool().label(), stroke, scenario -> held.paint(scenario, cell, lifting, tuning()));
    }

    /** Puts the selection at an offset from where it stood in {@code from}, if it fits there. */
    boolean move(Scenario from, int rows, int columns, @Nullable Object drag) {
        Map<Item, Square> places = BoardEdits.places(from, selected(), Area.shift(rows, columns));
        boolean fits = BoardEdits.fits(from, places);
        if (fits) {
            edit("Move", drag, scenario -> BoardEdits.moved(from, places));
        }
        return fits;
    }

    /** Moves the selection one cell, or further to get past whatever is in the way. */
    void nudge(int rows, int columns) {
        if (selected().isEmpty()) {
            pick(cursor.get());
        }
        for (int steps = 1; steps < board().rows() && !selected().isEmpty(); steps++) {
            if (move(scenario(), steps * rows, steps * columns, null)) {
                point(Area.shift(steps * rows, steps * columns).apply(cursor.get()));
                return;
            }
        }
    }

    /** Turns a selection that covers several cells within its own bounds, and otherwise the whole board. */
    void transform(String label, BiFunction<Area, Square, Square> turn) {
        Scenario now = scenario();
        List<Square> cells =
                selected().stream().map(item -> item.cell(now)).distinct().toList();
        if (cells.size() < 2) {
            Scenario whole = strays().isEmpty()
                    ? now
                    : BoardEdits.resized(now, board().rows()).scenario();
            edit(label, null, scenario -> whole.moved(cell -> board().nearest(turn.apply(board(), cell))));
            return;
        }
        Area area = Area.around(cells);
        UnaryOperator<Square> inward = board().drawIn(Area.around(
                cells.stream().map(cell -> turn.apply(area, cell)).toList()));
        Map<Item, Square> places = BoardEdits.places(now, selected(), cell -> inward.apply(turn.apply(area, cell)));
        if (BoardEdits.fits(now, places)) {
            edit(label, null, scenario -> BoardEdits.moved(scenario, places));
        } else {
            context.bench().say("Something that is not selected is in the way");
        }
    }

    void resize(int size) {
        edit("Resize the board", null, scenario -> {
            BoardEdits.Resized resized = BoardEdits.resized(scenario, size);
            if (!resized.news().isEmpty()) {
                context.bench().say(resized.news());
            }
            return resized.scenario();
        });
    }

    /** What lies off the board, as it can in a file that was edited by hand. */
    List<Item> strays() {
        return Item.all(scenario()).stream()
                .filter(item -> !board().contains(item.cell(scenario())))
                .toList();
    }

    void delete() {
        List<Item> doomed = selected().isEmpty()
                ? Item.on(scenario(), cursor.get()).stream().limit(1).toList()
                : selected();
        select(List.of());
        edit("Delete", null, scenario -> BoardEdits.without(scenario, doomed));
    }

    Clipping clipping() {
        return Clipping.of(scenario(), selected());
    }

    /** The clipping's top left corner goes to the cursor, or as near as keeps it on the board. */
    void paste(Clipping clipping) {
        if (clipping.cells().isEmpty()) {
            throw new BadInputException("the clipboard holds no units, forts, control points or blocked cells");
        }
        Area area = Area.around(clipping.cells());
        UnaryOperator<Square> there =
                Area.shift(cursor.get().row() - area.top(), cursor.get().column() - area.left());
        UnaryOperator<Square> inward =
                board().drawIn(Area.around(clipping.cells().stream().map(there).toList()));
        add("Paste", scenario(), clipping, cell -> inward.apply(there.apply(cell)));
    }

    /** Gives each selected unit and fort to the other side. */
    void changeSides(List<Item> items) {
        add(
                "Change sides",
                BoardEdits.without(scenario(), items),
                Clipping.of(scenario(), items).withSidesSwapped(),
                cell -> cell);
    }

    /** Gives the other side the same as the selection, half a turn round the board. */
    void copyToOtherSide() {
        Area board = board();
        add(
                "Copy to the other side",
                scenario(),
                clipping().withSidesSwapped(),
                cell -> board.mirrorAcross(board.mirrorDown(cell)));
    }

    private void add(String label, Scenario base, Clipping clipping, UnaryOperator<Square> move) {
        if (edit(label, null, scenario -> clipping.addTo(base, move, tuning()))) {
            select(Item.all(scenario()).stream()
                    .filter(item -> !item.isIn(base))
                    .toList());
        }
    }

    boolean canPair() {
        List<Item> units = selectedUnits();
        return units.size() == 2 && units.get(0).layer() == units.get(1).layer();
    }

    /** Pairs the two selected units, or parts them if they are a pair. */
    void pair() {
        Item one = selectedUnits().get(0);
        Item other = selectedUnits().get(1);
        if (BoardEdits.partner(scenario(), one).equals(Optional.of(other.cell(scenario())))) {
            edit("Part the pair", null, scenario -> BoardEdits.unpaired(scenario, one));
        } else {
            edit("Pair", null, scenario -> BoardEdits.paired(scenario, one, other));
        }
    }

    boolean canTarget() {
        return selectedUnits().size() == 1 && selectedUnits().get(0).layer() == Layer.OPPONENT_UNITS;
    }

    void target() {
        Objective capture = new Objective.Capture(selectedUnits().get(0).cell(scenario()));
        edit("Change objective", null, scenario -> Records.with(scenario, "/objective", capture));
    }

    /** Returns whether anything changed. A refusal goes to the status bar. */
    private boolean edit(String label, @Nullable Object gesture, UnaryOperator<Scenario> change) {
        Scenario changed;
        try {
            changed = change.apply(scenario());
        } catch (BadInputException refusal) {
            context.bench().say(String.valueOf(refusal.getMessage()));
            return false;
        }
        boolean differs = !changed.equals(scenario());
        if (differs) {
            context.edit(label, gesture, scenario -> changed);
        }
        return differs;
    }
}
