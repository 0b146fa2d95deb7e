package deckline.benchmarks.scenario;

import deckline.games.takezo.scenario.ContractClass;
import deckline.games.takezo.scenario.Objective;
import deckline.games.takezo.scenario.Personality;
import deckline.games.takezo.scenario.Scenario;
import deckline.games.takezo.scenario.Square;
import deckline.games.takezo.scenario.Unit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Random boards that favour neither side: turned half round, each army is the other, and the control points stay. */
final class MirroredBoards {
    private MirroredBoards() {}

    /** Each side has an Executive and {@code size - 2} other units in its two home rows. */
    static Scenario of(int size, int turns, Objective objective, long seed) {
        Random random = new Random(seed * 0x9E3779B97F4A7C15L);
        List<Square> home = new ArrayList<>();
        for (int cell = 0; cell < 2 * size; cell++) {
            home.add(new Square(size - 1 - cell / size, cell % size));
        }
        Collections.shuffle(home, random);
        List<Unit> ours = new ArrayList<>();
        for (Square at : home.subList(0, size - 1)) {
            ours.add(Unit.of(ours.isEmpty() ? "executive" : StockTakezo.anyUnit(random), at));
        }
        List<Unit> theirs = ours.stream()
                .map(unit -> Unit.of(unit.type(), opposite(unit.at(), size)))
                .toList();
        int middle = size / 2;
        Square flank = new Square(middle, random.nextInt(middle));
        List<Square> points = List.of(flank, new Square(middle, middle), opposite(flank, size));
        return new Scenario(
                "Mirrored",
                ContractClass.TACTICAL_ANALYSIS,
                size,
                turns,
                0,
                "",
                objective,
                points,
                List.of(),
                List.of(),
                new Scenario.Operator(ours),
                new Scenario.Opponent(Personality.AGGRESSIVE, 1, theirs, List.of()),
                Map.of());
    }

    private static Square opposite(Square square, int size) {
        return new Square(size - 1 - square.row(), size - 1 - square.column());
    }
}
