package deckline.games.icebreaker.editor;

import deckline.editors.kit.editor.Indices;
import deckline.editors.kit.look.Drawing;
import deckline.editors.kit.look.Palette;
import deckline.games.icebreaker.chain.ChainSystem;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.TextAlignment;

/** The chain as a strip of systems, each with its ring in miniature. Drag the selected ones along the chain. */
final class StripView {
    private static final double HEIGHT = 92;
    private static final double MARGIN = 10;
    private static final double LINK = 16;
    private static final double WIDEST_CARD = 132;
    private static final double DRAG_START = 5;

    private final ChainModel model;
    private final Drawing drawing;
    private int grabbed = -1;
    private double pressedX;

    /** How far the grabbed card has been dragged, or 0 while the press is still a click. */
    private double pulled;

    StripView(ChainModel model) {
        this.model = model;
        drawing = model.drawing("Strip of systems", this::paint);
        drawing.setId("chain-strip");
        drawing.setMinHeight(HEIGHT);
        VBox.setVgrow(drawing, Priority.NEVER);
        drawing.setOnMousePressed(this::press);
        drawing.setOnMouseDragged(event -> pull(event.getX() - pressedX));
        drawing.setOnMouseReleased(event -> drop());
        drawing.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (!event.isAltDown() && (event.getCode() == KeyCode.LEFT || event.getCode() == KeyCode.RIGHT)) {
                event.consume();
                model.stepSystem(event.getCode() == KeyCode.LEFT ? -1 : 1, event.isShiftDown());
            }
        });
    }

    Drawing node() {
        return drawing;
    }

    private int count() {
        return model.chain().systems().size();
    }

    private double pitch() {
        return Math.min(WIDEST_CARD + LINK, (drawing.getWidth() - 2 * MARGIN + LINK) / Math.max(1, count()));
    }

    private double left(int slot) {
        return (drawing.getWidth() - pitch() * count() + LINK) / 2 + slot * pitch();
    }

    private int slotAt(double x) {
        return Math.max(0, Math.min(count() - 1, (int) Math.floor((x - left(0) + LINK / 2) / pitch())));
    }

    private void press(MouseEvent event) {
        int hit = slotAt(event.getX());
        Selection selected = model.selected();
        if (event.isShiftDown() || event.isShortcutDown()) {
            model.select(selected.toggledSystem(hit));
            return;
        }
        model.select(Selection.ofSystems(
                selected.systems().contains(hit) ? Indices.endingIn(selected.systems(), hit) : List.of(hit)));
        grabbed = event.isPrimaryButtonDown() ? hit : -1;
        pressedX = event.getX();
    }

    private void pull(double distance) {
        if (pulled != 0 || Math.abs(distance) > DRAG_START) {
            pulled = distance;
            drawing.redraw();
        }
    }

    /** The systems that are being dragged, in order. An undo during the drag may have taken them away. */
    private List<Integer> carried() {
        List<Integer> systems = model.selected().systems();
        return pulled != 0 && grabbed < count() && systems.contains(grabbed)
                ? systems.stream().sorted().toList()
                : List.of();
    }

    /** The slot that the first of the carried systems would take. */
    private int landing() {
        int under = slotAt(left(grabbed) + (pitch() - LINK) / 2 + pulled);
        return Indices.landing(
                model.chain().systems(), carried(), under - carried().indexOf(grabbed));
    }

    private void drop() {
        if (!carried().isEmpty()) {
            model.moveSystems(landing());
        } else if (grabbed >= 0) {
            model.select(Selection.ofSystem(grabbed));
        }
        grabbed = -1;
        pulled = 0;
        drawing.redraw();
    }

    private void paint(GraphicsContext g, double width, double height, Palette palette) {
        g.setTextBaseline(VPos.CENTER);
        g.setStroke(palette.muted());
        g.setLineWidth(1.4);
        for (int slot = 1; slot < count(); slot++) {
            double x = left(slot) - LINK / 2;
            double y = height / 2 + 2;
            g.strokePolyline(new double[] {x - 2, x + 2, x - 2}, new double[] {y - 4, y, y + 4}, 3);
        }
        List<Integer> carried = carried();
        List<Integer> order = Indices.moved(Indices.range(0, count()), carried, landing());
        for (int slot = 0; slot < count(); slot++) {
            if (!carried.contains(order.get(slot))) {
                card(g, order.get(slot), left(slot), palette);
            }
        }
        for (int i = 0; i < carried.size(); i++) {
            card(g, carried.get(i), left(grabbed + i - carried.indexOf(grabbed)) + pulled, palette);
        }
    }

    private void card(GraphicsContext g, int index, double left, Palette palette) {
        ChainSystem system = model.chain().systems().get(index);
        boolean chosen = model.selected().systems().contains(index);
        double x = Math.round(left) + 0.5;
        double top = MARGIN + 0.5;
        double width = Math.round(Math.max(4, pitch() - LINK));
        double height = HEIGHT - MARGIN - 5;
        g.setFill(chosen ? palette.surface().interpolate(palette.accent(), 0.1) : palette.surface());
        g.fillRoundRect(x, top, width, height, 10, 10);
        g.setStroke(chosen ? palette.accent() : palette.line());
        g.setLineWidth(chosen && model.selected().zones().isEmpty() ? 2 : 1);
        g.strokeRoundRect(x, top, width, height, 10, 10);

        RingShape ring = new RingShape(
                new Point2D(x + width / 2, top + 31), 18, 18, system.zones().size());
        g.setStroke(Palette.faded(chosen ? palette.accent() : palette.muted(), 0.16));
        g.setLineWidth(15);
        g.strokeOval(ring.centre().getX() - 18, ring.centre().getY() - 18, 36, 36);
        for (int zone = 0; zone < ring.zones(); zone++) {
            ClassMark.paint(g, system.zones().get(zone).ice(), ring.middle(zone), 5, palette);
        }
        boolean troubled =
                model.context().problemUnder(Selection.systemPointer(index)).isPresent();
        g.setTextAlign(TextAlignment.CENTER);
        g.setFont(Font.font(null, FontWeight.BOLD, 10));
        g.setFill(troubled ? palette.danger() : palette.muted());
        g.fillText(
                troubled ? "!" : String.valueOf(index + 1),
                ring.centre().getX(),
                ring.centre().getY());
        g.setFill(model.selected().system() == index ? palette.accent() : palette.text());
        int fits = Math.max(2, (int) (width / 6));
        String name = system.name().length() > fits ? system.name().substring(0, fits - 1) + "…" : system.name();
        g.fillText(name.replace('\n', ' '), x + width / 2, top + height - 11, Math.max(1, width - 8));
    }
}
