package deckline.games.takezo.editor;

import static java.util.Objects.requireNonNull;

import deckline.content.cart.Tuning;
import deckline.content.json.BadInputException;
import deckline.content.json.Records;
import deckline.games.takezo.scenario.ContractClass;
import deckline.games.takezo.scenario.Objective;
import deckline.games.takezo.scenario.Scenario;
import deckline.games.takezo.scenario.Square;
import deckline.games.takezo.scenario.Unit;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Changes to what stands on a board. Pairs and the capture target name units by cell, and are kept in step. */
final class BoardEdits {
    /**
     * @param displaced how many things had to leave their place in the layout
     * @param cutOff how many blocked cells went with the edge
     */
    record Resized(Scenario scenario, int displaced, int cutOff) {
        /** What did not stay as it was, or nothing. */
        String news() {
            return ((displaced == 0 ? "" : "Moved " + displaced + " to the nearest free cells. No piece was removed. ")
                            + (cutOff == 0 ? "" : "Blocked cells that went with the edge: " + cutOff))
                    .strip();
        }
    }

    private BoardEdits() {}

    /** Whether the items can all go to these cells. */
    static boolean fits(Scenario scenario, Map<Item, Square> places) {
        Area board = Area.boardOf(scenario);
        return places.entrySet().stream()
                .allMatch(place -> board.contains(place.getValue())
                        && Item.on(scenario, place.getValue()).stream()
                                .filter(other -> other.layer()
                                                .competesWith(place.getKey().layer())
                                        && !places.containsKey(other))
                                .findAny()
                                .isEmpty());
    }

    static Map<Item, Square> places(Scenario scenario, Collection<Item> items, UnaryOperator<Square> move) {
        return items.stream().collect(Collectors.toMap(item -> item, item -> move.apply(item.cell(scenario))));
    }

    static Scenario moved(Scenario scenario, Map<Item, Square> places) {
        Scenario result = scenario;
        for (Item item : Item.all(scenario)) {
            if (places.containsKey(item)) {
                result = Records.with(result, item.cellPointer(), places.get(item));
            }
            Square mate = item.layer().isUnits() ? item.unit(scenario).pairedWith() : null;
            if (mate != null) {
                result = Records.with(
                        result, item.pointer() + "/pairedWith", follow(scenario, item.layer(), mate, places));
            }
        }
        if (scenario.objective() instanceof Objective.Capture capture) {
            Square target = follow(scenario, Layer.OPPONENT_UNITS, capture.unit(), places);
            result = Records.with(result, "/objective", new Objective.Capture(target));
        }
        return result;
    }

    private static Square follow(Scenario scenario, Layer layer, Square cell, Map<Item, Square> places) {
        return places.getOrDefault(new Item(layer, layer.cells(scenario).indexOf(cell)), cell);
    }

    static Scenario without(Scenario scenario, Collection<Item> items) {
        Scenario result = scenario;
        for (Item item : items) {
            result = item.layer().isUnits() ? unpaired(result, item) : result;
        }
        for (Item item : items.stream()
                .sorted(Comparator.comparing(Item::index).reversed())
                .toList()) {
            result = Records.with(result, item.pointer(), null);
        }
        return result;
    }

    /**
     * @param thing a unit, or the cell of anything else
     * @throws BadInputException if the layer is full
     */
    static Scenario with(Scenario scenario, Layer layer, Object thing, Tuning tuning) {
        int most = layer.most(tuning.with(scenario.tuning()));
        if (layer.cells(scenario).size() >= most) {
            throw new BadInputException("A board holds " + most + " " + layer.plural() + "; remove one first");
        }
        return Records.with(scenario, layer.pointer() + "/-", thing);
    }

    /** The unit that this one names, or that names it. */
    static Optional<Square> partner(Scenario scenario, Item item) {
        Unit unit = item.unit(scenario);
        return Optional.ofNullable(unit.pairedWith())
                .or(() -> scenario.units(item.layer().side()).stream()
                        .filter(friend -> unit.at().equals(friend.pairedWith()))
                        .map(Unit::at)
                        .findFirst());
    }

    static Scenario unpaired(Scenario scenario, Item item) {
        Scenario result = scenario;
        List<Unit> side = scenario.units(item.layer().side());
        for (int i = 0; i < side.size(); i++) {
            if (i == item.index() || item.cell(scenario).equals(side.get(i).pairedWith())) {
                result = Records.with(result, new Item(item.layer(), i).pointer() + "/pairedWith", null);
            }
        }
        return result;
    }

    static Scenario paired(Scenario scenario, Item one, Item other) {
        return Records.with(
                unpaired(unpaired(scenario, one), other), one.pointer() + "/pairedWith", other.cell(scenario));
    }

    /** The layout stays centred. A piece that would fall off goes to the nearest free cell, and a blocked cell goes with the edge. */
    static Resized resized(Scenario whole, int size) {
        int by = (size - Area.boardOf(whole).rows()) / 2;
        Scenario scenario = Records.with(
                whole,
                Layer.BLOCKED.pointer(),
                whole.blocked().stream()
                        .filter(cell -> Area.shift(by, by).apply(cell).isOn(size))
                        .toList());
        Scenario sized = Records.with(scenario, "/size", size);
        Area board = Area.boardOf(sized);
        Map<Item, Square> wanted = places(scenario, Item.all(scenario), Area.shift(by, by));
        Map<Item, Square> places = new HashMap<>();
        int displaced = 0;
        for (Item item : Item.all(scenario).stream()
                .sorted(Comparator.comparing(each -> !board.contains(requireNonNull(wanted.get(each)))))
                .toList()) {
            Square want = requireNonNull(wanted.get(item));
            Square given = nearestFree(
                    board,
                    want,
                    cell -> places.entrySet().stream()
                            .anyMatch(place -> place.getValue().equals(cell)
                                    && place.getKey().layer().competesWith(item.layer())));
            places.put(item, given);
            displaced += given.equals(want) ? 0 : 1;
        }
        return new Resized(
                moved(sized, places),
                displaced,
                whole.blocked().size() - scenario.blocked().size());
    }

    /** With the board, threat, turn limit and payout each at the nearest value that its class allows. */
    static Scenario fitted(Scenario scenario) {
        ContractClass contract = scenario.contractClass();
        Scenario result = Records.with(scenario, "/maxTurns", contract.turns().nearest(scenario.maxTurns()));
        result = Records.with(result, "/payout", contract.payout().nearest(scenario.payout()));
        result = Records.with(
                result,
                "/opponent/threat",
                contract.threat().nearest(scenario.opponent().threat()));
        int size = contract.size().nearest(scenario.size());
        return size == scenario.size() ? result : resized(result, size).scenario();
    }

    /** @throws BadInputException if every cell is taken */
    static Square nearestFree(Area board, Square want, Predicate<Square> taken) {
        return board.cells().stream()
                .sorted(Comparator.comparingDouble(
                        cell -> Math.hypot(cell.row() - want.row(), cell.column() - want.column())))
                .filter(taken.negate())
                .findFirst()
                .orElseThrow(() -> new BadInputException("The board has no room for all of these; remove some first"));
    }
}
