package deckline.benchmarks.deck;

import com.google.auto.service.AutoService;
import deckline.benchmarks.Benchmark;
import deckline.benchmarks.Report;
import deckline.benchmarks.Timings;
import deckline.benchmarks.deck.Host.Reading;
import deckline.content.asset.Project;
import deckline.content.asset.ProjectSettings;
import deckline.content.cart.Cart;
import deckline.content.json.Records;
import deckline.content.project.Starter;
import deckline.engine.deck.Cost;
import deckline.engine.deck.DeckTime;
import deckline.engine.deck.Launch;
import deckline.engine.lisp.eval.Work;
import deckline.engine.profile.DeviceProfile;
import deckline.engine.profile.DeviceProfile.Timing;
import deckline.engine.profile.Weights;
import deckline.exporters.cart.BuiltCart;
import deckline.exporters.cart.CartBuilder;
import deckline.exporters.firmware.HardwareCheck;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/**
 * Times the exported starter carts, input by input, on the deck's own interpreter, and sets the studio's estimates
 * beside the measurements. DECKLINE_HOST names the peer, which {@link Host} describes. For a quick look, DECKLINE_EVERY=N
 * plays only every Nth session.
 */
@AutoService(Benchmark.class)
public final class DeckTimeBenchmark implements Benchmark {
    private static final int RUNS = 2;
    private static final int PHASES = 4;
    private static final double TOLERANCE = 0.3;

    /** Below this the peer times its own clock, and not the cart. */
    private static final double LEAST_MS = 0.05;

    /** The missions, of any cart, to which the standard weights were fitted. 0 is the mission board. */
    private static final Set<Integer> FITTED = Set.of(0, 4, 6, 8, 9, 11, 12);

    private static final double LOOP_EVALS = 30e6;
    private static final String THINKER = "takezo";
    private static final String HARDEST = "sekigahara";

    /** One input's estimate, with the peer's reading if there is a peer. */
    private record Pair(Sample ours, Optional<Reading> theirs) {
        Reading reading() {
            return theirs.orElseThrow();
        }
    }

    private final Optional<Host> host = Report.peer("DECKLINE_HOST").map(Host::new);

    private final int every =
            Report.peer("DECKLINE_EVERY").map(Integer::parseInt).orElse(1);

    @Override
    public String name() {
        return "deck-time";
    }

    @Override
    public boolean slow() {
        return true;
    }

    @Override
    public void run(Report report) throws IOException, InterruptedException {
        Project starter = Starter.project();
        Project project = starter.with(
                ProjectSettings.REF, Records.with(starter.settings(), "/device/calls/declarationsEvaluate", true));
        List<Pair> all = new ArrayList<>();
        for (String id : project.all(Cart.class).keySet()) {
            Cart cart = project.get(Cart.class, id);
            List<Pair> pairs = play(project, id, RUNS);
            times(report, cart.name(), id.equals(THINKER), pairs);
            List<Pair> silent = play(project.with(id, Records.with(cart, "/machine", null)), id, 0);
            report.estimated(
                    cart.name() + ": objects at the fullest, without sound",
                    "",
                    silent.stream()
                            .mapToInt(pair -> pair.ours.cost().objects())
                            .max()
                            .orElseThrow(),
                    silent.stream()
                            .flatMap(pair -> pair.theirs.stream())
                            .mapToDouble(Reading::objects)
                            .max(),
                    6500);
            all.addAll(pairs);
        }
        if (host.isPresent()) {
            accuracy(report, all, weigh(report, host.get(), project.profile()));
            agreement(report, all, "cells", (ours, theirs) -> ours.cells().equals(theirs.cells()));
            agreement(report, all, "evals", (ours, theirs) -> ours.cost().evals() == theirs.evals());
            agreement(report, all, "stack", (ours, theirs) -> ours.cost().stack() == theirs.stack());
        }
    }

    private List<Pair> play(Project project, String cartId, int runs) throws IOException, InterruptedException {
        BuiltCart cart = new CartBuilder().build(project, cartId);
        List<Pair> pairs = new ArrayList<>();
        List<Session> sessions = Session.of(project, cartId);
        for (int index = 0; index < sessions.size(); index += every) {
            Session session = sessions.get(index);
            Optional<List<Reading>> readings = host.isEmpty()
                    ? Optional.empty()
                    : Optional.of(host.get().play(cart.bytes(), session.launch(), session.inputs(), runs, PHASES));
            for (Sample sample : Sample.play(cart, project.profile(), session)) {
                pairs.add(new Pair(sample, readings.map(lines -> lines.get(sample.index()))));
            }
        }
        return pairs;
    }

    private static void times(Report report, String name, boolean thinks, List<Pair> pairs) {
        Predicate<Sample> turn = sample -> thinks && sample.animated();
        Predicate<Sample> other = turn.or(Sample::isBoot).negate();
        Predicate<Sample> key = other.and(sample -> !sample.newScreen());
        time(report, name + ": boot", pairs, Sample::isBoot, 100, 500);
        time(report, name + ": a key that stays on its screen, 90th percentile", pairs, key, 90, 10);
        time(report, name + ": a key that stays on its screen, 95th percentile", pairs, key, 95, 10);
        time(report, name + ": the slowest screen", pairs, other, 100, 150);
        if (thinks) {
            Predicate<Sample> hardest =
                    turn.and(sample -> sample.session().mission().equals(HARDEST));
            time(report, name + ": an opponent's turn in Sekigahara", pairs, hardest, 100, 3000);
            time(report, name + ": the slowest turn or analysis of any mission", pairs, turn, 100, 3000);
        }
    }

    private static void time(
            Report report, String what, List<Pair> pairs, Predicate<Sample> which, int percent, double target) {
        List<Pair> chosen = pairs.stream().filter(pair -> which.test(pair.ours)).toList();
        if (chosen.isEmpty()) {
            return;
        }
        double[] estimates =
                chosen.stream().mapToDouble(pair -> pair.ours.cost().millis()).toArray();
        double[] measured = chosen.stream()
                .flatMap(pair -> pair.theirs.stream())
                .mapToDouble(Reading::ms)
                .toArray();
        report.estimated(
                what,
                "ms",
                Timings.percentile(percent, estimates),
                measured.length == 0
                        ? OptionalDouble.empty()
                        : OptionalDouble.of(Timings.percentile(percent, measured)),
                target);
    }

    /** The weights that a user would get by running the hardware check on the peer. */
    private static Timing weigh(Report report, Host host, DeviceProfile profile)
            throws IOException, InterruptedException {
        byte[] cart = HardwareCheck.build(profile);
        double loopNs =
                host.play(cart, Launch.DEFAULT, List.of(), RUNS, 0).get(0).loopNs();
        String screen = host.screen(cart);
        // The cart times the counting loop once, and the peer takes the best of several tries.
        double scale = numberAfter("Done, in ", screen) * 1e9 / LOOP_EVALS / loopNs;
        Timing timing = profile.timing();
        for (Work.Kind kind : Work.Kind.values()) {
            String name = Records.fields(Weights.class).get(kind.ordinal()).key();
            double weight = scale * numberAfter(" " + name + " = ", screen);
            report.beside(
                    "The profile's weight and the hardware check's: " + name,
                    timing.weights().of(kind),
                    weight);
            timing = Records.with(timing, "/weights/" + name, weight);
        }
        return timing;
    }

    private static double numberAfter(String label, String screen) {
        String rest = screen.substring(screen.indexOf(label) + label.length());
        return Double.parseDouble(rest.substring(0, rest.indexOf(' ')));
    }

    private static void accuracy(Report report, List<Pair> all, Timing measured) {
        List<Pair> timed = all.stream()
                .filter(pair -> !FITTED.contains(pair.ours.session().launch().mission()))
                .filter(pair -> pair.reading().meanMs() >= LEAST_MS)
                .toList();
        report.note("Inputs played", "", all.size());
        report.note("Inputs that are judged: at least 0.05 ms, in missions that were not fitted", "", timed.size());
        if (timed.isEmpty()) {
            return;
        }
        report.atLeast("Estimates within 30%", "%", within(timed, Cost::millis, Reading::meanMs), 90);
        report.note(
                "Estimates within 30% by the weights that the hardware check has just read",
                "%", within(timed, cost -> new DeckTime(cost.time().work(), measured).millis(), Reading::meanMs));
        report.note(
                "Estimates within 30% of one play, wherever its collections fell",
                "%", within(timed, Cost::millis, Reading::ms));
        double[] ratios = timed.stream()
                .mapToDouble(pair -> pair.ours.cost().millis() / pair.reading().meanMs())
                .toArray();
        for (int percent : List.of(5, 50, 95)) {
            report.note(
                    "Estimate over measurement, " + percent + "th percentile",
                    "x",
                    Timings.percentile(percent, ratios));
        }
    }

    private static double within(List<Pair> pairs, ToDoubleFunction<Cost> estimate, ToDoubleFunction<Reading> measure) {
        Stream<Pair> close = pairs.stream()
                .filter(pair ->
                        Math.abs(estimate.applyAsDouble(pair.ours.cost()) / measure.applyAsDouble(pair.reading()) - 1)
                                <= TOLERANCE);
        return 100.0 * close.count() / pairs.size();
    }

    private static void agreement(Report report, List<Pair> all, String what, BiPredicate<Sample, Reading> same) {
        List<Pair> differing = all.stream()
                .filter(pair -> !same.test(pair.ours, pair.reading()))
                .toList();
        report.atMost("Inputs that differ from the peer in " + what, "", differing.size(), 0);
        differing.stream()
                .limit(3)
                .forEach(pair -> System.err.println(pair.ours + ": " + pair.ours.cost() + ", but " + pair.reading()));
    }
}
