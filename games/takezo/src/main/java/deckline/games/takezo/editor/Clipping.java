package deckline.games.takezo.editor;

import com.fasterxml.jackson.databind.JsonNode;
import deckline.content.cart.Tuning;
import deckline.content.json.Json;
import deckline.content.json.JsonText;
import deckline.games.takezo.scenario.Scenario;
import deckline.games.takezo.scenario.Side;
import deckline.games.takezo.scenario.Square;
import deckline.games.takezo.scenario.Unit;
import java.util.Collection;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Part of a board, as it goes to the clipboard. Units are written as they are in a scenario's file. */
public record Clipping(
        List<Unit> operator,
        List<Unit> opponent,
        List<Square> operatorForts,
        List<Square> opponentForts,
        List<Square> controlPoints,
        List<Square> blocked) {

    static Clipping of(Scenario scenario, Collection<Item> items) {
        Scenario only = BoardEdits.without(
                scenario,
                Item.all(scenario).stream()
                        .filter(item -> !items.contains(item))
                        .toList());
        return new Clipping(
                only.units(Side.OPERATOR),
                only.units(Side.OPPONENT),
                only.forts(Side.OPERATOR),
                only.forts(Side.OPPONENT),
                only.controlPoints(),
                only.blocked());
    }

    /** Also reads units that were copied from a file, which go to the given side. */
    static Clipping read(String json, Side side) {
        JsonNode tree = JsonText.parse(json);
        if (!tree.isArray() && !tree.has("type")) {
            return Json.read(tree, Clipping.class);
        }
        Clipping units =
                new Clipping(Json.readList(json, Unit.class), List.of(), List.of(), List.of(), List.of(), List.of());
        return side == Side.OPERATOR ? units : units.withSidesSwapped();
    }

    Clipping withSidesSwapped() {
        return new Clipping(opponent, operator, opponentForts, operatorForts, controlPoints, blocked);
    }

    List<Square> cells() {
        return Stream.of(Layer.values()).flatMap(layer -> cells(layer).stream()).toList();
    }

    private List<Unit> units(Side side) {
        return side == Side.OPERATOR ? operator : opponent;
    }

    private List<Square> cells(Layer layer) {
        if (layer.isUnits()) {
            return units(layer.side()).stream().map(Unit::at).toList();
        }
        return layer == Layer.BLOCKED
                ? blocked
                : !layer.isForts() ? controlPoints : layer.side() == Side.OPERATOR ? operatorForts : opponentForts;
    }

    /**
     * Adds everything to the ends of a scenario's lists. A thing whose cell is taken goes to the nearest free one.
     *
     * @throws BadInputException if there is no room
     */
    Scenario addTo(Scenario scenario, UnaryOperator<Square> move, Tuning tuning) {
        Scenario result = scenario;
        for (Layer layer : Layer.values()) {
            List<Square> cells = cells(layer);
            int first = layer.cells(scenario).size();
            for (int i = 0; i < cells.size(); i++) {
                Scenario sofar = result;
                Square at = BoardEdits.nearestFree(
                        Area.boardOf(scenario),
                        move.apply(cells.get(i)),
                        cell -> Item.rival(sofar, layer, cell).isPresent());
                Unit unit = layer.isUnits() ? units(layer.side()).get(i) : null;
                result = BoardEdits.with(
                        result, layer, unit == null ? at : new Unit(unit.type(), at, unit.health(), null), tuning);
            }
            for (int i = 0; layer.isUnits() && i < cells.size(); i++) {
                Square named = units(layer.side()).get(i).pairedWith();
                int mate = named == null ? -1 : cells.indexOf(named);
                if (mate >= 0 && mate != i) {
                    result = BoardEdits.paired(result, new Item(layer, first + i), new Item(layer, first + mate));
                }
            }
        }
        return result;
    }
}
