package deckline.benchmarks.solver;

import static deckline.benchmarks.Timings.cpuSeconds;

import com.google.auto.service.AutoService;
import deckline.benchmarks.Benchmark;
import deckline.benchmarks.Report;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.cart.Tuning;
import deckline.content.project.Starter;
import deckline.exporters.cart.CartBuilder;
import deckline.games.icebreaker.chain.Chain;
import deckline.games.icebreaker.chain.IceBreaker;
import deckline.games.icebreaker.solver.ChainGenerator;
import deckline.games.icebreaker.solver.ChainSolver;
import deckline.games.icebreaker.solver.Goal;
import deckline.games.icebreaker.solver.Question;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** The solver on one core, warm, over the starter's five-system chains and generated ones that nothing was tuned to. */
@AutoService(Benchmark.class)
public final class SolverBenchmark implements Benchmark {
    private static final int GENERATED = 4;

    @Override
    public String name() {
        return "solver";
    }

    @Override
    public void run(Report report) {
        Project project = Starter.project();
        Cart cart = project.get(Cart.class, IceBreaker.ID);
        Tuning tuning = Tuning.of(project, cart);
        ChainSolver solver = new ChainSolver(new CartBuilder());
        List<Chain> chains = hardChains(cart.missions(project, Chain.class), tuning, solver);
        chains.forEach(chain -> solver.report(chain, tuning, Optional.empty()));

        long states = 0;
        double start = cpuSeconds();
        for (Chain chain : chains) {
            for (Goal goal : Goal.values()) {
                states += solver.solve(chain, tuning, Question.cheapest(goal)).states();
            }
        }
        report.atLeast("Solver, one core", "M states/s", states / (cpuSeconds() - start) / 1e6, 1);
        for (Goal goal : Goal.values()) {
            report.atMost(
                    "Solver, cheapest " + (goal == Goal.WIN ? "win" : "perfect run") + ", slowest five-system chain",
                    "s",
                    slowest(chains, chain -> solver.solve(chain, tuning, Question.cheapest(goal))),
                    0.5);
        }
        report.note(
                "Answers panel (both goals, bots and difficulty), slowest five-system chain",
                "s",
                slowest(chains, chain -> solver.report(chain, tuning, Optional.empty())));
    }

    private static List<Chain> hardChains(List<Chain> starters, Tuning tuning, ChainSolver solver) {
        List<Chain> chains = new ArrayList<>(starters);
        for (int seed = 1; seed <= GENERATED; seed++) {
            new ChainGenerator(solver)
                    .generate(
                            new ChainGenerator.Order(starters.get(0), Chain.HIGHEST_THREAT, seed, Set.of(), false),
                            tuning)
                    .ifPresent(offer -> chains.add(offer.chain()));
        }
        chains.removeIf(chain -> chain.systems().size() < Chain.MOST_SYSTEMS);
        return chains;
    }

    private static double slowest(List<Chain> chains, Consumer<Chain> work) {
        double slowest = 0;
        for (Chain chain : chains) {
            double start = cpuSeconds();
            work.accept(chain);
            slowest = Math.max(slowest, cpuSeconds() - start);
        }
        return slowest;
    }
}
