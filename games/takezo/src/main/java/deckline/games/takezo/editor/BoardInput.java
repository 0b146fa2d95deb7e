package deckline.games.takezo.editor;

import deckline.games.takezo.scenario.Scenario;
import deckline.games.takezo.scenario.Square;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** Turns the mouse and the keyboard into the model's edits. Everything that one can do, the other can. */
final class BoardInput {
    private sealed interface Drag {}

    /** A class, not a record, so that no two strokes are the same gesture. */
    private static final class Stroke implements Drag {
        private final boolean lifting;

        Stroke(boolean lifting) {
            this.lifting = lifting;
        }
    }

    /** @param wasSelected whether the press was on the selection, in which case a mere click picks again */
    private record Carry(Scenario from, Square grip, boolean wasSelected, Object gesture) implements Drag {}

    private record Sweep(Square corner, List<Item> kept) implements Drag {}

    private final BoardModel model;
    private final ObjectProperty<Optional<Area>> marquee = new SimpleObjectProperty<>(Optional.empty());
    private @Nullable Drag drag;
    private @Nullable Sweep keySweep;
    private boolean travelled;

    BoardInput(BoardModel model) {
        this.model = model;
    }

    ObservableValue<Optional<Area>> marquee() {
        return marquee;
    }

    void press(Square cell, MouseEvent event) {
        letGo();
        boolean onBoard = model.board().contains(cell);
        boolean onSelection =
                onBoard && Item.on(model.scenario(), cell).stream().anyMatch(model.selected()::contains);
        model.point(cell);
        if (event.getButton() != MouseButton.PRIMARY) {
            if (!onSelection) {
                model.pick(cell);
            }
        } else if (model.brush().getValue().tool() != Tool.SELECT) {
            if (onBoard) {
                Stroke stroke = new Stroke(model.brush().getValue().liftsAt(model.scenario(), cell));
                drag = stroke;
                model.paint(cell, stroke.lifting, stroke);
            }
        } else if (event.isShiftDown() || event.isShortcutDown()) {
            drag = new Sweep(cursor(), model.selected());
            model.toggle(cell);
        } else if (onSelection) {
            drag = new Carry(model.scenario(), cell, true, new Object());
        } else {
            model.pick(cell);
            drag = model.selected().isEmpty()
                    ? new Sweep(cursor(), List.of())
                    : new Carry(model.scenario(), cell, false, new Object());
        }
    }

    void drag(Square to) {
        Square cell = model.board().nearest(to);
        if (drag == null || cell.equals(cursor())) {
            return;
        }
        travelled = true;
        model.point(cell);
        if (drag instanceof Stroke stroke && cell.equals(to)) {
            model.paint(cell, stroke.lifting, stroke);
        } else if (drag instanceof Carry carry) {
            model.move(
                    carry.from(),
                    cell.row() - carry.grip().row(),
                    cell.column() - carry.grip().column(),
                    carry.gesture());
        } else if (drag instanceof Sweep sweep) {
            sweep(sweep);
        }
    }

    void release() {
        if (drag instanceof Carry carry && carry.wasSelected() && !travelled) {
            model.pick(carry.grip());
        }
        letGo();
    }

    void key(KeyEvent event) {
        if (event.isAltDown() || event.isShortcutDown()) {
            return;
        }
        switch (event.getCode()) {
            case UP -> steer(-1, 0, event.isShiftDown());
            case DOWN -> steer(1, 0, event.isShiftDown());
            case LEFT -> steer(0, -1, event.isShiftDown());
            case RIGHT -> steer(0, 1, event.isShiftDown());
            case SPACE, ENTER -> use(event.isShiftDown());
            case ESCAPE -> escape();
            default -> {
                // Another key may change the lists that a drag's selection points into.
                if (!event.getCode().isModifierKey()) {
                    letGo();
                }
                return;
            }
        }
        event.consume();
    }

    private void steer(int rows, int columns, boolean extend) {
        if (!extend) {
            letGo();
        } else if (keySweep == null) {
            keySweep = new Sweep(cursor(), model.selected());
        }
        model.point(Area.shift(rows, columns).apply(cursor()));
        if (keySweep != null) {
            sweep(keySweep);
        }
    }

    private void sweep(Sweep sweep) {
        Area area = Area.around(List.of(sweep.corner(), cursor()));
        marquee.set(Optional.of(area));
        model.select(area, sweep.kept());
    }

    private void use(boolean adding) {
        letGo();
        Brush brush = model.brush().getValue();
        if (brush.tool() != Tool.SELECT) {
            model.paint(cursor(), brush.liftsAt(model.scenario(), cursor()), null);
        } else if (adding) {
            model.toggle(cursor());
        } else {
            model.pick(cursor());
        }
    }

    private void escape() {
        if (drag instanceof Carry carry) {
            model.move(carry.from(), 0, 0, carry.gesture());
        } else if (model.brush().getValue().tool() != Tool.SELECT) {
            model.take(brush -> brush.with(Tool.SELECT));
        } else {
            model.select(List.of());
        }
        letGo();
    }

    /** Ends any drag, and any sweep of the keyboard's. */
    void letGo() {
        drag = null;
        keySweep = null;
        travelled = false;
        marquee.set(Optional.empty());
    }

    private Square cursor() {
        return model.cursor().getValue();
    }
}
