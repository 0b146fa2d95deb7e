package deckline.player.script;

import static java.util.stream.Collectors.joining;

import deckline.engine.cipher.OledFrame;
import deckline.engine.container.Container;
import deckline.engine.deck.Deck;
import deckline.engine.deck.DeckListener;
import deckline.engine.deck.Engine;
import deckline.engine.deck.Input;
import deckline.engine.deck.Key;
import deckline.engine.deck.Launch;
import deckline.engine.display.Frame;
import deckline.engine.playtest.RunLog;
import deckline.psg.track.SoundCall;
import java.util.Base64;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;

/** One run of the page's cart, from power-on. It tells the page what changes, and the page decides when to show it. */
public final class WebDeck {
    /** How the run starts. What the page leaves out is as {@code play} has it. */
    public interface Start extends JSObject {
        int number(String name, int otherwise);

        String text(String name);
    }

    public interface Page extends JSObject {
        /** As {@link Frame#bits}. */
        void screen(byte[] bits);

        /** What is on the screen is a frame of an animation, to be seen before anything that follows. */
        void hold();

        void oled(byte[] bits, double fade, String spoken);

        void sound(double[] codes);

        /** The run cannot go on. */
        void fault(String message);
    }

    private final Page page;
    private final Start start;
    private final Launch launch;
    private final int missions;
    private final Deck deck;
    private final RunLog log;
    private boolean hurrying;
    private boolean stopped;
    private int writes;
    private Frame shown = Frame.BLANK;
    private @Nullable OledFrame oledShown;

    @JSExport
    public WebDeck(Start start, Page page) {
        this.page = page;
        this.start = start;
        Container cart = Container.read("cart", Base64.getDecoder().decode(start.text("cart")));
        Setup setup = Setup.decode(start.text("setup"));
        launch = new Launch(
                        start.number("seed", Launch.DEFAULT.seed()),
                        null,
                        start.number("rep", Launch.DEFAULT.reputation()),
                        start.number("credits", Launch.DEFAULT.credits()))
                .withMission(start.number("mission", 0));
        missions = setup.missions().size();
        deck = new Deck(cart, setup.profile(), launch, Engine.METERED, new Listener());
        log = new RunLog(start.text("id"), cart, setup.missions(), launch);
    }

    /** Boots, and hurries through the start's keys just as {@code play --keys} does. */
    @JSExport
    public void boot() {
        page.sound(SoundCodes.encode(new SoundCall.Stop()));
        guarded(() -> {
            if (missions > 0 && launch.mission() > missions) {
                throw new IllegalArgumentException(
                        "the address asks for mission " + launch.mission() + ", and the last is " + missions);
            }
            List<Input> inputs = Input.parse(start.text("keys"));
            if (!start.text("save").isEmpty()) {
                deck.restore(Base64.getDecoder().decode(start.text("save")));
            }
            hurrying = !inputs.isEmpty();
            log.boot(deck);
            for (Input input : inputs) {
                deck.pass(deck.pauseBefore(input));
                log.send(deck, input);
            }
        });
        showOled(hurrying ? deck.voice().settled() : deck.voice().frame());
        hurrying = false;
    }

    @JSExport
    public void pass(int millis) {
        deck.pass(millis);
        showOled(deck.voice().frame());
    }

    @JSExport
    public void send(String word) {
        guarded(() -> log.send(deck, Input.parse(word).get(0)));
    }

    @JSExport
    public void note(String text) {
        log.note(deck, text);
    }

    /** The run as a playtest file holds it, or nothing if it has not been played. */
    @JSExport
    public String run() {
        return log.isPlayed() ? log.json() : "";
    }

    /** The cart's save in Base64, or nothing. */
    @JSExport
    public String save() {
        return deck.save().map(Base64.getEncoder()::encodeToString).orElse("");
    }

    @JSExport
    public String gestureKeys() {
        return deck.gestureKeys().stream().map(Key::event).collect(joining(" "));
    }

    /** A hash of every register write so far, by which a run in a browser can be compared with one in the studio. */
    @JSExport
    public int writes() {
        return writes;
    }

    /** Adds a write to that hash. */
    public static int hash(int before, long sample, int register, int value) {
        return ((before * 31 + (int) sample) * 31 + register) * 31 + value;
    }

    private void guarded(Runnable handler) {
        if (stopped) {
            return;
        }
        try {
            handler.run();
        } catch (RuntimeException fault) {
            stopped = true;
            page.sound(SoundCodes.encode(new SoundCall.Stop()));
            page.fault(String.valueOf(fault.getMessage()));
        }
        showScreen();
    }

    private void showScreen() {
        Frame frame = deck.frame();
        if (!frame.equals(shown)) {
            shown = frame;
            page.screen(frame.bits());
        }
    }

    private void showOled(OledFrame frame) {
        if (!frame.equals(oledShown)) {
            oledShown = frame;
            page.oled(frame.bits(shown.font()), frame.fade(), frame.spoken());
        }
    }

    private final class Listener implements DeckListener {
        @Override
        public void presented() {
            if (!hurrying) {
                showScreen();
                showOled(deck.voice().frame());
                page.hold();
            }
        }

        @Override
        public void sounded(SoundCall call) {
            page.sound(SoundCodes.encode(call));
        }

        @Override
        public void wrote(long sample, int register, int value) {
            writes = hash(writes, sample, register, value);
        }
    }
}
