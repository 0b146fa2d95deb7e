package deckline.games.takezo.editor;

import deckline.editors.kit.field.Fields;
import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Controls;
import deckline.editors.kit.look.Drawing;
import deckline.editors.kit.look.Views;
import deckline.engine.form.Keywords;
import deckline.games.takezo.scenario.Side;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Orientation;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Separator;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.javafx.FontIcon;

/** The buttons around the board. Each shows whether it is on, and hands the keyboard back to the board. */
record Trays(BoardModel model, LiveOverlays overlays, BoardActions actions, Node board) {
    private static final int ICON = 18;

    List<Node> tools() {
        return Stream.of(Tool.SELECT, Tool.CONTROL_POINT, Tool.FORT, Tool.BLOCK, Tool.ERASE)
                .map(this::tool)
                .toList();
    }

    private Node tool(Tool tool) {
        String word = switch (tool) {
            case CONTROL_POINT -> "Point";
            case FORT -> "Fort";
            case BLOCK -> "Block";
            case SELECT, UNIT, ERASE -> "";
        };
        ToggleButton button = toggle(actions.take(tool), word, model.brush().map(brush -> brush.tool() == tool));
        button.setMinWidth(Region.USE_PREF_SIZE);
        return Controls.styled(button, word.isEmpty() ? "icon-only" : "named-tool");
    }

    /** The side that is painted for, above the types of unit. They take another column if they need one. */
    Node units() {
        FlowPane tray = Controls.styled(new FlowPane(Orientation.VERTICAL), "unit-tray");
        for (Side side : Side.values()) {
            Action take = Action.of(
                            "Paint for the " + side.name().toLowerCase(Locale.ROOT),
                            () -> model.take(brush -> brush.with(side)))
                    .shortcut("X");
            ToggleButton button = toggle(take, "", model.brush().map(brush -> brush.side() == side));
            button.setGraphic(Controls.styled(new Region(), "swatch", Keywords.of(side)));
            tray.getChildren().add(button);
        }
        tray.getChildren().add(Views.fixWidth(new Separator(), ICON));
        int first = tray.getChildren().size();
        model.roster().subscribe(roster -> {
            tray.getChildren().remove(first, tray.getChildren().size());
            roster.types().forEach(type -> tray.getChildren().add(unit(roster, type)));
        });
        tray.setMinHeight(0);
        return tray;
    }

    private Node unit(Roster roster, String type) {
        ToggleButton button = toggle(
                actions.take(type),
                roster.shortName(type),
                model.brush()
                        .map(brush -> brush.tool() == Tool.UNIT && brush.type().equals(type)));
        Drawing icon = new Drawing(
                roster.name(type),
                model.context().bench().theme(),
                (g, width, height, palette) -> roster.paint(
                        g,
                        type,
                        new Point2D(width / 2, height / 2),
                        ICON,
                        Marks.colour(model.brush().getValue().side(), palette)));
        icon.setFocusTraversable(false);
        icon.setMouseTransparent(true);
        icon.setMinSize(ICON, ICON);
        icon.setPrefSize(ICON, ICON);
        icon.setMaxSize(ICON, ICON);
        model.brush().addListener((value, before, now) -> icon.redraw());
        button.setGraphic(icon);
        return Controls.styled(button, "unit");
    }

    Node overlayBar() {
        HBox bar = Controls.styled(new HBox(), "overlay-bar");
        for (Overlay overlay : Overlay.values()) {
            if (overlay == Overlay.SUPPLY) {
                bar.getChildren().add(new Separator(Orientation.VERTICAL));
            }
            ToggleButton button = toggle(
                    actions.toggle(overlay),
                    Fields.words(overlay),
                    overlays.shown().map(shown -> shown.contains(overlay)));
            bar.getChildren().add(Controls.explain(button, overlay.help() + "  (" + overlay.key() + ")"));
        }
        return bar;
    }

    private ToggleButton toggle(Action action, String text, ObservableValue<Boolean> on) {
        ToggleButton button = new ToggleButton(text, action.icon() == null ? null : new FontIcon(action.icon())) {
            @Override
            public void fire() {
                action.run();
                board.requestFocus();
            }
        };
        button.selectedProperty().bind(on);
        button.setAccessibleText(action.label());
        button.setId(action.label().toLowerCase(Locale.ROOT).replace(' ', '-'));
        return Controls.explain(
                Controls.styled(button, "flat"),
                action.label()
                        + (action.shortcut() == null
                                ? ""
                                : "  (" + action.shortcut().getDisplayText() + ")"));
    }
}
