package deckline.engine.cipher;

import deckline.engine.profile.Cipher;
import deckline.engine.random.SplitMix;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The ring of recent events, whose weights decay as later ones arrive. */
public final class Memory {
    public static final int CAPACITY = 128;

    /** An event, and its chance of being the one recalled. */
    public record Recollection(Event event, double chance) {}

    private final Cipher settings;
    private final List<Event> newestFirst = new ArrayList<>();
    private double[] chances = {};
    private double chancesPower = Double.NaN;

    Memory(Cipher settings) {
        this.settings = settings;
    }

    void add(Event event) {
        newestFirst.add(0, event);
        if (newestFirst.size() > CAPACITY) {
            newestFirst.remove(CAPACITY);
        }
        chancesPower = Double.NaN;
    }

    List<Recollection> recollections(Manner manner) {
        double[] shares = chances(manner);
        List<Recollection> all = new ArrayList<>();
        for (int age = 0; age < shares.length; age++) {
            all.add(new Recollection(newestFirst.get(age), shares[age]));
        }
        return all;
    }

    /** A slot of an event drawn by weight; null if there is no event, or the one drawn has no slot. */
    @Nullable
    String recall(Manner manner, SplitMix random) {
        if (newestFirst.isEmpty()) {
            return null;
        }
        double[] shares = chances(manner);
        int age = 0;
        for (double left = random.nextDouble() - shares[0]; left >= 0 && age < shares.length - 1; ) {
            left -= shares[++age];
        }
        List<String> slots = List.copyOf(newestFirst.get(age).slots().values());
        return slots.isEmpty() ? null : slots.get(random.nextInt(slots.size()));
    }

    private double[] chances(Manner manner) {
        if (manner.memoryPower() != chancesPower) {
            chancesPower = manner.memoryPower();
            chances = new double[newestFirst.size()];
            double total = 0;
            for (int age = 0; age < chances.length; age++) {
                double start = startingWeight(newestFirst.get(age).strongest());
                double weight = start * StrictMath.pow(0.5, (double) age / settings.halfLifeEvents());
                chances[age] = StrictMath.pow(weight, chancesPower);
                total += chances[age];
            }
            for (int age = 0; age < chances.length && total > 0; age++) {
                chances[age] /= total;
            }
        }
        return chances;
    }

    private double startingWeight(Affect affect) {
        Cipher.Affects weights = settings.affects();
        return switch (affect) {
            case ROUTINE -> weights.routine();
            case TENSE -> weights.tense();
            case SIGNIFICANT -> weights.significant();
            case ANOMALOUS -> weights.anomalous();
        };
    }
}
