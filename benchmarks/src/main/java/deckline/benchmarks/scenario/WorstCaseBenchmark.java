package deckline.benchmarks.scenario;

import com.google.auto.service.AutoService;
import deckline.benchmarks.Benchmark;
import deckline.benchmarks.Report;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.cart.Tuning;
import deckline.content.json.Records;
import deckline.content.project.AssetText;
import deckline.content.project.Starter;
import deckline.engine.deck.Deck;
import deckline.engine.deck.DeckListener;
import deckline.engine.deck.Engine;
import deckline.engine.deck.Launch;
import deckline.engine.lisp.Lisp;
import deckline.engine.lisp.fast.CodeCache;
import deckline.engine.lisp.value.Values;
import deckline.engine.symbols.SymbolTable;
import deckline.exporters.budget.Budget;
import deckline.exporters.budget.Gauge;
import deckline.exporters.budget.Survey;
import deckline.exporters.cart.BuiltCart;
import deckline.exporters.cart.CartBuilder;
import deckline.games.takezo.match.Bot;
import deckline.games.takezo.match.Match;
import deckline.games.takezo.match.Playout;
import deckline.games.takezo.scenario.Scenario;
import deckline.games.takezo.scenario.ScenarioKind;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;

/**
 * A whole game of Takezo at its heaviest on the metered deck, with the starter cart's sound and voice: 11x11, 22 units,
 * eight control points and threat 5, stopping now and then to open every screen.
 */
@AutoService(Benchmark.class)
public final class WorstCaseBenchmark implements Benchmark {
    private static final String CART = "takezo";
    private static final String MISSION = "worst-case";

    private static final int LEAST_FREE = 2000;

    @Override
    public String name() {
        return "takezo-worst-case";
    }

    @Override
    public boolean slow() {
        return true;
    }

    @Override
    public void run(Report report) throws IOException {
        Scenario scenario = scenario();
        Cart cart = Records.with(Starter.project().get(Cart.class, CART), "/missions", List.of(MISSION));
        Project project = Starter.project().with(MISSION, scenario).with(CART, cart);
        CartBuilder builder = new CartBuilder();
        BuiltCart built = builder.build(project, CART);

        Budget budget = Survey.of(builder, project, built, true);
        if (!budget.fits()) {
            throw new IllegalStateException(budget.problems().toString());
        }
        within(report, budget.arena(), budget.arena().comfortable());
        within(report, budget.stack(), budget.stack().comfortable());
        budget.handlers()
                .forEach(handler -> report.atMost(
                        "Takezo's worst case: " + handler.name(), "ms", handler.deckMillis(), handler.mostMillis()));

        Match match = new Match(builder, cart.rules(project), Lisp.fast(new CodeCache()))
                .setUp(Tuning.of(project, cart), scenario, Launch.DEFAULT.seed());
        ThinkingWatch watch = new ThinkingWatch(project, built);
        watch.deck.boot();
        watch.deck.play(
                Playout.of(match, Bot.balanced(3), Bot.opponentOf(scenario)).keys());
        int free = project.profile().memory().cartObjects() - watch.mostObjects;
        report.atLeast("Takezo's worst case: free while the opponent thinks", "objects", free, LEAST_FREE);
    }

    private static void within(Report report, Gauge gauge, long most) {
        report.atMost("Takezo's worst case: " + gauge.name(), gauge.unit(), (double) gauge.used(), (double) most);
    }

    private static Scenario scenario() throws IOException {
        try (InputStream in = WorstCaseBenchmark.class.getResourceAsStream(MISSION + ".scenario.json")) {
            String text = new String(Objects.requireNonNull(in).readAllBytes(), StandardCharsets.UTF_8);
            return AssetText.read(new ScenarioKind(), text);
        }
    }

    /** Reads the arena's peak between the frames that the cart shows while its opponent thinks. */
    private static final class ThinkingWatch implements DeckListener {
        private final Deck deck;
        private final SymbolTable symbols;
        private boolean wasThinking;
        private int mostObjects;

        ThinkingWatch(Project project, BuiltCart built) {
            symbols = built.symbols();
            deck = new Deck(built.container(), project.profile(), Launch.DEFAULT.withMission(1), Engine.METERED, this);
        }

        @Override
        public void presented() {
            Lisp lisp = deck.lisp();
            // The first frame of a search comes after the drawing of the last move, which is not thinking.
            boolean thinking = Values.isNumber(lisp.global(symbols.global("*screen*")), symbols.constant("THINK"));
            if (wasThinking && thinking) {
                mostObjects = Math.max(mostObjects, lisp.meters().peakObjects());
            }
            wasThinking = thinking;
            lisp.resetMeters();
        }
    }
}
