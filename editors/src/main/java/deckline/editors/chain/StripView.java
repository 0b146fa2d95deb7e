package deckline.editors.chain;

import deckline.content.chain.ChainSystem;
import deckline.editors.kit.Drawing;
import deckline.editors.kit.Palette;
import javafx.geometry.Point2D;
import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.TextAlignment;

/** The chain as a strip of systems, each with its ring in miniature. Drag one to move it along the chain. */
final class StripView {
    private static final double HEIGHT = 92;
    private static final double MARGIN = 10;
    private static final double LINK = 16;
    private static final double WIDEST_CARD = 132;

    private final ChainModel model;
    private final Drawing drawing;
    private int grabbed = -1;
    private double pressedX;
    private double pulled;

    StripView(ChainModel model) {
        this.model = model;
        drawing = model.drawing("Strip of systems", this::paint);
        drawing.setId("chain-strip");
        drawing.setMinHeight(HEIGHT);
        VBox.setVgrow(drawing, Priority.NEVER);
        drawing.setOnMousePressed(event -> {
            grabbed = slotAt(event.getX());
            pressedX = event.getX();
            model.select(Selection.ofSystem(grabbed));
        });
        drawing.setOnMouseDragged(event -> {
            pulled = event.getX() - pressedX;
            drawing.redraw();
        });
        drawing.setOnMouseReleased(event -> drop());
        drawing.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (!event.isAltDown() && (event.getCode() == KeyCode.LEFT || event.getCode() == KeyCode.RIGHT)) {
                event.consume();
                model.stepSystem(event.getCode() == KeyCode.LEFT ? -1 : 1);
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

    private int landing() {
        return slotAt(left(grabbed) + (pitch() - LINK) / 2 + pulled);
    }

    private void drop() {
        if (grabbed >= 0 && grabbed < count() && landing() != grabbed) {
            model.moveSystem(grabbed, landing());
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
        int slot = 0;
        for (int system = 0; system < count(); system++) {
            if (system != grabbed) {
                slot += grabbed >= 0 && slot == landing() ? 1 : 0;
                card(g, system, left(slot++), palette);
            }
        }
        if (grabbed >= 0 && grabbed < count()) {
            card(g, grabbed, left(grabbed) + pulled, palette);
        }
    }

    private void card(GraphicsContext g, int index, double left, Palette palette) {
        ChainSystem system = model.chain().systems().get(index);
        boolean current = model.selected().system() == index;
        double x = Math.round(left) + 0.5;
        double top = MARGIN + 0.5;
        double width = Math.round(Math.max(4, pitch() - LINK));
        double height = HEIGHT - MARGIN - 5;
        g.setFill(current ? palette.surface().interpolate(palette.accent(), 0.1) : palette.surface());
        g.fillRoundRect(x, top, width, height, 10, 10);
        g.setStroke(current ? palette.accent() : palette.line());
        g.setLineWidth(current && model.selected().zones().isEmpty() ? 2 : 1);
        g.strokeRoundRect(x, top, width, height, 10, 10);

        RingShape ring = new RingShape(
                new Point2D(x + width / 2, top + 31), 18, 18, system.zones().size());
        g.setStroke(Palette.faded(current ? palette.accent() : palette.muted(), 0.16));
        g.setLineWidth(15);
        g.strokeOval(ring.centre().getX() - 18, ring.centre().getY() - 18, 36, 36);
        for (int zone = 0; zone < ring.zones(); zone++) {
            ClassMark.paint(g, system.zones().get(zone).ice(), ring.middle(zone), 5, palette);
        }
        boolean troubled = model.context()
                .problemUnder(Selection.ofSystem(index).systemPointer())
                .isPresent();
        g.setTextAlign(TextAlignment.CENTER);
        g.setFont(Font.font(null, FontWeight.BOLD, 10));
        g.setFill(troubled ? palette.danger() : palette.muted());
        g.fillText(
                troubled ? "!" : String.valueOf(index + 1),
                ring.centre().getX(),
                ring.centre().getY());
        g.setFill(current ? palette.accent() : palette.text());
        int fits = Math.max(2, (int) (width / 6));
        String name = system.name().length() > fits ? system.name().substring(0, fits - 1) + "…" : system.name();
        g.fillText(name.replace('\n', ' '), x + width / 2, top + height - 11, Math.max(1, width - 8));
    }
}
