package deckline.games.takezo.match;

import deckline.content.cart.Tuning;
import deckline.engine.display.CodePage;
import deckline.engine.symbols.StateField;
import deckline.exporters.tuning.TuningPart;
import deckline.games.takezo.scenario.Objective;
import deckline.games.takezo.scenario.Scenario;
import deckline.games.takezo.scenario.Side;
import deckline.games.takezo.scenario.Square;
import deckline.games.takezo.scenario.Takezo;
import deckline.games.takezo.scenario.Unit;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A scenario as {@code load-mission} reads it: the setup fields of the state, its texts, its blocked cells and its
 * changes to the tuning. A scenario with errors still packs, without the pieces that are at fault, so that the editor
 * can show the rest.
 */
final class MissionBytes {
    private final Scenario scenario;
    private final Layout layout;
    private final int size;
    private final byte[] state;
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final Map<Square, Integer> numbers = new HashMap<>();

    private MissionBytes(Scenario scenario, Layout layout) {
        this.scenario = scenario;
        this.layout = layout;
        size = within(scenario.size() | 1, 5, 11);
        state = new byte[layout.constant("STATE-SIZE")];
    }

    /** @param tuning the cart's */
    static byte[] of(Scenario scenario, Tuning tuning, Layout layout) {
        MissionBytes mission = new MissionBytes(scenario, layout);
        for (Side side : Side.values()) {
            mission.placeUnits(side, tuning.with(scenario.tuning()).number(Takezo.FULL_HEALTH));
            mission.pairUnits(side);
        }
        mission.writeSetup();
        mission.writeText(scenario.name(), Scenario.LONGEST_NAME);
        mission.writeText(scenario.briefing(), Scenario.LONGEST_BRIEFING);
        mission.writeBlocked();
        mission.out.writeBytes(TuningPart.changes(tuning, scenario.tuning()));
        return mission.out.toByteArray();
    }

    private void placeUnits(Side side, int fullHealth) {
        List<Unit> units = scenario.units(side);
        for (int i = 0; i < Math.min(units.size(), Scenario.MOST_UNITS); i++) {
            Unit unit = units.get(i);
            int number = layout.unit(side, i);
            Optional<Integer> kind = layout.row(Takezo.UNITS, unit.type());
            if (kind.isPresent() && unit.at().isOn(size) && numbers.putIfAbsent(unit.at(), number) == null) {
                set("unit-kind", number, kind.get());
                set("unit-place", number, layout.cell(unit.at()));
                set("unit-health", number, unit.health() == null ? fullHealth : within(unit.health(), 1, fullHealth));
            }
        }
    }

    private void pairUnits(Side side) {
        StateField partner = layout.field("partner");
        for (Unit unit : scenario.units(side)) {
            int a = numberAt(unit.at(), side);
            int b = unit.pairedWith() == null ? 0 : numberAt(unit.pairedWith(), side);
            if (a != 0 && b != 0 && a != b && partner.read(state, a) == 0 && partner.read(state, b) == 0) {
                partner.write(state, a, b);
                partner.write(state, b, a);
            }
        }
    }

    private int numberAt(Square square, Side side) {
        Integer number = numbers.get(square);
        return number != null && layout.sideOf(number) == side ? number : 0;
    }

    private void writeSetup() {
        set("contract-class", 0, layout.number(scenario.contractClass()));
        set("size", 0, size);
        set("turn-limit", 0, within(scenario.maxTurns(), 1, Scenario.MOST_TURNS));
        setObjective(scenario.objective());
        set("personality", 0, layout.number(scenario.opponent().personality()));
        set("threat", 0, within(scenario.opponent().threat(), 1, Scenario.HIGHEST_THREAT));
        set("payout", 0, within(scenario.payout(), 0, 0xFFFF));
        setCells("control-point", 0, scenario.controlPoints(), Scenario.MOST_CONTROL_POINTS);
        for (Side side : Side.values()) {
            setCells("fort", layout.fort(side, 0), scenario.forts(side), Scenario.MOST_FORTS);
        }
        out.write(state, layout.constant("CELLS"), layout.constant("SETUP-SIZE"));
    }

    private void setObjective(Objective objective) {
        if (objective instanceof Objective.Shares shares) {
            setObjective("WIN-SHARES", shares.count() == null ? 0 : within(shares.count(), 1, 255));
        } else if (objective instanceof Objective.Capture capture) {
            setObjective("CAPTURE", numberAt(capture.unit(), Side.OPPONENT));
        } else if (objective instanceof Objective.Pattern pattern) {
            setObjective("FORM-PATTERN", layout.number(pattern.shape()));
        } else {
            setObjective("SURVIVE", 0);
        }
    }

    private void setObjective(String name, int goal) {
        set("objective", 0, layout.constant(name));
        set("goal", 0, goal);
    }

    private void setCells(String field, int first, List<Square> squares, int room) {
        List<Square> kept = squares.stream()
                .filter(square -> square.isOn(size))
                .distinct()
                .limit(room)
                .toList();
        for (int i = 0; i < kept.size(); i++) {
            set(field, first + i, layout.cell(kept.get(i)));
        }
    }

    private void set(String field, int index, int value) {
        layout.field(field).write(state, index, value);
    }

    private void writeBlocked() {
        List<Square> blocked = scenario.blocked().stream()
                .filter(square -> square.isOn(size) && !numbers.containsKey(square))
                .distinct()
                .toList();
        out.write(blocked.size());
        blocked.forEach(square -> out.write(layout.cell(square)));
    }

    private void writeText(String text, int longest) {
        byte[] codes = CodePage.encodeParagraphs(text).getBytes(StandardCharsets.ISO_8859_1);
        int length = Math.min(codes.length, longest);
        out.write(length);
        out.write(codes, 0, length);
    }

    private static int within(int value, int min, int max) {
        return Math.max(min, Math.min(max, value));
    }
}
