package deckline.benchmarks.projects;

import static java.util.Objects.requireNonNull;

import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.cart.Tuning;
import deckline.content.project.Starter;
import deckline.content.replay.Replay;
import deckline.engine.deck.Input;
import deckline.engine.deck.Launch;
import deckline.engine.search.Cores;
import deckline.exporters.cart.CartBuilder;
import deckline.exporters.replay.Replayer;
import deckline.games.icebreaker.chain.Chain;
import deckline.games.icebreaker.chain.IceBreaker;
import deckline.games.icebreaker.solver.ChainGenerator;
import deckline.games.icebreaker.solver.ChainSolver;
import deckline.games.takezo.balance.Balancer;
import deckline.games.takezo.balance.Order;
import deckline.games.takezo.balance.ScenarioGenerator;
import deckline.games.takezo.match.Bot;
import deckline.games.takezo.match.Matches;
import deckline.games.takezo.match.Playout;
import deckline.games.takezo.match.Setup;
import deckline.games.takezo.scenario.Scenario;
import deckline.games.takezo.scenario.Takezo;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/**
 * The starter's carts with other missions: in the games that have a generator, each is replaced by one of its threat or
 * class, and has a replay of a whole game. Nothing in the studio was tuned to these.
 */
public final class GeneratedProject {
    private static final int FIRST_SEED = 2027;
    private static final int SEEDS_TRIED = 20;
    private static final double WIN_RATE = 0.5;

    private final CartBuilder builder = new CartBuilder();
    private final Matches matches = new Matches(builder);
    private Project project = Starter.project();
    private int seed = FIRST_SEED;

    private GeneratedProject() {}

    /** Each mission keeps its id, so that the same commands run on both projects. */
    public static Project make() {
        GeneratedProject maker = new GeneratedProject();
        maker.project.all(Replay.class).forEach(maker::replace);
        return maker.project;
    }

    private void replace(String id, Replay old) {
        Cart cart = project.get(Cart.class, old.cart());
        String mission = requireNonNull(old.mission());
        if (!List.of(IceBreaker.ID, Takezo.ID).contains(cart.game())) {
            return;
        }
        Launch launch = old.launch(0);
        List<Input> keys = cart.game().equals(IceBreaker.ID) ? chain(cart, mission) : scenario(cart, mission, launch);
        Replay run = Replay.of(old.name(), old.cart(), mission, launch.withReputation(99), keys);
        project = project.with(id, new Replayer(builder, project).run(run).accepted());
    }

    private List<Input> chain(Cart cart, String id) {
        Chain base = project.get(Chain.class, id);
        ChainGenerator generator = new ChainGenerator(new ChainSolver(builder));
        ChainGenerator.Offer offer = firstOffer(next -> generator.generate(
                new ChainGenerator.Order(base, base.threat(), next, Set.of(), false), Tuning.of(project, cart)));
        project = project.with(id, offer.chain());
        return offer.win().keys();
    }

    private List<Input> scenario(Cart cart, String id, Launch launch) {
        Scenario base = project.get(Scenario.class, id);
        ScenarioGenerator generator = new ScenarioGenerator(new Balancer(matches, new Cores(2)));
        Scenario made = firstOffer(next -> generator.generate(
                        new Order(Tuning.of(project, cart), base, base.contractClass(), WIN_RATE, next, Set.of())))
                .scenario();
        project = project.with(id, made);
        return matches.with(
                Setup.of(Tuning.of(project, cart), made),
                launch.seed(),
                match ->
                        Playout.of(match, Bot.balanced(3), Bot.opponentOf(made)).keys());
    }

    private <T> T firstOffer(IntFunction<Optional<T>> generate) {
        return Stream.generate(() -> generate.apply(seed++))
                .limit(SEEDS_TRIED)
                .flatMap(Optional::stream)
                .findFirst()
                .orElseThrow();
    }
}
