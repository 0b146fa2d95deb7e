package deckline.games.takezo.editor;

import static deckline.editors.kit.look.Palette.faded;

import deckline.editors.kit.look.Controls;
import deckline.editors.kit.look.Drawing;
import deckline.editors.kit.look.Palette;
import deckline.games.takezo.match.Move;
import deckline.games.takezo.match.Playout;
import deckline.games.takezo.scenario.Scenario;
import deckline.games.takezo.scenario.Square;
import deckline.games.takezo.scenario.Takezo;
import deckline.games.takezo.trials.BalanceTools;
import deckline.games.takezo.trials.Review;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javafx.beans.value.ObservableValue;
import javafx.scene.Cursor;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Label;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import org.kordamp.ikonli.feather.Feather;

/** The drawn board, and under it a line about the cell that is pointed at. */
final class BoardView {
    static final double MARGIN = 19;
    private static final double STALE_OPACITY = 0.45;

    private final BoardModel model;
    private final LiveOverlays overlays;
    private final BalanceTools balance;
    private final BoardInput input;
    private final Drawing drawing;
    private final Label caption = Controls.label("", "muted", "small");

    private Optional<Square> hovered = Optional.empty();

    BoardView(BoardModel model, LiveOverlays overlays, BalanceTools balance) {
        this.model = model;
        this.overlays = overlays;
        this.balance = balance;
        input = new BoardInput(model);
        drawing = model.context().drawing("Board", this::paint);
        drawing.setId("scenario-board");
        caption.setId("scenario-caption");
        drawing.setOnMousePressed(event -> {
            if (frame().isPresent()) {
                balance.review().leave();
            } else {
                input.press(cell(event), event);
            }
        });
        drawing.setOnMouseDragged(event -> {
            hover(Optional.of(cell(event)));
            input.drag(cell(event));
        });
        drawing.setOnMouseReleased(event -> input.release());
        drawing.setOnMouseMoved(event -> hover(Optional.of(cell(event))));
        drawing.setOnMouseExited(event -> hover(Optional.empty()));
        drawing.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            hover(Optional.empty());
            if (!event.getCode().isModifierKey() && !event.getCode().isLetterKey()) {
                balance.review().leave();
            }
            input.key(event);
        });
        drawing.focusedProperty().addListener((value, before, now) -> drawing.redraw());
        for (ObservableValue<?> shown : List.of(
                model.context().project(),
                model.selection(),
                model.cursor(),
                model.brush(),
                overlays.shown(),
                balance.review().frame(),
                input.marquee())) {
            shown.addListener((value, before, now) -> refresh());
        }
        overlays.inquiry().onChange(this::refresh);
        balance.onChange(this::refresh);
        refresh();
    }

    Drawing drawing() {
        return drawing;
    }

    Label caption() {
        return caption;
    }

    BoardShape shape() {
        return BoardShape.fitting(
                drawing.getWidth(), drawing.getHeight(), model.board().rows(), MARGIN);
    }

    private Square cell(MouseEvent event) {
        return shape().at(event.getX(), event.getY());
    }

    private void hover(Optional<Square> cell) {
        Optional<Square> now = cell.filter(model.board()::contains);
        if (!now.equals(hovered)) {
            hovered = now;
            refresh();
        }
    }

    private Optional<Review.Frame> frame() {
        return balance.review().frame().getValue();
    }

    /** The scenario, or the position of a game that is being reviewed. */
    private Scenario shown() {
        return frame().map(Review.Frame::scenario).orElseGet(model::scenario);
    }

    private Square pointed() {
        return hovered.orElse(model.cursor().getValue());
    }

    private void refresh() {
        boolean selecting = model.brush().getValue().tool() == Tool.SELECT;
        drawing.setCursor(
                !selecting
                        ? Cursor.CROSSHAIR
                        : Item.on(model.scenario(), pointed()).isEmpty() ? Cursor.DEFAULT : Cursor.OPEN_HAND);
        caption.setText(
                frame().map(frame -> "Reviewing turn " + frame.last().before().turn() + ". Click to edit again · ")
                                .orElse("")
                        + CellCaption.of(
                                shown(),
                                model.roster().getValue(),
                                pointed(),
                                overlays.inquiry().current()));
        drawing.setAccessibleText("Board. " + caption.getText());
        drawing.redraw();
    }

    private void paint(GraphicsContext g, double width, double height, Palette palette) {
        Marks marks = new Marks(g, shape(), palette, model.roster().getValue());
        Scenario scenario = shown();
        Set<Overlay> shown = overlays.shown().getValue();
        BoardPainter board = new BoardPainter(marks, scenario);
        board.ground();
        board.coordinates(pointed());
        Map<Square, Integer> falls = shown.contains(Overlay.FALLS) ? balance.falls() : Map.of();
        double most = falls.values().stream().mapToInt(count -> count).max().orElse(1);
        falls.forEach((cell, count) -> marks.shade(cell, faded(palette.danger(), 0.08 + 0.5 * count / most)));
        Optional<OverlayPainter> overlay = overlays.inquiry()
                .latest()
                .filter(reading ->
                        reading.figures().size() == model.board().cells().size())
                .map(reading -> new OverlayPainter(marks, scenario, reading, shown));
        boolean current = overlays.inquiry().current().isPresent();
        // The last reading stays, faint, until the next arrives, or a drag would flicker.
        g.setGlobalAlpha(current ? 1 : STALE_OPACITY);
        overlay.ifPresent(OverlayPainter::under);
        g.setGlobalAlpha(1);
        board.arrivals(model.setup().game());
        board.pieces(model.setup().number(Takezo.FULL_HEALTH));
        overlay.filter(painter -> current).ifPresent(OverlayPainter::over);
        falls.forEach((cell, count) ->
                marks.count(cell, count, !Item.on(scenario, cell).isEmpty()));
        if (frame().isPresent()) {
            paintMove(marks, frame().get().last());
        } else {
            paintStanding(marks, scenario);
            paintPointer(marks);
        }
    }

    private static void paintMove(Marks marks, Playout.Ply ply) {
        Move move = ply.move();
        ply.before().piece(move.unit()).ifPresent(piece -> {
            marks.outline(move.to(), 1, marks.palette().text(), 2, 0);
            if (!piece.at().equals(move.to())) {
                marks.arrow(piece.at(), move.to(), marks.palette().text());
            }
        });
        if (move.kind() == Move.Kind.STRIKE) {
            Square struck = ply.before().piece(move.target()).orElseThrow().at();
            marks.outline(struck, 1, marks.palette().danger(), 2, 0);
            marks.arrow(move.to(), struck, marks.palette().danger());
        }
    }

    /** Which things are selected, and which have problems. */
    private void paintStanding(Marks marks, Scenario scenario) {
        Palette palette = marks.palette();
        List<Item> selected = model.selected();
        for (Item item : Item.all(scenario)) {
            Square cell = item.cell(scenario);
            if (model.board().contains(cell)) {
                if (selected.contains(item)) {
                    marks.outline(
                            cell,
                            marks.shape().cell() * 0.05,
                            palette.text(),
                            2,
                            marks.shape().cell() * (item.layer().isUnits() ? 0.32 : 0));
                }
                model.context()
                        .problemUnder(item.pointer())
                        .ifPresent(problem -> marks.badge(
                                cell,
                                1,
                                -1,
                                problem.isError() ? Feather.X : Feather.ALERT_TRIANGLE,
                                problem.isError() ? palette.danger() : palette.accent()));
            }
        }
    }

    private void paintPointer(Marks marks) {
        GraphicsContext g = marks.g();
        BoardShape shape = marks.shape();
        input.marquee()
                .getValue()
                .ifPresent(area -> area.cells()
                        .forEach(cell -> marks.shade(cell, faded(marks.palette().text(), 0.1))));
        hovered.ifPresent(cell -> marks.shade(cell, faded(marks.palette().text(), 0.06)));
        if (drawing.isFocused()) {
            g.setLineDashes(3, 4);
            marks.outline(model.cursor().getValue(), 1, marks.palette().text(), 1.5, 0);
            g.setLineDashes();
        }
        Brush brush = model.brush().getValue();
        Square cell = pointed();
        if ((hovered.isPresent() || drawing.isFocused())
                && Item.rival(model.scenario(), brush.layer(), cell).isEmpty()
                && cell.isOn(shape.size())) {
            g.setGlobalAlpha(STALE_OPACITY);
            switch (brush.tool()) {
                case UNIT -> marks.unit(brush.side(), brush.type(), cell, 1);
                case FORT -> marks.fort(brush.side(), cell);
                case CONTROL_POINT -> marks.controlPoint(cell, false);
                case BLOCK -> marks.blocked(cell);
                case SELECT, ERASE -> {}
            }
        }
    }
}
