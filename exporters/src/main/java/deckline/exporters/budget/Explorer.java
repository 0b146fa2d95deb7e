package deckline.exporters.budget;

import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.engine.container.Container;
import deckline.engine.deck.CartFault;
import deckline.engine.deck.Cost;
import deckline.engine.deck.Deck;
import deckline.engine.deck.DeckListener;
import deckline.engine.deck.Engine;
import deckline.engine.deck.Input;
import deckline.engine.deck.Key;
import deckline.engine.deck.Launch;
import deckline.engine.form.Origin;
import deckline.engine.profile.DeviceProfile;
import deckline.exporters.cart.BuiltCart;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Plays a cart at random on the metered deck, seeking code that has not run. A run that reaches a new function, or
 * keeps one busy for a new length of time, is kept, and later runs go on from it. A seed always plays the same keys.
 */
public final class Explorer {
    private static final int LONGEST_RUN = 600;
    private static final int NEW_INPUTS_A_RUN = 120;
    private static final int LONGEST_PHRASE = 12;
    private static final int MOST_THRIFTY_INPUTS_A_RUN = 4000;

    /** An input of this many evals is a search, or the like. */
    private static final long LONG_WORK = 1_000_000;

    /** All that can be pressed at random. */
    public static final List<Input> INPUTS = Stream.concat(
                    Stream.of(Key.values()).map(Input::tap), Input.parse("info:double info:long beat").stream())
            .toList();

    /** A fault, and how to bring it about. */
    public record Crash(Launch launch, List<Input> inputs, CartFault fault) {
        @Override
        public String toString() {
            return "with seed " + launch.seed() + " and reputation " + launch.reputation() + ", after \""
                    + Input.print(inputs) + "\"";
        }
    }

    /** A function, and the power of two of the evals that it took in one handler. */
    private record Sight(Origin function, int effort) {}

    private static final class Lead {
        final SavedRun run;

        /** Whether its inputs have been watched already, which slows them. */
        final boolean seen;

        int followed;

        Lead(SavedRun run) {
            this(run, false);
        }

        Lead(SavedRun run, boolean seen) {
            this.run = run;
            this.seen = seen;
        }
    }

    private final Container container;
    private final DeviceProfile profile;

    private final SplittableRandom random;
    private final List<Lead> leads = new ArrayList<>();
    private final Set<Sight> sights = new HashSet<>();

    /** By mission. Each is given the same work, so that a slow opponent does not take all of the time. */
    private final long[] evals;

    private final Thrift thrift = new Thrift();
    private long spent;
    private long longInputs;
    private Cost peak = Cost.NONE;
    private long played;
    private volatile @Nullable Deck current;
    private volatile boolean cancelled;
    private @Nullable Crash crash;

    public Explorer(Project project, BuiltCart built, DeviceProfile profile, long seed, Consumer<Runnable> onCancel) {
        container = built.container();
        this.profile = profile;
        random = new SplittableRandom(seed);
        evals = new long[project.get(Cart.class, built.id()).missions().size() + 1];
        for (int mission = 0; mission < evals.length; mission++) {
            for (int reputation : List.of(0, 99)) {
                leads.add(new Lead(
                        new SavedRun(Launch.DEFAULT.withReputation(reputation).withMission(mission), List.of())));
            }
        }
        for (SavedRun run : SavedRun.of(project, built.id())) {
            leads.add(new Lead(run));
            leads.add(new Lead(new SavedRun(run.launch().withReputation(99), run.inputs())));
        }
        onCancel.accept(this::cancel);
    }

    /** Plays this many more inputs, unless the cart stops first. */
    public void play(long inputs) {
        play(inputs, Double.POSITIVE_INFINITY);
    }

    /**
     * The same, within about so many evals an input. A run that has taken more goes on with cheap inputs, as a player
     * does who looks around between moves, until the average is met.
     */
    public void play(long inputs, double evalsEach) {
        long end = played + inputs;
        while (played < end && crash == null && !cancelled) {
            follow(choose(), end, evalsEach);
        }
    }

    /** How many of the inputs were long work, such as an opponent's turn. */
    public long longInputs() {
        return longInputs;
    }

    public long played() {
        return played;
    }

    /** The most of each figure that any input needed. */
    public Cost peak() {
        return peak;
    }

    public Set<Origin> entered() {
        return sights.stream().map(Sight::function).collect(Collectors.toSet());
    }

    public Optional<Crash> crash() {
        return Optional.ofNullable(crash);
    }

    private void cancel() {
        cancelled = true;
        Optional.ofNullable(current).ifPresent(Deck::cancel);
    }

    /** Of the mission that has had least work, one of the leads that have been followed least. */
    private Lead choose() {
        int mission = IntStream.range(0, evals.length)
                .boxed()
                .min(Comparator.comparingLong(number -> evals[number]))
                .orElseThrow();
        List<Lead> own = leads.stream()
                .filter(lead -> lead.run.launch().mission() == mission)
                .toList();
        Lead chosen = Stream.generate(() -> own.get(random.nextInt(own.size())))
                .limit(3)
                .min(Comparator.comparingInt(lead -> lead.followed))
                .orElseThrow();
        chosen.followed++;
        return chosen;
    }

    private void follow(Lead lead, long end, double evalsEach) {
        Launch launch = lead.run.launch();
        List<Input> known = lead.run.inputs();
        int kept = Math.min(LONGEST_RUN, random.nextBoolean() ? known.size() : random.nextInt(known.size() + 1));
        List<Input> inputs = new ArrayList<>(known.subList(0, kept));
        while (inputs.size() < kept + NEW_INPUTS_A_RUN) {
            inputs.addAll(phrase());
        }
        Deck deck = new Deck(container, profile, launch, Engine.METERED, DeckListener.NONE);
        current = deck;
        int done = 0;
        try {
            watch(deck, launch, deck::boot);
            int most = inputs.size() + MOST_THRIFTY_INPUTS_A_RUN;
            while (played < end
                    && !cancelled
                    && (done < inputs.size() || (done < most && spent > evalsEach * played))) {
                Input before = done == 0 ? Input.Event.SWAP : inputs.get(done - 1);
                if (done == inputs.size()) {
                    inputs.add(thrift.draw(before, INPUTS, random));
                }
                Input input = inputs.get(done++);
                played++;
                if (done <= kept && lead.seen) {
                    deck.play(input);
                    account(deck, launch);
                } else if (watch(deck, launch, () -> deck.play(input)) && done > kept && done <= LONGEST_RUN) {
                    leads.add(new Lead(new SavedRun(launch, List.copyOf(inputs.subList(0, done))), true));
                }
                thrift.learn(before, input, deck.lastCost().evals());
                longInputs += input != Input.Event.SWAP && deck.lastCost().evals() >= LONG_WORK ? 1 : 0;
            }
        } catch (CartFault fault) {
            crash = new Crash(launch, List.copyOf(inputs.subList(0, done)), fault);
        }
    }

    /** One input, or a few from another run, since a move often takes several keys in the right order. */
    private List<Input> phrase() {
        List<Input> other = leads.get(random.nextInt(leads.size())).run.inputs();
        if (other.isEmpty() || random.nextInt(4) > 0) {
            return List.of(random.nextInt(200) == 0 ? Input.Event.SWAP : INPUTS.get(random.nextInt(INPUTS.size())));
        }
        int from = random.nextInt(other.size());
        return other.subList(from, Math.min(other.size(), from + 1 + random.nextInt(LONGEST_PHRASE)));
    }

    /** Whether the action did something new. */
    private boolean watch(Deck deck, Launch launch, Runnable action) {
        int seen = sights.size();
        deck.profile(
                action,
                (function, share) -> sights.add(new Sight(
                        function, Long.numberOfLeadingZeros(share.work().evals()))));
        return account(deck, launch) || sights.size() > seen;
    }

    /** Whether the last handler was the fullest yet. */
    private boolean account(Deck deck, Launch launch) {
        Cost cost = deck.lastCost();
        boolean fuller = cost.objects() > peak.objects() || cost.stack() > peak.stack();
        peak = peak.max(cost);
        evals[launch.mission()] += cost.evals() + 1;
        // Long work loops in code that is loaded, and so takes about half the time an eval.
        spent += cost.evals() < LONG_WORK ? cost.evals() : cost.evals() / 2;
        return fuller;
    }
}
