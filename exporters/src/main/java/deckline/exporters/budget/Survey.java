package deckline.exporters.budget;

import deckline.content.asset.AssetRef;
import deckline.content.asset.Problem;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.engine.container.Container;
import deckline.engine.deck.CartFault;
import deckline.engine.deck.Deck;
import deckline.engine.deck.DeckListener;
import deckline.engine.deck.Engine;
import deckline.engine.deck.Launch;
import deckline.engine.symbols.SymbolTable;
import deckline.exporters.cart.BuiltCart;
import deckline.exporters.cart.CartBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;
import java.util.function.Consumer;

/** Runs one built cart on the metered deck, to find its budget. */
public final class Survey {
    /** Enough to unlock every mission and tool. */
    private static final Launch VETERAN = Launch.DEFAULT.withReputation(99);

    private final CartBuilder builder;
    private final Project project;
    private final BuiltCart built;
    private final Cart cart;
    private final Container container;
    private final Consumer<Runnable> onCancel;
    private final Peaks peaks = new Peaks();
    private final List<Problem> faults = new ArrayList<>();
    private int mission;

    /** {@code onCancel} is handed a way to stop each deck that starts. */
    public Survey(CartBuilder builder, Project project, BuiltCart built, Consumer<Runnable> onCancel) {
        this.builder = builder;
        this.project = project;
        this.built = built;
        this.onCancel = onCancel;
        cart = project.get(Cart.class, built.id());
        container = built.container();
    }

    public static Budget of(CartBuilder builder, Project project, BuiltCart built, boolean whole) {
        return new Survey(builder, project, built, stopper -> {}).run(whole);
    }

    /** Stops at the first fault, since the rest would mostly repeat it. */
    public Budget run(boolean whole) {
        try {
            loadEachMission();
            for (Tour tour : ServiceLoader.load(Tour.class)) {
                if (tour.serves(cart.rules(project))) {
                    tour.visits(builder, project, cart, whole).forEach(this::visit);
                }
            }
        } catch (CartFault fault) {
            String pointer = mission == 0 ? "" : "/missions/" + (mission - 1);
            faults.add(Problem.error(
                    AssetRef.of(Cart.class, built.id()),
                    pointer,
                    "the cart would stop on the deck, " + place() + ": " + fault.describe(symbols())));
        }
        return new Reckoning(project, built, peaks).budget(whole, faults);
    }

    private void loadEachMission() {
        Deck deck = start(VETERAN);
        for (mission = 1; mission <= cart.missions().size(); mission++) {
            deck.accept(new Launch.Contract(mission, null, null));
            peaks.note(Effort.SCREEN, deck.lastCost(), mission, "starting " + missionName());
        }
    }

    private void visit(Tour.Visit visit) {
        Deck deck = start(visit.launch());
        visit.route()
                .accept(new Tourist(
                        deck,
                        symbols(),
                        (effort, key) -> peaks.note(effort, deck.lastCost(), mission, key + " " + place())));
    }

    private Deck start(Launch launch) {
        mission = launch.mission() <= cart.missions().size() ? launch.mission() : 0;
        Deck deck = new Deck(container, project.profile(), launch, Engine.METERED, DeckListener.NONE);
        onCancel.accept(deck::cancel);
        deck.boot();
        peaks.note(Effort.LOAD, deck.lastCost(), mission, "loading " + place());
        return deck;
    }

    private String place() {
        return mission == 0 ? "from the mission board" : "in " + missionName();
    }

    private String missionName() {
        return cart.missions().get(mission - 1);
    }

    private SymbolTable symbols() {
        return built.symbols();
    }
}
