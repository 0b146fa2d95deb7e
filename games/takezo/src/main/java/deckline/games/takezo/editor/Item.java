package deckline.games.takezo.editor;

import deckline.games.takezo.scenario.Scenario;
import deckline.games.takezo.scenario.Side;
import deckline.games.takezo.scenario.Square;
import deckline.games.takezo.scenario.Unit;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A unit, a fort or a control point, by its place in the scenario's lists. */
record Item(Layer layer, int index) {
    /** Units first, then forts, then control points. */
    static List<Item> all(Scenario scenario) {
        return Stream.of(Layer.values())
                .flatMap(layer ->
                        IntStream.range(0, layer.cells(scenario).size()).mapToObj(i -> new Item(layer, i)))
                .toList();
    }

    /** The pile on a cell, from the top. */
    static List<Item> on(Scenario scenario, Square cell) {
        return all(scenario).stream()
                .filter(item -> item.cell(scenario).equals(cell))
                .toList();
    }

    /** What keeps a thing of this layer off a cell. */
    static Optional<Item> rival(Scenario scenario, Layer layer, Square cell) {
        return on(scenario, cell).stream()
                .filter(item -> item.layer.competesWith(layer))
                .findFirst();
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
                : layer.isForts() ? owner + "fort" : "control point";
    }
}
