package deckline.editors.machine;

import deckline.editors.kit.look.Controls;
import deckline.psg.chip.EnvelopeShape;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.GridPane;
import javafx.scene.shape.Polyline;
import javafx.scene.shape.StrokeLineJoin;
import org.jspecify.annotations.Nullable;

/** A button with a picture for each of the chip's eight distinct envelope shapes, and one for none. */
final class EnvelopePicker {
    /** Shapes 0 to 7 only repeat 9 and 15. */
    private static final int FIRST_DISTINCT = 8;

    private final Map<Optional<Integer>, ToggleButton> buttons = new HashMap<>();
    private final GridPane grid = new GridPane();

    /** {@code choose} is given null for no envelope. */
    EnvelopePicker(Consumer<@Nullable Integer> choose) {
        grid.setHgap(3);
        grid.setVgap(3);
        add(null, new ToggleButton("Off"), "No envelope: the step has its own volume", choose);
        for (int shape = FIRST_DISTINCT; shape < 2 * FIRST_DISTINCT; shape++) {
            add(
                    shape,
                    new ToggleButton("", picture(shape)),
                    "Shape " + shape + ": " + EnvelopeShape.describe(shape),
                    choose);
        }
    }

    Node view() {
        return grid;
    }

    /** Marks the shapes of the selected steps. */
    void show(List<?> shapes) {
        buttons.forEach((shape, button) -> button.setSelected(
                shapes.stream().anyMatch(shown -> Optional.ofNullable(shown).equals(shape))));
    }

    private void add(@Nullable Integer shape, ToggleButton button, String name, Consumer<@Nullable Integer> choose) {
        button.setId("envelope-" + (shape == null ? "off" : shape.toString()));
        button.setAccessibleText(name);
        button.setPrefSize(64, 28);
        button.setOnAction(event -> {
            button.setSelected(true);
            choose.accept(shape);
        });
        grid.add(Controls.explain(button, name), buttons.size() % 3, buttons.size() / 3);
        buttons.put(Optional.ofNullable(shape), button);
    }

    private static Node picture(int shape) {
        Polyline line = new Polyline();
        for (int step = 0; step < 4 * EnvelopeShape.RAMP; step++) {
            line.getPoints().addAll(step * 0.32, 13 - EnvelopeShape.level(shape, step) * 0.42);
        }
        line.setStrokeLineJoin(StrokeLineJoin.ROUND);
        line.setStyle("-fx-stroke: -color-fg-default; -fx-stroke-width: 1.3;");
        return line;
    }
}
