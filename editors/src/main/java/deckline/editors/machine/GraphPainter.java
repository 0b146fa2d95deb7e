package deckline.editors.machine;

import deckline.content.json.Pointers;
import deckline.content.machine.Cue;
import deckline.content.machine.Machine;
import deckline.content.machine.Part;
import deckline.content.machine.State;
import deckline.content.machine.Transition;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.editor.Indices;
import deckline.editors.kit.look.Lettering;
import deckline.editors.kit.look.Palette;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;

/** Paints one frame of the graph, in the diagram's own pixels. */
record GraphPainter(
        GraphicsContext g,
        Palette palette,
        EditorContext<Machine> context,
        Selection selection,
        Diagram diagram,
        Optional<Pricing.Priced> priced) {
    private static final double CAPTION_SIZE = 10.5;
    private static final double NAME_SIZE = 12;
    private static final double LABEL_HEIGHT = 16;

    /** {@code live} is the id of the state that is sounding. */
    void paint(Optional<String> live, Optional<Diagram.Arrow> hovered) {
        g.setTextBaseline(VPos.CENTER);
        diagram.arrows().forEach(this::arrow);
        List<? extends Part> parts = selection.all(context.get());
        for (int i = 0; i < parts.size(); i++) {
            caption(i, parts.get(i));
            box(
                    i,
                    parts.get(i),
                    !selection.cues() && live.equals(Optional.of(parts.get(i).id())));
        }
        diagram.arrows().stream()
                .filter(arrow -> hovered.map(arrow::equals)
                        .orElseGet(() -> arrow.transitions().contains(selection.transition())))
                .limit(1)
                .forEach(this::label);
    }

    /** The transitions that lead to a state from any other. */
    static List<Integer> fromAnywhere(Machine machine, String stateId) {
        return Indices.range(0, machine.transitions().size()).stream()
                .filter(i -> machine.transitions().get(i).from().isEmpty()
                        && machine.transitions().get(i).to().equals(stateId))
                .toList();
    }

    void line(Point2D tail, Point2D head, Color colour) {
        Point2D back = tail.subtract(head).normalize().multiply(8);
        Point2D side = new Point2D(-back.getY(), back.getX()).multiply(0.42);
        Point2D neck = head.add(back);
        g.setStroke(colour);
        g.setFill(colour);
        g.strokeLine(tail.getX(), tail.getY(), neck.getX(), neck.getY());
        g.fillPolygon(
                new double[] {head.getX(), neck.getX() + side.getX(), neck.getX() - side.getX()},
                new double[] {head.getY(), neck.getY() + side.getY(), neck.getY() - side.getY()},
                3);
    }

    private void arrow(Diagram.Arrow arrow) {
        boolean chosen = arrow.transitions().contains(selection.transition());
        boolean leaves = selection.transition() < 0 && selection.parts().contains(arrow.from());
        boolean timed =
                context.get().transitions().get(arrow.transitions().get(0)).isTimed();
        Color plain = leaves ? palette.text() : Palette.faded(palette.muted(), 0.65);
        g.setLineWidth(chosen ? 2.4 : 1.2);
        g.setLineDashes(timed ? new double[] {3, 3} : new double[0]);
        line(
                arrow.tail(),
                arrow.head(),
                chosen ? palette.accent() : isWrong(arrow.transitions()) ? palette.danger() : plain);
        g.setLineDashes();
    }

    private void label(Diagram.Arrow arrow) {
        String text = describe(arrow.transitions());
        double width =
                Math.min(Lettering.width(text, CAPTION_SIZE), diagram.bounds().getWidth() - 16) + 10;
        Point2D middle = arrow.tail().midpoint(arrow.head());
        double x = Math.max(
                diagram.bounds().getMinX(),
                Math.min(middle.getX() - width / 2, diagram.bounds().getMaxX() - width));
        double y = clearOfBoxes(x, middle.getY() + 4, width);
        g.setFill(palette.accent());
        g.fillRoundRect(x, y, width, LABEL_HEIGHT, 6, 6);
        Point2D at = new Point2D(x + 5, y + LABEL_HEIGHT / 2);
        Lettering.draw(g, text, CAPTION_SIZE, palette.onAccent(), at, width - 9);
    }

    /** The nearest height at which a label covers no state. */
    private double clearOfBoxes(double x, double y, double width) {
        Rectangle2D bounds = diagram.bounds();
        return IntStream.range(0, 200)
                .mapToDouble(step -> y + (step % 2 == 0 ? step : -step))
                .filter(top -> top >= bounds.getMinY() && top + LABEL_HEIGHT <= bounds.getMaxY())
                .filter(top -> diagram.boxes().stream().noneMatch(box -> box.intersects(x, top, width, LABEL_HEIGHT)))
                .findFirst()
                .orElse(y);
    }

    private void caption(int index, Part part) {
        Rectangle2D box = diagram.boxes().get(index);
        List<Integer> ways = part instanceof Cue ? List.of() : fromAnywhere(context.get(), part.id());
        String text = part instanceof Cue cue ? cue.describe() : ways.isEmpty() ? "" : "↓ " + describe(ways);
        double width = Math.min(Lettering.width(text, CAPTION_SIZE), GraphLayout.CELL_WIDTH - 8);
        g.setFill(palette.background());
        g.fillRect(box.getMinX(), box.getMinY() - Diagram.CAPTION, width, Diagram.CAPTION - 2);
        Color colour = ways.contains(selection.transition())
                ? palette.accent()
                : isWrong(ways) ? palette.danger() : palette.muted();
        Lettering.draw(g, text, CAPTION_SIZE, colour, new Point2D(box.getMinX() + 1, box.getMinY() - 8), width + 1);
    }

    private void box(int index, Part part, boolean live) {
        Rectangle2D box = diagram.boxes().get(index);
        boolean chosen = selection.parts().contains(index) && selection.transition() < 0;
        boolean start = index == 0 && !selection.cues();
        double corner = selection.cues() ? 4 : 14;
        g.setFill(live ? palette.accent() : palette.raised());
        g.fillRoundRect(box.getMinX(), box.getMinY(), box.getWidth(), box.getHeight(), corner, corner);
        g.setLineWidth(chosen ? 2 : 1);
        g.setStroke(chosen ? (live ? palette.text() : palette.accent()) : start ? palette.muted() : palette.line());
        g.strokeRoundRect(box.getMinX(), box.getMinY(), box.getWidth(), box.getHeight(), corner, corner);
        String kind = part instanceof Cue cue
                ? priced.map(known -> CueMeetings.summary(known, cue)).orElse("")
                : part instanceof State state && state.song() != null ? "song" : "";
        double taken = kind.isEmpty() ? 0 : Lettering.width(kind, 9) + 7;
        Color faint = live ? palette.onAccent() : palette.muted();
        Lettering.draw(
                g, kind, 9, faint, new Point2D(box.getMaxX() - taken, box.getMinY() + box.getHeight() / 2), taken);
        String name = (live ? "♪ " : start ? "▸ " : "") + part.id();
        Lettering.draw(
                g,
                name,
                NAME_SIZE,
                live ? palette.onAccent() : palette.text(),
                new Point2D(box.getMinX() + 6, box.getMinY() + box.getHeight() / 2),
                box.getWidth() - 8 - taken);
        context.problemUnder(selection.pointerOf(index)).ifPresent(problem -> {
            g.setFill(problem.isError() ? palette.danger() : palette.cool());
            g.fillOval(box.getMaxX() - 9, box.getMaxY() - 8, 14, 14);
            Lettering.draw(
                    g,
                    problem.isError() ? "×" : "!",
                    11,
                    palette.background(),
                    new Point2D(box.getMaxX() - (problem.isError() ? 6.5 : 4), box.getMaxY() - 1.5),
                    14);
        });
        if (chosen && !selection.cues()) {
            Point2D port = diagram.port(index);
            g.setFill(palette.background());
            g.fillOval(port.getX() - 4, port.getY() - 4, 8, 8);
            g.strokeOval(port.getX() - 4, port.getY() - 4, 8, 8);
        }
    }

    private boolean isWrong(List<Integer> transitions) {
        return transitions.stream()
                .anyMatch(
                        i -> context.problemUnder(Pointers.of("transitions", i)).isPresent());
    }

    private String describe(List<Integer> transitions) {
        return transitions.stream()
                .map(context.get().transitions()::get)
                .map(Transition::describe)
                .map(text -> text.isEmpty() ? "never" : text)
                .collect(Collectors.joining(" | "));
    }
}
