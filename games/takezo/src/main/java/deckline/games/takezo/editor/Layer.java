package deckline.games.takezo.editor;

import deckline.content.cart.Tuning;
import deckline.games.takezo.scenario.Scenario;
import deckline.games.takezo.scenario.Side;
import deckline.games.takezo.scenario.Square;
import deckline.games.takezo.scenario.Takezo;
import deckline.games.takezo.scenario.Unit;
import java.util.List;

/** A scenario's lists of things that stand on the board, from the top of a cell's pile to the bottom. */
enum Layer {
    OPERATOR_UNITS(Scenario.unitsPointer(Side.OPERATOR), "operator units"),
    OPPONENT_UNITS(Scenario.unitsPointer(Side.OPPONENT), "opponent units"),
    OPERATOR_FORTS(Scenario.fortsPointer(Side.OPERATOR), "operator forts"),
    OPPONENT_FORTS(Scenario.fortsPointer(Side.OPPONENT), "opponent forts"),
    CONTROL_POINTS("/controlPoints", "control points"),
    BLOCKED("/blocked", "blocked cells");

    private final String pointer;
    private final String plural;

    Layer(String pointer, String plural) {
        this.pointer = pointer;
        this.plural = plural;
    }

    static Layer units(Side side) {
        return side == Side.OPERATOR ? OPERATOR_UNITS : OPPONENT_UNITS;
    }

    static Layer forts(Side side) {
        return side == Side.OPERATOR ? OPERATOR_FORTS : OPPONENT_FORTS;
    }

    String pointer() {
        return pointer;
    }

    String plural() {
        return plural;
    }

    /** Control points and blocked cells belong to nobody, and give the operator. */
    Side side() {
        return this == OPPONENT_UNITS || this == OPPONENT_FORTS ? Side.OPPONENT : Side.OPERATOR;
    }

    boolean isUnits() {
        return this == units(side());
    }

    boolean isForts() {
        return this == forts(side());
    }

    /** Whether things of the two layers cannot share a cell. */
    boolean competesWith(Layer other) {
        if (this == CONTROL_POINTS || other == CONTROL_POINTS) {
            return this == other;
        }
        return this == BLOCKED || other == BLOCKED || isUnits() == other.isUnits();
    }

    int most(Tuning tuning) {
        if (this == BLOCKED) {
            return Integer.MAX_VALUE;
        }
        return isUnits()
                ? Scenario.MOST_UNITS
                : isForts() ? tuning.number(Takezo.MOST_FORTS) : Scenario.MOST_CONTROL_POINTS;
    }

    List<Square> cells(Scenario scenario) {
        if (isUnits()) {
            return scenario.units(side()).stream().map(Unit::at).toList();
        }
        return isForts() ? scenario.forts(side()) : this == BLOCKED ? scenario.blocked() : scenario.controlPoints();
    }
}
