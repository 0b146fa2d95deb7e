package deckline.games.takezo.editor;

import static java.util.Objects.requireNonNull;

import deckline.editors.kit.field.Fields;
import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Controls;
import deckline.engine.form.Keywords;
import deckline.games.takezo.scenario.Side;
import deckline.games.takezo.scenario.UnitType;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Separator;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;

/** The buttons around the board. Each shows whether it is on, and hands the keyboard back to the board. */
record Trays(BoardModel model, LiveOverlays overlays, BoardActions actions, Node board) {
    List<Node> tools() {
        return Stream.of(Tool.SELECT, Tool.CONTROL_POINT, Tool.FORT, Tool.ERASE)
                .map(this::tool)
                .toList();
    }

    private Node tool(Tool tool) {
        String word = switch (tool) {
            case CONTROL_POINT -> "Point";
            case FORT -> "Fort";
            case SELECT, UNIT, ERASE -> "";
        };
        ToggleButton button = toggle(actions.take(tool), word, model.brush().map(brush -> brush.tool() == tool));
        button.setMinWidth(Region.USE_PREF_SIZE);
        return Controls.styled(button, word.isEmpty() ? "icon-only" : "named-tool");
    }

    /** The side that is painted for, above the nine types. */
    Node units() {
        VBox tray = Controls.styled(new VBox(), "unit-tray");
        for (Side side : Side.values()) {
            Action take = Action.of(
                            "Paint for the " + side.name().toLowerCase(Locale.ROOT),
                            () -> model.take(brush -> brush.with(side)))
                    .shortcut("X");
            ToggleButton button = toggle(take, "", model.brush().map(brush -> brush.side() == side));
            button.setGraphic(Controls.styled(new Region(), "swatch", Keywords.of(side)));
            tray.getChildren().add(button);
        }
        tray.getChildren().add(new Separator());
        for (UnitType type : UnitType.values()) {
            tray.getChildren()
                    .add(Controls.styled(
                            toggle(
                                    actions.take(type),
                                    Marks.shortName(type),
                                    model.brush().map(brush -> brush.tool() == Tool.UNIT && brush.type() == type)),
                            "unit"));
        }
        model.brush().addListener((value, before, now) -> {
            tray.getStyleClass().remove(Keywords.of(before.side()));
            tray.getStyleClass().add(Keywords.of(now.side()));
        });
        tray.setMinHeight(0);
        return tray;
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
                action.label() + "  (" + requireNonNull(action.shortcut()).getDisplayText() + ")");
    }
}
