package deckline.games.icebreaker.solver;

import deckline.content.game.Row;
import deckline.games.icebreaker.chain.ChainSystem;
import deckline.games.icebreaker.chain.IceBreaker;
import deckline.games.icebreaker.chain.Zone;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Draws a random system. A menace of 0 gives a small, sleepy one, and 1 a large one with every class. */
record SystemDraft(double menace, Random random, List<Row> classes) {
    ChainSystem named(String name) {
        int size =
                Math.min(ChainSystem.MOST_ZONES, ChainSystem.FEWEST_ZONES + (int) (menace * 2 + random.nextDouble()));
        // A class that broadcasts stays rare: at most one in a system, and never at the way in.
        List<Row> rare = classes.stream().filter(IceBreaker::broadcasts).toList();
        int black = !rare.isEmpty() && chance(menace - 0.35) ? 1 + random.nextInt(size - 1) : -1;
        List<Zone> zones = new ArrayList<>();
        for (int i = 0; i < size; i++) {
            zones.add(i == black ? Zone.of(pick(rare).key()) : zone(i, size));
        }
        return new ChainSystem(name, zones);
    }

    private Zone zone(int index, int size) {
        // The table runs from the mildest class, so its first is the filler.
        List<Row> common =
                classes.stream().filter(row -> !IceBreaker.broadcasts(row)).toList();
        List<Row> roaming = common.stream().filter(IceBreaker::follows).toList();
        List<Row> keen =
                common.stream().skip(1).filter(row -> !IceBreaker.follows(row)).toList();
        Row ice = !roaming.isEmpty() && chance(menace * 0.3)
                ? pick(roaming)
                : !keen.isEmpty() && chance(0.2 + menace * 0.6) ? pick(keen) : classes.get(0);
        Zone zone = Zone.of(ice.key());
        if (chance(0.6 - menace * 2)) {
            zone = zone.withThreshold(3);
        } else if (!IceBreaker.follows(ice) && chance(menace * 0.2)) {
            zone = zone.withThreshold(1);
        }
        if (chance(0.2)) {
            zone = zone.withFirstSweep(2 + random.nextInt(5));
        }
        return chance(menace * 0.2) ? zone.withWatch((index + 1 + random.nextInt(size - 1)) % size) : zone;
    }

    private Row pick(List<Row> rows) {
        return rows.get(random.nextInt(rows.size()));
    }

    private boolean chance(double probability) {
        return random.nextDouble() < probability;
    }
}
