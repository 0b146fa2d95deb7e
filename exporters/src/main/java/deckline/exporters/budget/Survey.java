package deckline.exporters.budget;

import static java.util.Objects.requireNonNull;

import deckline.content.asset.AssetRef;
import deckline.content.asset.Problem;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.cart.Game;
import deckline.content.json.Records;
import deckline.engine.container.Container;
import deckline.engine.deck.CartFault;
import deckline.engine.deck.Cost;
import deckline.engine.deck.Deck;
import deckline.engine.deck.DeckListener;
import deckline.engine.deck.Engine;
import deckline.engine.deck.Input;
import deckline.engine.deck.Launch;
import deckline.engine.lisp.Lisp;
import deckline.engine.lisp.eval.Arena;
import deckline.engine.lisp.eval.WorkingRoom;
import deckline.engine.profile.DeviceProfile;
import deckline.exporters.cart.BuiltCart;
import deckline.exporters.cart.CartBuilder;
import deckline.linker.Target;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Runs one built cart on the metered deck, to find its budget. */
public final class Survey {
    /** Enough to unlock every mission and tool. */
    private static final Launch VETERAN = Launch.DEFAULT.withReputation(99);

    /** The global of lib/room.lsp that is true while a {@link Need} is being met. */
    private static final String SPARING = "*sparing*";

    /** The global of lib/long-work.lsp that holds the objects borrowed from the pager. */
    private static final String BORROWED = "%lent";

    private static final int EXPLORED_INPUTS = 3000;

    /** How many times the deck's room a cart that ran out is given, to learn how much it lacks. */
    private static final int ROOMIER = 16;

    private final CartBuilder builder;
    private final Project project;
    private final BuiltCart built;
    private final Cart cart;
    private final Game game;
    private final Optional<Tour> tour;
    private final Container container;
    private final Consumer<Runnable> onCancel;

    /** {@code onCancel} is handed a way to stop each deck that starts. */
    public Survey(CartBuilder builder, Project project, BuiltCart built, Consumer<Runnable> onCancel) {
        this.builder = builder;
        this.project = project;
        this.built = built;
        this.onCancel = onCancel;
        cart = project.get(Cart.class, built.id());
        game = cart.rules(project);
        tour = Tour.of(game);
        container = built.container();
    }

    public static Budget of(CartBuilder builder, Project project, BuiltCart built, boolean whole) {
        return new Survey(builder, project, built, stopper -> {}).run(whole);
    }

    /** All that the budget depends on. */
    List<?> inputs() {
        return List.of(ByteBuffer.wrap(built.bytes()), cart, game, project.profile(), runs(project, built.id()));
    }

    /** The saved runs that a cart is measured by, which are none if its game has a tour. */
    static List<SavedRun> runs(Project project, String cartId) {
        return Tour.of(project.get(Cart.class, cartId).rules(project)).isPresent()
                ? List.of()
                : SavedRun.of(project, cartId);
    }

    public Budget run(boolean whole) {
        Peaks peaks = round(project.profile(), whole);
        if (peaks.ranOut) {
            Peaks roomy = round(roomier(project.profile()), whole);
            // A deck with more room collects less often, so its times would flatter the cart.
            roomy.times.clear();
            Budget lacking = reckon(roomy, whole);
            if (roomy.fault == null && !lacking.fits()) {
                return lacking;
            }
        }
        return reckon(peaks, whole);
    }

    /** All of the visits, side by side on one kind of deck. Those after a fault would mostly repeat it, and are left out. */
    private Peaks round(DeviceProfile profile, boolean whole) {
        List<Consumer<Walk>> routes = new ArrayList<>(List.of(Walk::loadEachMission));
        List<Tour.Visit> visits =
                tour.map(known -> known.visits(builder, project, cart, whole)).orElseGet(this::replays);
        CampaignTour.around(visits, tour.isPresent(), builder, project, cart)
                .forEach(visit -> routes.add(walk -> walk.visit(visit)));
        if (whole) {
            routes.add(Walk::explore);
        }
        Peaks all = new Peaks();
        for (Peaks each : routes.parallelStream()
                .map(route -> new Walk(profile).take(route))
                .toList()) {
            if (all.fault == null) {
                all.add(each);
            }
        }
        return all;
    }

    private List<Tour.Visit> replays() {
        return SavedRun.of(project, built.id()).stream()
                .map(run -> new Tour.Visit(
                        run.launch(), tourist -> run.inputs().forEach(input -> tourist.play(Effort.ANY, input))))
                .toList();
    }

    private Budget reckon(Peaks peaks, boolean whole) {
        return new Reckoning(project, built, builder.needs(project, built), peaks, doubt(), unpackingMillis())
                .budget(whole, Optional.ofNullable(peaks.fault));
    }

    /** How long the deck takes over the cart's data as it starts, or 0 if the cart stops before that is known. */
    private double unpackingMillis() {
        List<Cost> handlers = new ArrayList<>();
        Deck deck = new Deck(container, project.profile(), VETERAN, Engine.METERED, new DeckListener() {
            @Override
            public void handled(String handler, Cost cost) {
                handlers.add(cost);
            }
        });
        onCancel.accept(deck::cancel);
        try {
            deck.preload(built.symbols().code());
            deck.boot();
            return handlers.get(1).millis();
        } catch (CartFault stopped) {
            return 0;
        }
    }

    private static DeviceProfile roomier(DeviceProfile profile) {
        DeviceProfile.Memory memory = profile.memory();
        DeviceProfile result = Records.with(profile, "/memory/arenaObjects", ROOMIER * memory.arenaObjects());
        result = Records.with(result, "/memory/stackSlots", 2 * memory.stackSlots());
        return Records.with(result, "/memory/blobBytes", ROOMIER * memory.blobBytes());
    }

    /** Why the working room that is measured may not be the most that the game takes. */
    private Optional<String> doubt() {
        if (!built.symbols().footprint().isBound()) {
            return Optional.of(built.symbols().footprint().defeatedBy());
        } else if (tour.isEmpty()) {
            return Optional.of("the studio knows this game only by its replays");
        }
        return game.folder().changes().keySet().stream()
                .filter(file -> file.endsWith(".lsp") && !file.endsWith(".test.lsp"))
                .findFirst()
                .map(file -> "the project has its own " + file);
    }

    /** One route on a fresh deck. */
    private final class Walk implements DeckListener {
        private final DeviceProfile profile;
        private final Peaks peaks = new Peaks();
        private final boolean tracing = doubt().isPresent();
        private @Nullable Deck deck;
        private @Nullable WorkingRoom working;
        private int mission;

        Walk(DeviceProfile profile) {
            this.profile = profile;
        }

        Peaks take(Consumer<Walk> route) {
            try {
                route.accept(this);
            } catch (CartFault stopped) {
                stop(stopped, "");
            }
            return peaks;
        }

        private void loadEachMission() {
            Deck started = start(VETERAN);
            for (mission = 1; mission <= cart.missions().size(); mission++) {
                measure(
                        started,
                        Effort.SCREEN,
                        "starting",
                        () -> started.accept(new Launch.Contract(mission, null, null)));
            }
        }

        private void visit(Tour.Visit visit) {
            Deck started = start(visit.launch());
            visit.take(
                    started,
                    built.symbols(),
                    (effort, input) -> measure(
                            started,
                            input == Input.Event.SWAP ? Effort.LOAD : effort,
                            input.word(),
                            () -> started.play(input)));
        }

        private void explore() {
            Explorer explorer = new Explorer(project, built, profile, 1, onCancel);
            explorer.play(EXPLORED_INPUTS);
            peaks.note(explorer.peak(), "playing at random");
            peaks.entered.addAll(explorer.entered());
            explorer.crash().ifPresent(crash -> {
                mission = crash.launch().mission();
                stop(crash.fault(), ", " + crash);
            });
        }

        private Deck start(Launch launch) {
            mission = launch.mission() <= cart.missions().size() ? launch.mission() : 0;
            Deck started = new Deck(container, profile, launch, Engine.METERED, this);
            deck = started;
            onCancel.accept(started::cancel);
            measure(started, Effort.LOAD, "loading", started::boot);
            return started;
        }

        private void measure(Deck running, Effort effort, String what, Runnable action) {
            if (tracing) {
                running.profile(action, (origin, share) -> peaks.entered.add(origin));
            } else {
                action.run();
            }
            String where = what + " " + place();
            peaks.note(running.lastCost(), where);
            peaks.time(effort, running.lastCost(), where);
            if (effort == Effort.ANY) {
                peaks.time(Effort.KEY, running.lastCost(), where);
            }
        }

        @Override
        public void handled(String handler, Cost cost) {
            Lisp lisp = requireNonNull(deck).lisp();
            if (handler.equals("load")) {
                peaks.loaded = Math.max(peaks.loaded, lisp.meters().objects());
                working = lisp.watchWorkingRoom(
                        variables(),
                        Optional.ofNullable(built.symbols().globals().get(SPARING)),
                        Optional.ofNullable(built.symbols().globals().get(BORROWED)));
            } else {
                WorkingRoom room = requireNonNull(working);
                peaks.calls = peaks.calls.or(room.slots(), handler + " " + place());
                peaks.working = Math.max(peaks.working, room.peak());
                peaks.unborrowed = Math.max(peaks.unborrowed, room.peakUnborrowed());
                peaks.workingBeneathNeed = Math.max(peaks.workingBeneathNeed, room.peakBeneathExempt());
            }
        }

        private void stop(CartFault stopped, String how) {
            String description = stopped.describe(built.symbols());
            String message = String.valueOf(stopped.error().getMessage());
            peaks.ranOut = message.contains(Arena.OUT_OF_MEMORY) || message.contains(Arena.STACK_OVERFLOW);
            peaks.fault = Problem.error(
                    AssetRef.of(Cart.class, built.id()),
                    mission == 0 ? "" : "/missions/" + (mission - 1),
                    "the cart would stop on the deck, " + place() + how + ": " + description);
        }

        private String place() {
            return mission == 0
                    ? "from the mission board"
                    : "in " + cart.missions().get(mission - 1);
        }
    }

    /** The globals in which the game may keep things: not its packed data, and not the linker's own. */
    private List<String> variables() {
        List<String> data = builder.code(game, project.profile(), Target.CART).needs();
        return built.symbols().globals().entrySet().stream()
                .filter(global -> !global.getKey().startsWith("%") && !data.contains(global.getKey()))
                .map(Map.Entry::getValue)
                .toList();
    }
}
