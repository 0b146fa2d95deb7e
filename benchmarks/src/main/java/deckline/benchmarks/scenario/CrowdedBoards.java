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

/** Random short games of every objective, between wounded armies that are already in reach of each other. */
final class CrowdedBoards {
    private CrowdedBoards() {}

    /** The opponent has any personality, and a threat of 2 or more. */
    static Scenario of(Random random) {
        int size = random.nextBoolean() ? 5 : 7;
        List<Square> free = new ArrayList<>();
        for (int cell = 0; cell < size * size; cell++) {
            free.add(new Square(cell / size, cell % size));
        }
        Collections.shuffle(free, random);
        List<Square> points = List.copyOf(free.subList(0, 1 + random.nextInt(3)));
        Collections.shuffle(free, random);
        Objective.Shape shape = Objective.Shape.values()[random.nextInt(3)];
        int kind = random.nextInt(4);
        List<Unit> ours = army(kind == 3 ? shape.units() + random.nextInt(2) : 1 + random.nextInt(4), free, random);
        List<Unit> theirs = army(1 + random.nextInt(5), free, random);
        List<Objective> objectives = List.of(
                new Objective.Shares(1 + random.nextInt(3)),
                new Objective.Capture(theirs.get(0).at()),
                new Objective.Survive(),
                new Objective.Pattern(shape));
        return new Scenario(
                "Crowded",
                random.nextInt(4) == 0 ? ContractClass.MASTERY_CHALLENGE : ContractClass.TACTICAL_PUZZLE,
                size,
                3 + random.nextInt(4),
                0,
                "",
                objectives.get(kind),
                points,
                free.subList(0, random.nextInt(4)),
                List.of(),
                new Scenario.Operator(ours),
                new Scenario.Opponent(
                        Personality.values()[random.nextInt(4)], 2 + random.nextInt(4), theirs, List.of()),
                Map.of());
    }

    /** One army in three is led by a pair that acts twice a turn. The units' cells are taken from {@code free}. */
    private static List<Unit> army(int count, List<Square> free, Random random) {
        List<Unit> units = new ArrayList<>();
        boolean commanded = random.nextInt(3) == 0;
        for (int i = 0; i < count; i++) {
            int health = 1 + random.nextInt(100);
            Square leader = i == 1 && commanded ? units.get(0).at() : null;
            Square beside = leader == null ? null : new Square(leader.row(), leader.column() + 1);
            if (beside != null && free.remove(beside)) {
                units.add(new Unit("comms", beside, health, leader));
            } else {
                String type = i == 0 && commanded ? "executive" : StockTakezo.anyUnit(random);
                units.add(new Unit(type, free.remove(0), health, null));
            }
        }
        return units;
    }
}
