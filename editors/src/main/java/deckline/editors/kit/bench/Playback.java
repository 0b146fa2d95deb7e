package deckline.editors.kit.bench;

import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.asset.ProjectSettings;
import deckline.content.asset.Validation;
import deckline.content.cart.Cart;
import deckline.content.cart.Game;
import deckline.content.game.GameFile;
import deckline.content.json.BadInputException;
import deckline.editors.kit.job.Background;
import deckline.editors.kit.job.Job;
import deckline.engine.deck.Input;
import deckline.engine.deck.Launch;
import deckline.exporters.cart.BuiltCart;
import deckline.exporters.cart.CartBuilder;
import deckline.preview.session.CartImage;
import deckline.preview.session.DeckSession;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** What is on the deck. A request names a cart of the project, which is built again after each edit. */
public final class Playback {
    /**
     * A run to start.
     *
     * @param mission started at once, or null to leave the launch's contract as it is
     * @param keys pressed as soon as the cart has loaded
     */
    public record Request(String cartId, @Nullable AssetRef mission, Launch launch, List<Input> keys) {}

    private enum Start {
        AT_ONCE,
        PACED,
        CARRY_ON
    }

    private record Build(Project project, BuiltCart cart, CartImage image, int mission) {}

    private final ObservableValue<Project> project;
    private final CartBuilder builder;
    private final DeckSession session;
    private final Job job;
    private final ObjectProperty<Optional<Request>> request = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Optional<BuiltCart>> built = new SimpleObjectProperty<>(Optional.empty());
    private final StringProperty holdUp = new SimpleStringProperty("");
    private final BooleanProperty following = new SimpleBooleanProperty(true);
    private final ObjectProperty<Optional<DeckFault>> fault = new SimpleObjectProperty<>(Optional.empty());
    private int watchFrom;
    private Start start = Start.CARRY_ON;
    private @Nullable Build last;

    public Playback(ObservableValue<Project> project, CartBuilder builder, DeckSession session, Background background) {
        this.project = project;
        this.builder = builder;
        this.session = session;
        job = background.job("Building the cart");
        project.addListener((value, before, now) -> rebuild());
        session.statusProperty()
                .addListener((value, before, now) ->
                        fault.set(request.get().flatMap(run -> DeckFault.of(project.getValue(), run.cartId(), now))));
    }

    /** The studio's one builder, which has each game's code linked already. */
    public CartBuilder builder() {
        return builder;
    }

    public DeckSession session() {
        return session;
    }

    /** Empty while the deck holds no cart, or one from outside the project. */
    public ObservableValue<Optional<Request>> request() {
        return request;
    }

    /** The project's cart that is on the deck. */
    public ObservableValue<Optional<BuiltCart>> built() {
        return built;
    }

    /** Why the deck has stopped the project's cart, while it has. */
    public ObservableValue<Optional<DeckFault>> fault() {
        return fault;
    }

    /** Why the deck is not showing the latest edits, or empty text if it is. */
    public ObservableValue<String> holdUp() {
        return holdUp;
    }

    /** Does some work when a pause ends, or if the deck's cart is still being built, after as many more as that takes. */
    public void giveWay(PauseTransition pause, Runnable work) {
        pause.setOnFinished(event -> {
            if (job.running().get()) {
                pause.playFromStart();
            } else {
                work.run();
            }
        });
    }

    /** Whether {@link #follow} does anything. */
    public BooleanProperty following() {
        return following;
    }

    /** The seed, reputation and credits that the designer has set on the deck, with no contract and no save. */
    public Launch launch() {
        return session.timeline().launch().withMission(0).withSave("");
    }

    public void play(Request run) {
        begin(run, Start.AT_ONCE);
    }

    /** Plays the keys at a pace that can be followed. */
    public void watch(Request run) {
        watch(run, 0);
    }

    /** The same, after hurrying through so many keys. */
    public void watch(Request run, int from) {
        watchFrom = from;
        begin(run, Start.PACED);
    }

    /** Starts a mission in the cart that {@link #cartFor} gives, even if that cart does not list it yet. */
    public void playMission(AssetRef mission, Launch launch, List<Input> keys) {
        play(missionRequest(mission, launch, keys));
    }

    public Request missionRequest(AssetRef mission, Launch launch, List<Input> keys) {
        String cartId = cartFor(mission)
                .orElseThrow(() -> new BadInputException(
                        "no cart plays a " + mission.kind().noun() + "; make one with File > New > Cart"));
        return new Request(cartId, mission, launch, keys);
    }

    /** Puts in a cart from outside the project. Edits leave it alone. */
    public void insert(CartImage image) {
        forget();
        session.start(image, Launch.DEFAULT, List.of());
    }

    /**
     * Turns the deck to the asset that the designer is looking at. For a mission, the keys lead to the part in view; a
     * run of that mission in which the designer has pressed keys is left as it is.
     */
    public void follow(AssetRef asset, List<Input> keys) {
        Optional<String> cartId = following.get() ? cartFor(asset) : Optional.empty();
        if (cartId.isEmpty()) {
            return;
        }
        Request now = request.get().orElse(null);
        Launch launch = launch();
        if (Game.all(project.getValue()).stream()
                .noneMatch(game -> game.missionType().equals(asset.kind().type()))) {
            // A cart's own editor wants its first screen, and not the page of its story that was last looked at.
            boolean midStory = now != null
                    && asset.kind().type() == Cart.class
                    && !now.launch().save().isEmpty()
                    && session.timeline().inputs().isEmpty();
            if (now == null || !now.cartId().equals(cartId.get()) || midStory) {
                play(new Request(cartId.get(), null, launch, List.of()));
            }
        } else if (now == null || !asset.equals(now.mission()) || (!keys.isEmpty() && isUnplayed(now, keys))) {
            play(new Request(cartId.get(), asset, launch, keys));
        }
    }

    private boolean isUnplayed(Request now, List<Input> instead) {
        return !now.keys().equals(instead)
                && (start != Start.CARRY_ON || session.timeline().inputs().equals(now.keys()));
    }

    /** The cart that an asset belongs to: one that uses it or that it names, or else one of its game. The deck's cart comes first. */
    public Optional<String> cartFor(AssetRef asset) {
        Project now = project.getValue();
        Map<String, Cart> carts = now.all(Cart.class);
        List<String> ids = Stream.concat(request.get().stream().map(Request::cartId), carts.keySet().stream())
                .filter(carts::containsKey)
                .toList();
        Stream<String> users = ids.stream()
                .map(id -> AssetRef.of(Cart.class, id))
                .filter(cart -> cart.equals(asset)
                        || now.references(asset).stream()
                                .anyMatch(use -> use.target().equals(cart))
                        || now.references(cart).stream()
                                .anyMatch(use -> use.target().equals(asset)))
                .map(AssetRef::id);
        Stream<String> ofItsGame = ids.stream()
                .filter(id -> Game.withId(now, now.get(Cart.class, id).game())
                        .filter(game -> asset.kind().type() == GameFile.class
                                ? game.id().equals(GameFile.gameOf(asset))
                                : now.find(asset).filter(game::plays).isPresent())
                        .isPresent());
        return users.findFirst().or(ofItsGame::findFirst);
    }

    private void begin(Request run, Start how) {
        start = how;
        request.set(Optional.of(run));
        rebuild();
    }

    private void forget() {
        job.cancel();
        last = null;
        request.set(Optional.empty());
        built.set(Optional.empty());
        holdUp.set("");
    }

    private void rebuild() {
        Project now = project.getValue();
        Build before = last;
        request.get().ifPresent(run -> {
            if (Stream.of(AssetRef.of(Cart.class, run.cartId()), run.mission())
                    .anyMatch(ref -> ref != null
                            && now.find(ref).isEmpty()
                            && !now.broken().containsKey(ref))) {
                forget();
                session.eject();
            } else {
                job.start(progress -> build(now, run, before), build -> load(build, run), this::refuse);
            }
        });
    }

    private Build build(Project edited, Request run, @Nullable Build before) {
        AssetRef cartRef = AssetRef.of(Cart.class, run.cartId());
        AssetRef mission = run.mission();
        Cart cart = edited.get(Cart.class, run.cartId()).carrying(mission == null ? null : mission.id());
        Project whole = edited.with(cartRef, cart);
        // What was sound in the last build is not checked again, which keeps a grammar's analysis out of a drag.
        Stream.concat(Stream.of(ProjectSettings.REF), whole.reachableFrom(cartRef).stream())
                .filter(ref -> before == null
                        || !before.cart().id().equals(run.cartId())
                        || ref.equals(cartRef)
                        || !whole.find(ref).equals(before.project().find(ref)))
                .flatMap(ref -> Validation.of(whole, ref).stream())
                .filter(problem -> Validation.stopsPlay(whole, problem))
                .findFirst()
                .ifPresent(error -> {
                    throw new BadInputException(error.toString());
                });
        BuiltCart made = builder.build(whole, run.cartId());
        CartImage image = CartImage.of(cart.name(), made.bytes(), made.symbols(), whole.profile());
        return new Build(
                whole, made, image, mission == null ? 0 : cart.missions().indexOf(mission.id()) + 1);
    }

    private void load(Build build, Request run) {
        Launch base = start == Start.CARRY_ON ? session.timeline().launch() : run.launch();
        Launch launch = build.mission() == 0 ? base : base.withMission(build.mission());
        boolean same = last != null
                && Arrays.equals(last.cart().bytes(), build.cart().bytes())
                && last.image().title().equals(build.image().title())
                && last.image().profile().equals(build.image().profile());
        Start how = start;
        start = Start.CARRY_ON;
        last = build;
        holdUp.set("");
        if (how == Start.AT_ONCE) {
            session.start(build.image(), launch, run.keys());
        } else if (how == Start.PACED) {
            session.watch(build.image(), launch, run.keys(), watchFrom);
        } else if (!same || !launch.equals(base)) {
            session.load(build.image(), launch);
        }
        if (!same) {
            built.set(Optional.of(build.cart()));
        }
    }

    private void refuse(Throwable failure) {
        holdUp.set(failure instanceof BadInputException ? failure.getMessage() : failure.toString());
    }
}
