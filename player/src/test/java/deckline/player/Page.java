package deckline.player;

import deckline.engine.cipher.OledFrame;
import deckline.engine.container.Container;
import deckline.engine.deck.Deck;
import deckline.engine.deck.DeckListener;
import deckline.engine.deck.Engine;
import deckline.engine.deck.Input;
import deckline.engine.deck.Launch;
import deckline.engine.display.Phosphor;
import deckline.engine.profile.DeviceProfile;
import deckline.player.script.WebDeck;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.zip.CRC32;

/** The player's page, as a browser has it open. */
public record Page(Browser browser) {
    /** What a run has come to. The pixels and the register writes are hashes. */
    public record Ending(long screen, long oled, String oledText, int writes) {
        /** On the studio's own deck, as {@code play} runs it. */
        public static Ending of(Container cart, DeviceProfile profile, Launch launch, List<Input> inputs) {
            int[] writes = {0};
            DeckListener hasher = DeckListener.writingTo(
                    (sample, register, value) -> writes[0] = WebDeck.hash(writes[0], sample, register, value));
            Deck deck = new Deck(cart, profile, launch, Engine.METERED, hasher);
            deck.boot();
            deck.play(inputs);
            OledFrame oled = deck.voice().settled();
            return new Ending(
                    hash(deck.frame().bits()), hash(oled.bits(deck.frame().font())), oled.spoken(), writes[0]);
        }

        private static long hash(byte[] bits) {
            CRC32 crc = new CRC32();
            crc.update(bits);
            return crc.getValue();
        }
    }

    /** The CRC-32 of a canvas at a bit a pixel. Any pixel that is neither black nor the given colour is an error. */
    private static final String HASH = """
            const [id, rgb] = arguments, canvas = document.getElementById(id);
            const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
            copy.drawImage(canvas, 0, 0);
            const data = copy.getImageData(0, 0, canvas.width, canvas.height).data;
            let crc = -1;
            for (let pixel = 0; pixel < data.length / 4; pixel++) {
              const at = 4 * (pixel ^ 7), colour = data[at] << 16 | data[at + 1] << 8 | data[at + 2];
              if (colour && colour !== rgb || data[at + 3] !== 255) throw new Error(`${id} has a pixel of ${colour}`);
              crc = crc >>> 1 ^ ((crc ^ !!colour) & 1 ? 0xEDB88320 : 0);
            }
            return ~crc >>> 0;""";

    public void open(String address) {
        browser.open(address);
        settle();
    }

    public void reload() {
        browser.reload();
        settle();
    }

    /** Waits until the deck has dealt with every key, and has shown all that it drew. */
    public void settle() {
        browser.waitUntil("document.getElementById('deck').ariaBusy === 'false'");
    }

    /** Starts again through the address, with keys to hurry through. */
    public void play(Launch launch, List<Input> inputs) {
        browser.run(
                "return new Promise(done => { onhashchange = () => done(); location.hash = arguments[0]; })",
                "mission=" + launch.mission() + "&seed=" + launch.seed() + "&rep=" + launch.reputation() + "&credits="
                        + launch.credits() + "&keys=" + URLEncoder.encode(Input.print(inputs), StandardCharsets.UTF_8));
        settle();
    }

    /** Plays taps on the keyboard. */
    public void press(String keys) {
        for (Input input : Input.parse(keys)) {
            String codes = (String)
                    browser.run("return document.getElementById('key-' + arguments[0]).dataset.codes", input.word());
            browser.press(codes.split(" ", -1)[0], "Unidentified");
            settle();
        }
    }

    /** Plays taps with a finger. */
    public void touch(String keys) {
        for (Input input : Input.parse(keys)) {
            browser.tap("key-" + input.word());
            settle();
        }
    }

    public Ending ending() {
        return new Ending(
                screen(), (Long) browser.run(HASH, "oled", OledFrame.RGB), oledText(), Integer.parseInt((String)
                        browser.run("return document.getElementById('deck').dataset.writes")));
    }

    public long screen() {
        return (Long) browser.run(HASH, "screen", Phosphor.AMBER.rgb());
    }

    public String oledText() {
        return (String) browser.run("return document.getElementById('oled').ariaLabel");
    }

    public String text(String id) {
        return (String) browser.run("return document.getElementById(arguments[0]).textContent", id);
    }

    public void waitForDialog(String id) {
        browser.waitUntil("document.getElementById('" + id + "').open");
    }
}
