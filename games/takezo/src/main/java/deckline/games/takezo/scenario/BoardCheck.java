package deckline.games.takezo.scenario;

import deckline.content.asset.Problems;
import deckline.content.cart.CartTuning;
import deckline.content.cart.Tuning;
import deckline.engine.form.Keywords;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds pieces that overlap, lie off the board, or are more than the cart holds. */
final class BoardCheck {
    private final Scenario scenario;
    private final Tuning tuning;
    private final Problems problems;

    BoardCheck(Scenario scenario, Tuning tuning, Problems problems) {
        this.scenario = scenario;
        this.tuning = tuning;
        this.problems = problems;
    }

    void run() {
        if (!Scenario.SIZES.contains(scenario.size())) {
            problems.error("/size", "the board's size is " + scenario.size() + "; use 5, 7, 9 or 11");
        }
        if (scenario.operator().units().isEmpty()) {
            problems.error("/operator/units", "the operator has no units; add at least one");
        }
        Map<Square, String> blocked = new HashMap<>();
        checkCells("/blocked", scenario.blocked(), "blocked cell", blocked);
        checkCells("/controlPoints", scenario.controlPoints(), "control point", new HashMap<>());
        checkCount("/controlPoints", scenario.controlPoints(), "control points", Scenario.MOST_CONTROL_POINTS);
        Map<Square, String> units = new HashMap<>(blocked);
        Map<Square, String> forts = new HashMap<>(blocked);
        for (Side side : Side.values()) {
            String owner = Keywords.of(side);
            checkUnits(side, owner, units);
            checkPairs(side);
            checkCount(Scenario.unitsPointer(side), scenario.units(side), owner + " units", Scenario.MOST_UNITS);
            checkCells(Scenario.fortsPointer(side), scenario.forts(side), owner + "'s fort", forts);
            checkCount(
                    Scenario.fortsPointer(side),
                    scenario.forts(side),
                    owner + " forts",
                    tuning.number(Takezo.MOST_FORTS));
            checkArrivals(side, owner);
        }
    }

    private void checkArrivals(Side side, String owner) {
        int count = scenario.units(side).size();
        for (Arrival arrival : Arrival.all(scenario, tuning.game())) {
            if (arrival.side() == side) {
                checkCell(arrival.pointer() + "/fields/at", arrival.at(), "arriving unit", new HashMap<>());
                if (++count > Scenario.MOST_UNITS) {
                    problems.warning(
                            arrival.pointer() + "/action",
                            "with this unit the " + owner + " would have had " + count + ", and no more than "
                                    + Scenario.MOST_UNITS + " come on");
                }
            }
        }
    }

    private void checkUnits(Side side, String owner, Map<Square, String> taken) {
        List<Unit> units = scenario.units(side);
        int full = tuning.number(Takezo.FULL_HEALTH);
        for (int i = 0; i < units.size(); i++) {
            Unit unit = units.get(i);
            String pointer = Scenario.unitsPointer(side) + "/" + i;
            String what = owner + "'s " + Takezo.name(tuning.game(), Takezo.UNITS, unit.type());
            CartTuning.known(
                    "unit", unit.type(), tuning.game().figures().keys(Takezo.UNITS), pointer + "/type", problems);
            checkCell(pointer + "/at", unit.at(), what, taken);
            if (unit.health() != null && unit.health() > full) {
                problems.error(
                        pointer + "/health", "the " + what + " has " + unit.health() + " health; full is " + full);
            }
        }
    }

    private void checkPairs(Side side) {
        List<Unit> units = scenario.units(side);
        Map<Square, Square> partners = new HashMap<>();
        for (int i = 0; i < units.size(); i++) {
            Square at = units.get(i).at();
            Square mate = units.get(i).pairedWith();
            if (mate == null) {
                continue;
            }
            String pointer = Scenario.unitsPointer(side) + "/" + i + "/pairedWith";
            if (mate.equals(at) || units.stream().noneMatch(unit -> unit.at().equals(mate))) {
                problems.error(pointer, "the unit at " + at + " is paired with " + mate + ", where it has no friend");
            } else if (!partners.computeIfAbsent(at, key -> mate).equals(mate)
                    || !partners.computeIfAbsent(mate, key -> at).equals(at)) {
                problems.error(
                        pointer, "pairing " + at + " with " + mate + " gives a unit two partners; it can have one");
            }
        }
    }

    private void checkCells(String pointer, List<Square> cells, String what, Map<Square, String> taken) {
        for (int i = 0; i < cells.size(); i++) {
            checkCell(pointer + "/" + i, cells.get(i), what, taken);
        }
    }

    private void checkCell(String pointer, Square cell, String what, Map<Square, String> taken) {
        String earlier = taken.putIfAbsent(cell, what);
        if (!cell.isOn(scenario.size()) && Scenario.SIZES.contains(scenario.size())) {
            Square corner = new Square(scenario.size() - 1, scenario.size() - 1);
            problems.error(
                    pointer, "the " + what + " at " + cell + " is off the board, which runs from A1 to " + corner);
        } else if (earlier != null) {
            problems.error(pointer, "the " + what + " overlaps the " + earlier + " at " + cell + "; move one of them");
        }
    }

    private void checkCount(String pointer, List<?> items, String what, int most) {
        if (items.size() > most) {
            problems.error(pointer, "there are " + items.size() + " " + what + "; the most is " + most);
        }
    }
}
