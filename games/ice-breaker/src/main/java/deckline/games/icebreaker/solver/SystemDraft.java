package deckline.games.icebreaker.solver;

import deckline.games.icebreaker.chain.ChainSystem;
import deckline.games.icebreaker.chain.IceClass;
import deckline.games.icebreaker.chain.Zone;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Draws a random system. A menace of 0 gives a small, sleepy one, and 1 a large one with every class. */
record SystemDraft(double menace, Random random) {
    ChainSystem named(String name) {
        int size =
                Math.min(ChainSystem.MOST_ZONES, ChainSystem.FEWEST_ZONES + (int) (menace * 2 + random.nextDouble()));
        // BLACK stays rare: at most one in a system, and never at the way in.
        int black = chance(menace - 0.35) ? 1 + random.nextInt(size - 1) : -1;
        List<Zone> zones = new ArrayList<>();
        for (int i = 0; i < size; i++) {
            zones.add(i == black ? Zone.of(IceClass.BLACK) : zone(i, size));
        }
        return new ChainSystem(name, zones);
    }

    private Zone zone(int index, int size) {
        IceClass ice =
                chance(menace * 0.35) ? IceClass.HUNTER : chance(0.2 + menace * 0.6) ? IceClass.RED : IceClass.JUNK;
        Zone zone = Zone.of(ice);
        if (chance(0.6 - menace * 2)) {
            zone = zone.withThreshold(3);
        } else if (ice != IceClass.HUNTER && chance(menace * 0.2)) {
            zone = zone.withThreshold(1);
        }
        if (chance(0.2)) {
            zone = zone.withFirstSweep(2 + random.nextInt(5));
        }
        return chance(menace * 0.2) ? zone.withWatch((index + 1 + random.nextInt(size - 1)) % size) : zone;
    }

    private boolean chance(double probability) {
        return random.nextDouble() < probability;
    }
}
