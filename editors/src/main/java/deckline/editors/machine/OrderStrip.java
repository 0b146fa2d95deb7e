package deckline.editors.machine;

import deckline.content.machine.Machine;
import deckline.content.machine.Song;
import deckline.content.machine.score.Expense;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.look.Controls;
import deckline.editors.kit.look.Drawing;
import deckline.editors.kit.look.Lettering;
import deckline.editors.kit.look.Palette;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.MouseEvent;

/** A song's order as a row of blocks, each as wide as it is long, over a bar chart of what each bar costs. */
final class OrderStrip {
    private static final double BLOCK = 22;
    private static final double HEIGHT = 36;

    private final NoteEditor editor;
    private final Pricing pricing;
    private final Drawing drawing;
    private Consumer<MouseEvent> drag = event -> {};

    OrderStrip(
            EditorContext<Machine> context, ObservableValue<Selection> selection, NoteEditor editor, Pricing pricing) {
        this.editor = editor;
        this.pricing = pricing;
        drawing = context.drawing("The song's order", this::paint);
        drawing.setId("order");
        drawing.setFocusTraversable(false);
        drawing.setMinSize(160, HEIGHT);
        Controls.explain(
                drawing,
                "The order in which the patterns play. Click one to go there, or drag it to another place."
                        + " Beneath it is what each bar costs.");
        selection.addListener((value, before, now) -> drawing.redraw());
        editor.cursor().addListener((value, before, now) -> drawing.redraw());
        pricing.priced().addListener((value, before, now) -> drawing.redraw());
        drawing.setOnMousePressed(event -> editor.sheet().ifPresent(sheet -> press(sheet, event)));
        drawing.setOnMouseDragged(event -> drag.accept(event));
    }

    Drawing drawing() {
        return drawing;
    }

    private void press(Sheet sheet, MouseEvent event) {
        int place = placeAt(sheet, event);
        Object gesture = new Object();
        editor.goToPlace(place);
        drag = moved -> {
            int to = placeAt(sheet, moved);
            if (to != editor.place()) {
                editor.changeSong(
                        "Move pattern",
                        gesture,
                        now -> SongEdits.move(sheet.song().orElseThrow(), place, to),
                        to);
            }
        };
    }

    private int placeAt(Sheet sheet, MouseEvent event) {
        return sheet.placeAt(event.getX() / scale(sheet));
    }

    /** Pixels to a row. A short song does not fill the strip. */
    private double scale(Sheet sheet) {
        return Math.min(
                24.0 / sheet.song().map(Song::rowsPerBar).orElse(1), drawing.getWidth() / Math.max(1, sheet.length()));
    }

    private void paint(GraphicsContext g, double width, double height, Palette palette) {
        editor.sheet().filter(sheet -> sheet.song().isPresent()).ifPresent(sheet -> {
            g.setTextBaseline(VPos.CENTER);
            for (int place = 0; place < sheet.spans().size(); place++) {
                block(g, palette, sheet, place);
            }
            costs(g, palette, sheet);
        });
    }

    private void block(GraphicsContext g, Palette palette, Sheet sheet, int place) {
        Sheet.Span span = sheet.spans().get(place);
        Song song = sheet.song().orElseThrow();
        boolean here = place == editor.place();
        boolean twin = span.pointer().equals(sheet.spans().get(editor.place()).pointer());
        double x = Math.floor(span.start() * scale(sheet));
        double width = Math.max(1, Math.floor(span.end() * scale(sheet)) - x - 2);
        g.setFill(here ? palette.accent() : twin ? Palette.faded(palette.accent(), 0.3) : palette.line());
        g.fillRoundRect(x, 0, width, BLOCK, 5, 5);
        String text = (place == song.loop() && !song.once() ? "↺ " : "")
                + span.part().id()
                + (span.transpose() == 0 ? "" : String.format(Locale.ROOT, " %+d", span.transpose()));
        Lettering.draw(
                g, text, 11, here ? palette.onAccent() : palette.text(), new Point2D(x + 4, BLOCK / 2), width - 5);
    }

    private void costs(GraphicsContext g, Palette palette, Sheet sheet) {
        List<Integer> bars = pricing.priced()
                .getValue()
                .map(priced -> priced.songs().get(sheet.part().id()))
                .map(Expense::bars)
                .orElse(List.of());
        double dearest = bars.stream().mapToInt(Integer::intValue).reduce(1, Math::max);
        double bar = sheet.song().orElseThrow().rowsPerBar() * scale(sheet);
        for (int i = 0; i < bars.size(); i++) {
            double level = Math.ceil(bars.get(i) / dearest * (HEIGHT - BLOCK - 2));
            g.setFill(bars.get(i) == dearest ? palette.text() : Palette.faded(palette.muted(), 0.6));
            g.fillRect(Math.floor(i * bar), HEIGHT - level, Math.max(1, Math.floor(bar) - 2), level);
        }
    }
}
