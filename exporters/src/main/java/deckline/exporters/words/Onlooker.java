package deckline.exporters.words;

import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.engine.container.Container;
import deckline.engine.deck.CartFault;
import deckline.engine.deck.Deck;
import deckline.engine.deck.DeckListener;
import deckline.engine.deck.Engine;
import deckline.engine.deck.Input;
import deckline.engine.deck.Launch;
import deckline.engine.display.CodePage;
import deckline.engine.search.Interrupts;
import deckline.engine.symbols.SymbolTable;
import deckline.exporters.budget.CampaignTour;
import deckline.exporters.budget.Explorer;
import deckline.exporters.budget.SavedRun;
import deckline.exporters.budget.Tour;
import deckline.exporters.campaign.StartingPoints;
import deckline.exporters.cart.CartBuilder;
import deckline.linker.LinkedCode;
import deckline.linker.Target;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Plays a cart on the fast Lisp, and reads all that it shows. One thread uses it at a time. */
public final class Onlooker {
    private static final int WANDERS = 24;
    private static final int KEYS_A_WANDER = 150;

    /** Is told what the deck shows after booting, and then after each key. */
    @FunctionalInterface
    public interface Reader {
        /** @param lines the screen's rows, the OLED's, and each text that has just been drawn in large lettering */
        void read(int keys, List<String> lines);
    }

    private final CartBuilder builder;
    private final Project project;
    private final String cartId;
    private final Container container;
    private final SymbolTable symbols;
    private final Engine engine;
    private final List<String> lettered = new ArrayList<>();
    private final List<CartFault> faults = new ArrayList<>();

    public Onlooker(CartBuilder builder, Project project, String cartId) {
        this.builder = builder;
        this.project = project;
        this.cartId = cartId;
        Cart cart = project.get(Cart.class, cartId);
        LinkedCode code = builder.code(cart.rules(project), project.profile(), Target.UNPAGED);
        container = builder.build(project, cartId, cart, code).container();
        symbols = code.symbols();
        engine = code.fastEngine(builder.compiled());
    }

    /** Runs that between them show most of a cart: its game's tour, its story, some random keys, and its replays. Each is made when asked for. */
    public List<Supplier<SavedRun>> runs() {
        Cart cart = project.get(Cart.class, cartId);
        List<Supplier<SavedRun>> runs = new ArrayList<>();
        runs.add(() -> new SavedRun(Launch.DEFAULT, List.of()));
        List<Tour.Visit> visits = Tour.of(cart.rules(project))
                .map(tour -> tour.visits(builder, project, cart, false))
                .orElse(List.of());
        CampaignTour.around(visits, true, builder, project, cart).forEach(visit -> runs.add(() -> keysOf(visit)));
        StartingPoints.of(builder, project, cart)
                .ifPresent(points -> points.atEachPage(Launch.DEFAULT)
                        .forEach(launch -> runs.add(() -> new SavedRun(launch, List.of()))));
        IntStream.rangeClosed(1, cart.missions().size())
                .forEach(mission -> runs.add(() -> new SavedRun(Launch.DEFAULT.withMission(mission), List.of())));
        IntStream.range(0, WANDERS)
                .forEach(number -> runs.add(() -> wander(number, cart.missions().size())));
        SavedRun.of(project, cartId).stream()
                .sorted(Comparator.comparingInt(run -> run.inputs().size()))
                .forEach(run -> runs.add(() -> run));
        return runs;
    }

    private SavedRun keysOf(Tour.Visit visit) {
        List<Input> inputs = new ArrayList<>();
        Deck deck = deck(visit.launch());
        untilFault(() -> {
            deck.boot();
            visit.take(deck, symbols, (effort, input) -> {
                inputs.add(input);
                deck.play(input);
            });
        });
        return new SavedRun(visit.launch(), inputs);
    }

    /** Some start at the cart's own board, and some have every tool unlocked. */
    private static SavedRun wander(int number, int missions) {
        SplittableRandom random = new SplittableRandom(number);
        Launch launch = Launch.DEFAULT
                .withMission(number % 3 == 0 ? 0 : Math.min(missions, 1 + number / 3))
                .withReputation(number % 2 * 255);
        return new SavedRun(
                launch,
                Stream.generate(() -> Explorer.INPUTS.get(random.nextInt(Explorer.INPUTS.size())))
                        .limit(KEYS_A_WANDER)
                        .toList());
    }

    public void watch(SavedRun run, Reader reader) {
        Deck deck = deck(run.launch());
        untilFault(() -> {
            for (int keys = 0; keys <= run.inputs().size(); keys++) {
                Interrupts.checkpoint();
                Input input = keys == 0 ? null : run.inputs().get(keys - 1);
                lettered.clear();
                // A swap loads the cart afresh.
                if (keys == 0 || (keys > 1 && run.inputs().get(keys - 2) == Input.Event.SWAP)) {
                    readLettering(deck);
                }
                if (input == null) {
                    deck.boot();
                } else {
                    deck.play(input);
                }
                reader.read(
                        keys,
                        Stream.of(
                                        deck.frame().text(),
                                        deck.voice().settled().rows().stream()
                                                .map(CodePage::decode)
                                                .toList(),
                                        lettered)
                                .flatMap(List::stream)
                                .toList());
            }
        });
    }

    /** Large letters are not in the cells, so they are noted in place of being drawn. */
    private void readLettering(Deck deck) {
        String name = symbols.globals().get("draw-letters");
        if (name != null) {
            deck.lisp().define(name, args -> {
                lettered.add(CodePage.decode(args.text(4)));
                return args.get(0);
            });
        }
    }

    private Deck deck(Launch launch) {
        return new Deck(container, project.profile(), launch, engine, DeckListener.NONE);
    }

    private void untilFault(Runnable play) {
        try {
            play.run();
        } catch (CartFault fault) {
            faults.add(fault);
        }
    }

    /** What has ended a run early. */
    public List<CartFault> faults() {
        return List.copyOf(faults);
    }
}
