package deckline.games.takezo.editor;

import deckline.games.takezo.scenario.Scenario;
import deckline.games.takezo.scenario.Side;
import deckline.games.takezo.scenario.Square;
import deckline.games.takezo.scenario.Unit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A unit, a fort, a control point or a blocked cell, by its place in the scenario's lists. */
record Item(Layer layer, int index) {
    /** Units first, then forts, control points and blocked cells. */
    static List<Item> all(Scenario scenario) {
        return Stream.of(Layer.values())
                .flatMap(layer ->
                        IntStream.range(0, layer.cells(scenario).size()).mapToObj(i -> new Item(layer, i)))
                .toList();
    }

    /** The pile on a cell, from the top. */
    static List<Item> on(Scenario scenario, Square cell) {
        List<Item> pile = new ArrayList<>();
        for (Layer layer : Layer.values()) {
            List<Square> cells = layer.cells(scenario);
            for (int i = 0; i < cells.size(); i++) {
                if (cells.get(i).equals(cell)) {
                    pile.add(new Item(layer, i));
                }
            }
        }
        return pile;
    }

    /** What keeps a thing of this layer off a cell. */
    static Optional<Item> rival(Scenario scenario, Layer layer, Square cell) {
        return on(scenario, cell).stream()
                .filter(item -> item.layer.competesWith(layer))
                .findFirst();
    }

    static Optional<Unit> unitOn(Scenario scenario, Square cell) {
        return on(scenario, cell).stream()
                .filter(item -> item.layer.isUnits())
                .findFirst()
                .map(item -> item.unit(scenario));
    }

    String pointer() {
        return layer.pointer() + "/" + index;
    }

    String cellPointer() {
        return layer.isUnits() ? pointer() + "/at" : pointer();
    }

    boolean isIn(Scenario scenario) {
        return index < layer.cells(scenario).size();
    }

    Square cell(Scenario scenario) {
        return layer.isUnits() ? unit(scenario).at() : layer.cells(scenario).get(index);
    }

    /** Only for an item of a layer of units. */
    Unit unit(Scenario scenario) {
        return scenario.units(layer.side()).get(index);
    }

    String describe(Scenario scenario, Roster roster) {
        String owner = layer.side() == Side.OPERATOR ? "operator's " : "opponent's ";
        return layer.isUnits()
                ? owner + roster.name(unit(scenario).type())
                : layer.isForts() ? owner + "fort" : layer == Layer.BLOCKED ? "blocked cell" : "control point";
    }
}
