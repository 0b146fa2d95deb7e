package deckline.games.takezo.editor;

import deckline.content.cart.Tuning;
import deckline.content.json.Records;
import deckline.games.takezo.scenario.Scenario;
import deckline.games.takezo.scenario.Side;
import deckline.games.takezo.scenario.Square;
import deckline.games.takezo.scenario.Takezo;
import deckline.games.takezo.scenario.Unit;
import java.util.Optional;

/** The tool in hand, with the side and the type of unit that it paints. */
record Brush(Tool tool, Side side, String type) {
    static final Brush FIRST = new Brush(Tool.SELECT, Side.OPERATOR, Takezo.EXECUTIVE);

    Brush with(Tool other) {
        return new Brush(other, side, type);
    }

    Brush with(String other) {
        return new Brush(Tool.UNIT, side, other);
    }

    Brush with(Side other) {
        return new Brush(tool, other, type);
    }

    Layer layer() {
        return switch (tool) {
            case CONTROL_POINT -> Layer.CONTROL_POINTS;
            case BLOCK -> Layer.BLOCKED;
            case FORT -> Layer.forts(side);
            case SELECT, UNIT, ERASE -> Layer.units(side);
        };
    }

    /** A stroke that starts on a fort, a control point or a blocked cell of the brush's own kind takes them away. */
    boolean liftsAt(Scenario scenario, Square cell) {
        return !layer().isUnits() && layer().cells(scenario).contains(cell);
    }

    /** @throws BadInputException if the board can hold no more of what is painted */
    Scenario paint(Scenario scenario, Square cell, boolean lifting, Tuning tuning) {
        if (tool == Tool.ERASE) {
            return BoardEdits.without(
                    scenario, Item.on(scenario, cell).stream().limit(1).toList());
        }
        Optional<Item> rival = Item.rival(scenario, layer(), cell);
        Optional<Item> own = rival.filter(item -> item.layer() == layer());
        if (lifting) {
            return BoardEdits.without(scenario, own.stream().toList());
        }
        if (own.isPresent()) {
            return tool == Tool.UNIT ? Records.with(scenario, own.get().pointer() + "/type", type) : scenario;
        }
        if (tool == Tool.BLOCK && rival.isPresent()) {
            // A wall is drawn in strokes, which must not sweep units away.
            return scenario;
        }
        Scenario cleared = BoardEdits.without(scenario, rival.stream().toList());
        return BoardEdits.with(cleared, layer(), tool == Tool.UNIT ? Unit.of(type, cell) : cell, tuning);
    }
}
