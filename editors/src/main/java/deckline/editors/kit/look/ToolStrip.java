package deckline.editors.kit.look;

import java.util.ArrayList;
import java.util.List;
import javafx.geometry.HPos;
import javafx.geometry.Orientation;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;

/** A row of tools that goes on to another line when it is too narrow for them, so that no button loses its label. */
final class ToolStrip extends HBox {
    ToolStrip(Node... tools) {
        super(tools);
        getStyleClass().add("editor-tools");
        setMinHeight(USE_PREF_SIZE);
    }

    @Override
    public Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    @Override
    protected double computeMinWidth(double height) {
        return 0;
    }

    @Override
    protected double computePrefHeight(double width) {
        List<List<Node>> lines = lines(width < 0 ? Double.MAX_VALUE : width);
        return lines.size() == 1
                ? super.computePrefHeight(width)
                : snappedTopInset()
                        + lines.stream()
                                .mapToDouble(line -> height(line) + getSpacing())
                                .sum()
                        - getSpacing()
                        + snappedBottomInset();
    }

    @Override
    protected void layoutChildren() {
        List<List<Node>> lines = lines(getWidth());
        if (lines.size() == 1) {
            super.layoutChildren();
            return;
        }
        double y = snappedTopInset();
        for (List<Node> line : lines) {
            double slack = Math.max(0, room(getWidth()) - width(line));
            long stretchy = line.stream().filter(ToolStrip::stretches).count();
            double height = height(line);
            double x = snappedLeftInset();
            for (Node tool : line) {
                double width = need(tool) + (stretches(tool) ? Math.floor(slack / (double) stretchy) : 0);
                layoutInArea(tool, x, y, width, height, 0, HPos.LEFT, VPos.CENTER);
                x += width + getSpacing();
            }
            y += height + getSpacing();
        }
    }

    /** A spacer starts a group, which is kept on one line if it can be. */
    private List<List<Node>> lines(double width) {
        List<List<Node>> lines = new ArrayList<>(List.of(new ArrayList<>()));
        for (Node tool : getManagedChildren()) {
            List<Node> line = lines.get(lines.size() - 1);
            line.add(tool);
            if (line.size() > 1 && width(line) > room(width)) {
                int start = line.size() - 1;
                for (int index = 1; index < line.size(); index++) {
                    start = isSpacer(line.get(index)) ? index : start;
                }
                List<Node> rest = line.subList(start, line.size());
                lines.add(new ArrayList<>(rest));
                rest.clear();
            }
        }
        return lines;
    }

    private double room(double width) {
        return width - snappedLeftInset() - snappedRightInset();
    }

    private double width(List<Node> line) {
        return line.stream().mapToDouble(tool -> need(tool) + getSpacing()).sum() - getSpacing();
    }

    private double height(List<Node> line) {
        return snapSizeY(
                line.stream().mapToDouble(tool -> tool.prefHeight(-1)).max().orElse(0));
    }

    /** Words and fields can be cut short, down to a width at which they still say something. */
    private double need(Node tool) {
        double wanted = tool.prefWidth(-1);
        boolean rigid = tool instanceof ButtonBase || tool instanceof HBox;
        return snapSizeX(rigid ? wanted : Math.max(tool.minWidth(-1), Math.min(wanted, 120)));
    }

    private static boolean stretches(Node tool) {
        return getHgrow(tool) != null;
    }

    private static boolean isSpacer(Node tool) {
        return tool.getClass() == Region.class;
    }
}
