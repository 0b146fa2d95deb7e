package deckline.engine.deck;

import deckline.engine.cipher.CipherLine;
import deckline.engine.container.Container;
import deckline.engine.display.CodePage;
import deckline.engine.display.Font;
import deckline.engine.display.Frame;
import deckline.engine.display.Screen;
import deckline.engine.form.Form;
import deckline.engine.form.Origin;
import deckline.engine.lisp.Lisp;
import deckline.engine.lisp.eval.Meters;
import deckline.engine.lisp.eval.Share;
import deckline.engine.lisp.value.LispError;
import deckline.engine.lisp.value.Values;
import deckline.engine.profile.DeviceProfile;
import deckline.psg.track.SoundCall;
import deckline.psg.track.TrackPlayer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * An emulated KN-86 with one cart in it. Time and the seed are passed in, so a launch and its inputs replay exactly. One
 * thread uses it; only {@link #cancel} is for others. When the cart fails, that call and every later one that would run
 * it throws {@link CartFault}.
 */
public final class Deck {
    /** How long {@link #play} leaves before a key. */
    private static final int KEY_GAP_MS = 400;

    /** A cart as it is loaded. Pulling the cart drops all of this. */
    private record Loaded(Firmware firmware, KeyRouter keys) {}

    private final DeviceProfile profile;
    private final int seed;
    private final Engine engine;
    private final DeckListener listener;
    private final Screen screen;
    private final SoundCalls sound;
    private final CipherLine voice;
    private final Operator operator;
    private final FlashWatch flashes;
    private final Map<String, String> refusals = new TreeMap<>();
    private Container cart;
    private String preloaded = "";
    private volatile Loaded loaded;
    private volatile boolean cancelled;
    private long millis;
    private Cost lastCost = Cost.NONE;
    private Runnable eachFrame = () -> {};
    private @Nullable CartFault fault;
    private @Nullable BiConsumer<Origin, Share> shares;

    /** A deck whose cart has not run yet: {@link #boot} it. */
    public Deck(Container cart, DeviceProfile profile, Launch launch, Engine engine, DeckListener listener) {
        this.cart = cart;
        this.profile = profile;
        this.engine = engine;
        this.listener = listener;
        seed = launch.seed();
        screen = new Screen(
                Font.ofBase64(profile.display().font()), profile.display().halfBlocksOnTop());
        sound = new SoundCalls(profile.sound(), listener);
        voice = new CipherLine(profile.cipher(), seed);
        operator = new Operator(launch, profile.memory());
        flashes = new FlashWatch(profile.display().flashesPerSecond());
        loaded = freshLisp();
    }

    /** A metered deck, booted. */
    public static Deck start(Container cart, DeviceProfile profile, Launch launch) {
        Deck deck = new Deck(cart, profile, launch, Engine.METERED, DeckListener.NONE);
        deck.boot();
        return deck;
    }

    /** Before {@link #boot}, evaluates whole forms with which the cart's source starts, so that booting has less to do. */
    public void preload(String start) {
        lastCost = handle("load", () -> lisp().load(cart.name(), start, engine.loaded(), Integer.MAX_VALUE));
        preloaded = start;
    }

    /** Before {@link #boot}, takes another cart in place of this one, unless it starts otherwise than was preloaded. */
    public boolean exchange(Container other) {
        boolean alike = other.source().startsWith(preloaded);
        cart = alike ? other : cart;
        return alike;
    }

    /**
     * Evaluates the code and calls {@code cart-init}. The launch's contract can be read by then; a cart that does not
     * read it is told through {@code on-mission-accepted}.
     */
    public void boot() {
        int from = Math.max(preloaded.length(), engine.loaded());
        Cost rest = handle("load", () -> lisp().load(cart.name(), cart.source(), from, Integer.MAX_VALUE));
        Cost load = preloaded.isEmpty() ? rest : lastCost.then(rest);
        preloaded = "";
        lastCost = load.then(hook("cart-init"));
        operator.news().ifPresent(terms -> lastCost = lastCost.then(hook("on-mission-accepted", terms)));
    }

    /** Accepts a contract while the cart is running. */
    public void accept(Launch.Contract contract) {
        operator.accept(contract);
        lastCost = hook("on-mission-accepted", operator.news().orElseThrow());
    }

    /** Delivers an input now. */
    public void send(Input input) {
        if (input instanceof Input.Press press) {
            lastCost = handle("key " + press.word(), () -> loaded.keys().deliver(press, millis));
        } else if (input == Input.Event.BEAT) {
            lastCost = hook("on-sweep-beat");
        } else {
            swap();
        }
    }

    /** Delivers an input after the pause that it has in a key list. */
    public void play(Input input) {
        pass(pauseBefore(input));
        send(input);
    }

    /** The milliseconds that go by before an input of a key list. */
    public int pauseBefore(Input input) {
        return input == Input.Event.BEAT ? profile.timing().beatMs() : KEY_GAP_MS;
    }

    public void play(List<Input> inputs) {
        inputs.forEach(this::play);
    }

    /** Lets time go by, for the music and the OLED. The cart itself has no clock. */
    public void pass(long moreMillis) {
        millis += Math.max(0, moreMillis);
        sound.player().advanceTo(TrackPlayer.samples(millis));
        voice.advanceTo(millis);
    }

    /** For whatever records the run, beside the listener. It runs when the cart shows a frame of an animation. */
    public void onEachFrame(Runnable watcher) {
        eachFrame = watcher;
    }

    /** Stops the cart for good, from any thread. */
    public void cancel() {
        cancelled = true;
        lisp().cancel();
    }

    /** The time since power-on. */
    public long millis() {
        return millis;
    }

    public Frame frame() {
        screen.firmwareRows(
                row(profile.display().statusRow()), row(profile.display().hintRow()));
        return screen.frame();
    }

    public CipherLine voice() {
        return voice;
    }

    public TrackPlayer sound() {
        return sound.player();
    }

    /** The cart's context. A swap replaces it. */
    public Lisp lisp() {
        return loaded.firmware().lisp();
    }

    /** How the cart ended its contract, if it has. */
    public Optional<MissionResult> result() {
        return operator.result();
    }

    /** The cart's own save, if it has written one. It outlasts a swap. */
    public Optional<byte[]> save() {
        return operator.save();
    }

    /** Before {@link #boot}, gives the cart a save from an earlier time. */
    public void restore(byte[] save) {
        operator.restore(save);
    }

    /** The cost of the last input, or of the start. Several handlers count as one. */
    public Cost lastCost() {
        return lastCost;
    }

    /** The keys on which the cart tells a double tap or a long press from a tap. */
    public Set<Key> gestureKeys() {
        return loaded.keys().gestureKeys();
    }

    /** What the cart has done that a deck does not allow, but does not stop it for. */
    public List<String> warnings() {
        List<String> warnings = new ArrayList<>();
        if (screen.droppedWrites() > 0) {
            warnings.add("Writes outside rows 1 to 73 were dropped: " + screen.droppedWrites() + " so far.");
        }
        if (flashes.exceeded()) {
            warnings.add(
                    "The screen flashed more than " + profile.display().flashesPerSecond() + " times in a second.");
        }
        refusals.forEach((call, why) -> warnings.add("The deck refused a call to " + call + " (" + why + ")."));
        return List.copyOf(warnings);
    }

    /** Does an action, and reports each function's share of each handler that it runs. */
    public void profile(Runnable action, BiConsumer<Origin, Share> report) {
        shares = report;
        try {
            action.run();
        } finally {
            shares = null;
        }
    }

    /** Runs something of the studio's in the cart's Lisp. An error is thrown as it is, and does not stop the cart. */
    public Object evaluate(Form form) {
        loaded.firmware().startHandler();
        return lisp().eval(form);
    }

    private Loaded freshLisp() {
        Lisp lisp = engine.open(profile.memory());
        lisp.setSeed(seed);
        lisp.setClock(() -> millis / 1000.0);
        Firmware firmware = new Firmware(lisp, profile.calls(), refusals);
        DisplayCalls.bind(firmware, screen, this::present);
        sound.bind(firmware);
        VoiceCalls.bind(firmware, voice);
        operator.bind(firmware);
        return new Loaded(firmware, new KeyRouter(firmware, profile.keys()));
    }

    private void swap() {
        Cost unload = hook("cart-unload");
        sound.make(new SoundCall.Stop());
        voice.eject();
        screen.clearCells();
        screen.clearHalfBlocks();
        loaded = freshLisp();
        if (cancelled) {
            lisp().cancel();
        }
        boot();
        lastCost = lastCost.then(unload);
    }

    private void present() {
        flashes.see(screen.brightness(), millis);
        eachFrame.run();
        listener.presented();
        pass(profile.timing().frameMs());
    }

    private Cost hook(String name, Object... arguments) {
        return handle(name, () -> {
            Object hook = lisp().global(name);
            if (Values.isTrue(hook)) {
                lisp().call(hook, arguments);
            }
        });
    }

    private Cost handle(String handler, Runnable body) {
        if (fault != null) {
            throw fault;
        }
        loaded.firmware().startHandler();
        lisp().resetMeters();
        if (shares != null) {
            lisp().startProfile();
        }
        try {
            body.run();
        } catch (LispError error) {
            fault = new CartFault(handler, error);
            throw fault;
        } finally {
            if (shares != null) {
                lisp().endProfile().forEach(shares);
            }
        }
        Cost cost = engine.isMetered() ? cost(lisp().meters()) : Cost.NONE;
        listener.handled(handler, cost);
        return cost;
    }

    private Cost cost(Meters meters) {
        return new Cost(
                meters.evals(),
                meters.peakStack(),
                meters.peakObjects(),
                meters.peakStorageBytes(),
                new DeckTime(meters.work(), profile.timing()));
    }

    private String row(String template) {
        return CodePage.encode(operator.fill(template))
                .replace("{section}", cart.capability().replace('_', ' '));
    }
}
