package deckline.games.takezo.match;

import deckline.content.cart.Cart;
import deckline.engine.display.CodePage;
import deckline.games.takezo.scenario.Objective;
import deckline.games.takezo.scenario.Scenario;
import deckline.games.takezo.scenario.Side;
import deckline.games.takezo.scenario.Square;
import deckline.games.takezo.scenario.TakezoTuning;
import deckline.games.takezo.scenario.Unit;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A scenario as the cart holds it: the setup fields of {@code takezo/rules/state.lsp}, its texts, its blocked cells and its changes to the tuning. A scenario with
 * errors still packs, without the pieces that are at fault, so that the editor can show the rest.
 */
final class MissionBytes {
    private static final int WIN_SHARES = 0;
    private static final int CAPTURE = 1;
    private static final int SURVIVE = 2;
    private static final int FORM_PATTERN = 3;

    private final Scenario scenario;
    private final int size;
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final Map<Square, Integer> numbers = new HashMap<>();
    private final byte[] kinds = new byte[Cells.UNIT_SLOTS];
    private final byte[] places = new byte[Cells.UNIT_SLOTS];
    private final byte[] healths = new byte[Cells.UNIT_SLOTS];
    private final byte[] partners = new byte[Cells.UNIT_SLOTS];

    private MissionBytes(Scenario scenario) {
        this.scenario = scenario;
        this.size = within(scenario.size() | 1, 5, 11);
    }

    static byte[] of(Scenario scenario, Cart cart) {
        MissionBytes mission = new MissionBytes(scenario);
        Cart retuned = scenario.retuned(cart);
        for (Side side : Side.values()) {
            mission.placeUnits(side, retuned.played(TakezoTuning.FULL_HEALTH));
            mission.pairUnits(side);
        }
        mission.writeSetup();
        mission.writeText(scenario.name(), Scenario.LONGEST_NAME);
        mission.writeText(scenario.briefing(), Scenario.LONGEST_BRIEFING);
        mission.writeBlocked();
        mission.writeChanges(TakezoPart.tuningBytes(cart), TakezoPart.tuningBytes(retuned));
        return mission.out.toByteArray();
    }

    private void placeUnits(Side side, int fullHealth) {
        List<Unit> units = scenario.units(side);
        for (int i = 0; i < Math.min(units.size(), Scenario.MOST_UNITS); i++) {
            Unit unit = units.get(i);
            int number = Cells.unit(side, i);
            if (unit.at().isOn(size) && numbers.putIfAbsent(unit.at(), number) == null) {
                kinds[number] = (byte) unit.type().ordinal();
                places[number] = (byte) Cells.of(unit.at());
                healths[number] = (byte) (unit.health() == null ? fullHealth : within(unit.health(), 1, fullHealth));
            }
        }
    }

    private void pairUnits(Side side) {
        for (Unit unit : scenario.units(side)) {
            int a = numberAt(unit.at(), side);
            int b = unit.pairedWith() == null ? 0 : numberAt(unit.pairedWith(), side);
            if (a != 0 && b != 0 && a != b && partners[a] == 0 && partners[b] == 0) {
                partners[a] = (byte) b;
                partners[b] = (byte) a;
            }
        }
    }

    private int numberAt(Square square, Side side) {
        int number = numbers.getOrDefault(square, 0);
        return Cells.sideOf(number) == side ? number : 0;
    }

    private void writeSetup() {
        out.write(scenario.contractClass().ordinal());
        out.write(size);
        out.write(within(scenario.maxTurns(), 1, Scenario.MOST_TURNS));
        writeObjective(scenario.objective());
        out.write(scenario.opponent().personality().ordinal());
        out.write(within(scenario.opponent().threat(), 1, Scenario.HIGHEST_THREAT));
        int payout = within(scenario.payout(), 0, 0xFFFF);
        out.write(payout);
        out.write(payout >> 8);
        writeCells(scenario.controlPoints(), Scenario.MOST_CONTROL_POINTS);
        for (Side side : Side.values()) {
            writeCells(scenario.forts(side), Scenario.MOST_FORTS);
        }
        List.of(kinds, places, healths, partners).forEach(out::writeBytes);
    }

    private void writeObjective(Objective objective) {
        if (objective instanceof Objective.Shares shares) {
            out.write(WIN_SHARES);
            out.write(shares.count() == null ? 0 : within(shares.count(), 1, 255));
        } else if (objective instanceof Objective.Capture capture) {
            out.write(CAPTURE);
            out.write(numberAt(capture.unit(), Side.OPPONENT));
        } else if (objective instanceof Objective.Pattern pattern) {
            out.write(FORM_PATTERN);
            out.write(pattern.shape().ordinal());
        } else {
            out.write(SURVIVE);
            out.write(0);
        }
    }

    private void writeCells(List<Square> squares, int room) {
        List<Square> kept =
                squares.stream().filter(square -> square.isOn(size)).distinct().toList();
        for (int i = 0; i < room; i++) {
            out.write(i < kept.size() ? Cells.of(kept.get(i)) : 0);
        }
    }

    private void writeBlocked() {
        List<Square> blocked = scenario.blocked().stream()
                .filter(square -> square.isOn(size) && !numbers.containsKey(square))
                .distinct()
                .toList();
        out.write(blocked.size());
        writeCells(blocked, blocked.size());
    }

    private void writeChanges(byte[] ofCart, byte[] ofScenario) {
        for (int at = 0; at < ofCart.length; at++) {
            if (ofCart[at] != ofScenario[at]) {
                out.write(at);
                out.write(at >> 8);
                out.write(ofScenario[at]);
            }
        }
    }

    private void writeText(String text, int longest) {
        byte[] codes = CodePage.encode(text).getBytes(StandardCharsets.ISO_8859_1);
        int length = Math.min(codes.length, longest);
        out.write(length);
        out.write(codes, 0, length);
    }

    private static int within(int value, int min, int max) {
        return Math.max(min, Math.min(max, value));
    }
}
