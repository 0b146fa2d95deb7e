package deckline.games.takezo.editor;

import deckline.games.takezo.scenario.Scenario;
import deckline.games.takezo.scenario.Square;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Says in words what the board shows of a cell, for the line under it and for screen readers. */
final class CellCaption {
    private CellCaption() {}

    static String of(Scenario scenario, Roster roster, Square cell, Optional<Reading> reading) {
        List<String> parts = new ArrayList<>(List.of(cell.toString()));
        Item.on(scenario, cell).forEach(item -> parts.add(item.describe(scenario, roster)));
        reading.ifPresent(known -> describe(known, roster, cell, parts));
        return String.join(" · ", parts);
    }

    private static void describe(Reading reading, Roster roster, Square cell, List<String> parts) {
        Reading.Figures figures = reading.figures().get(cell);
        if (figures != null) {
            parts.add("threat " + figures.threat());
            parts.add("influence " + (figures.influence() > 0 ? "+" : "") + figures.influence());
        }
        if (reading.cut().contains(cell)) {
            parts.add("out of supply");
        }
        if (reading.inPattern().contains(cell)) {
            parts.add("in a pattern");
        }
        reading.bonds().stream()
                .filter(bond -> bond.active()
                        && (bond.one().at().equals(cell) || bond.other().at().equals(cell)))
                .forEach(bond -> parts.add(roster.synergy(bond.synergy())));
    }
}
