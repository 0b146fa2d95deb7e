package deckline.player;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.sun.net.httpserver.HttpServer;
import deckline.engine.container.Container;
import deckline.engine.deck.Input;
import deckline.engine.deck.Launch;
import deckline.engine.profile.DeviceProfile;
import deckline.player.Page.Ending;
import deckline.player.script.Setup;
import deckline.psg.chip.Ym2149;
import deckline.psg.track.SoundCall;
import deckline.psg.track.TrackPlayer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The page in Chromium, with small carts that say on the OLED what has happened to them. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class WebPageTest {
    private static final Setup SETUP = new Setup(DeviceProfile.DEFAULT, List.of("only"));
    private static final String CART = """
            (set heard "")
            (defn hear (word) (set heard (string-append heard word)) (aux-status-render 1 heard))
            (defn saved () (if (cart-load) (blob-ref (cart-load) 0) 0))
            (defn cart-init () (hear (string-append "SAVE " (number->string (saved)) " ")))
            (defn count-up () (let save (make-blob 1)) (blob-set! save 0 (+ (saved) 1)) (cart-save save) (hear "+"))
            (register-cell-type 'system
              (list (cons 'quote (fn () (hear "Q"))) (cons 'pad-1 (fn () (hear "1"))) (cons 'eval (fn () (hear "E")))
                    (cons 'info (fn () (hear "I"))) (cons 'info-double (fn () (hear "D")))
                    (cons 'cons count-up)
                    (cons 'link (fn () (raise "<b>broken</b>")))
                    (cons 'atom (fn () (hear "THINKING") (present) (while t nil)))))""";

    private Browser browser;
    private Page page;
    private Path folder;
    private int cartId;

    @BeforeAll
    void start() throws IOException {
        browser = Browser.start();
        page = new Page(browser);
    }

    @BeforeEach
    void takeANewCart(@TempDir Path temporary) {
        folder = temporary;
        cartId += 10;
        browser.resize(1280, 720, false);
    }

    @AfterEach
    void theConsoleIsClean() {
        assertThat(browser.complaints()).isEmpty();
    }

    @AfterAll
    void stop() {
        if (browser != null) {
            browser.close();
        }
    }

    @Test
    void keysWorkByPositionByMouseAndByTouch() throws IOException {
        page.open(publish(cartId, CART));
        browser.press("KeyQ", "a");
        browser.press("Digit1", "&");
        browser.click("key-eval");
        browser.click("mute");
        browser.press("Enter", "Enter");
        browser.resize(844, 390, true);
        browser.waitUntil("deck.dataset.layout === 'thumbs'");
        page.touch("quote pad-1");
        browser.run("for (const type of ['keydown', 'keyup', 'keydown', 'keyup'])"
                + " dispatchEvent(new KeyboardEvent(type, { code: 'KeyA' }))");
        expect("SAVE 0 Q1EEQ1D");
    }

    @Test
    void aSaveOutlastsAReloadAndBelongsToOneCart() throws IOException {
        String address = publish(cartId, CART);
        page.open(address);
        page.press("cons cons");
        page.reload();
        expect("SAVE 2");
        page.open(publish(cartId + 1, CART));
        expect("SAVE 0");
        page.open(address + "#seed=1");
        page.press("cons");
        expect("SAVE 0 +");
        page.open(address);
        expect("SAVE 2");
        browser.click("open-help");
        browser.click("erase");
        browser.click("erase");
        expect("SAVE 0");
    }

    @Test
    void runsAndNotesOfSeveralVisitsAreSavedAsOneFile() throws Exception {
        page.open(publish(cartId, CART) + "#mission=1&seed=7");
        page.press("quote");
        browser.press("KeyN", "т");
        browser.type("What \"now\"?");
        browser.click("keep-note");
        page.settle();
        page.reload();
        page.press("pad-1 eval");
        browser.click("open-runs");
        assertThat(page.text("runs-summary")).contains("2 runs", "2 mission attempts", "3 timed keys", "1 note");
        browser.click("tester");
        browser.type("Zoë");
        assertThat(download())
                .containsSubsequence(
                        "\"tester\":\"Zoë\"",
                        "\"seed\":7",
                        "\"keys\":\"quote\"",
                        "\"id\":\"only\"",
                        "\"after\":1",
                        "What \\\"now\\\"?",
                        "\"keys\":\"pad-1 eval\"");
    }

    @Test
    void aFaultIsShownAsTextWithTheRunReadyToSend() throws Exception {
        page.open(publish(cartId, CART) + "#seed=1");
        page.press("quote link");
        page.waitForDialog("fault");
        assertThat(page.text("fault-text")).contains("<b>broken</b>", "key link");
        browser.click("fault-runs");
        assertThat(download()).contains("\"keys\":\"quote link\"", "\"fault\":\"<b>broken</b>");
    }

    @Test
    void thePageAnswersWhileTheCartThinks() throws IOException {
        page.open(publish(cartId, CART));
        browser.press("KeyV", "v");
        expect("SAVE 0 THINKING");
        browser.click("open-help");
        page.waitForDialog("help");
        assertThat(browser.run("return deck.ariaBusy")).isEqualTo("true");
    }

    @Test
    void inAFrameThatIsRefusedStorageItPlaysAndAsksItsHostForNothing() throws IOException {
        List<String> asked = new CopyOnWriteArrayList<>();
        String game = WebPage.of("cart", "Cart", cart(cartId, CART), SETUP);
        String store =
                "<link rel=icon href=data:,><iframe sandbox=allow-scripts src=game width=1200 height=700></iframe>";
        HttpServer host = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        host.createContext("/", request -> {
            String path = request.getRequestURI().getPath();
            asked.add(path);
            byte[] body = (path.equals("/") ? store : game).getBytes(StandardCharsets.UTF_8);
            request.getResponseHeaders().add("Content-Type", "text/html");
            request.sendResponseHeaders(200, body.length);
            request.getResponseBody().write(body);
            request.close();
        });
        host.start();
        try {
            browser.open("http://127.0.0.1:" + host.getAddress().getPort());
            browser.enterFrame();
            page.settle();
            browser.run("document.getElementById('key-cons').click()");
            expect("SAVE 0 +");
            browser.run("document.getElementById('restart').click()");
            expect("SAVE 1");
            browser.run("document.getElementById('open-runs').click()");
            assertThat(page.text("runs-summary")).contains("1 run", "This browser is not keeping them");
            assertThat(asked).containsExactly("/", "/game");
        } finally {
            host.stop(0);
        }
    }

    @Test
    void aDesignersTextStaysText() throws IOException {
        String title = "</title></script><img src=x onerror=alert(1)> \"&amp;\" {{cart}} $1 é";
        String html = WebPage.of("\"><i>", title, cart(cartId, CART), new Setup(SETUP.profile(), List.of(title)));
        page.open(Files.writeString(folder.resolve("a.html"), html).toUri().toString());
        assertThat(browser.run("return [document.title, document.body.dataset.id, document.querySelector('img, i')]"))
                .isEqualTo(Arrays.asList(title, "\"><i>", null));
        assertThat(page.text("help-title")).isEqualTo(title);
    }

    @ParameterizedTest
    @CsvSource({
        "1920, 950, false, 1024",
        "1366, 657, false, 1024",
        "1280, 720, false, 1024",
        "2560, 1400, false, 2048",
        "1180, 750, true, 1024",
        "844, 390, true, 520",
        "667, 331, true, 460",
        "390, 750, true, 380"
    })
    void theWholeDeckIsInView(int width, int height, boolean touch, double leastScreen) throws IOException {
        browser.resize(width, height, touch);
        page.open(publish(cartId, CART));
        assertThat(browser.run("""
                        return [...deck.querySelectorAll('button, canvas')].filter(part => {
                          const box = part.getBoundingClientRect();
                          return document.elementFromPoint(box.left + 3, box.top + 3) !== part
                            || document.elementFromPoint(box.right - 3, box.bottom - 3) !== part;
                        }).map(part => part.id)""")).isEqualTo(List.of());
        Number shown = (Number) browser.run("return document.getElementById('screen').offsetWidth");
        assertThat(shown.doubleValue()).isBetween(leastScreen, touch ? 1024 : leastScreen);
    }

    @Test
    void numbersComeOutAsTheyDoInTheStudio() throws IOException {
        String source = """
                (set row 0)
                (defn show (value) (set row (+ row 1)) (cell-print 0 row 1 0 (repr value)))
                (defn each (x)
                  (show (list x (+ x 1) (* x 0.1) (/ x 3) (mod x 0.7) (round x) (floor x) (rand)))
                  (show (try (fn () (bit-and x 255)))))
                (map each (list 0.1 -2.5 16777216 3e38 1e-40 0x1F.8p1 2147483648 (/ 1 0) 0.30000001192092895507812))
                (defn any () (* (- (rand) 0.5) (pow 10 (- (rand-int 20) 8))))
                (while (< row 73) (show (list (any) (any) (any) (any) (any) (any) (any) (any))))
                (aux-status-render 1 (number->string row))""";
        page.open(publish(cartId, source) + "#seed=1&keys=beat");
        Container cart = Container.read("cart", cart(cartId, source));
        assertThat(page.ending())
                .isEqualTo(Ending.of(cart, SETUP.profile(), Launch.DEFAULT, List.of(Input.Event.BEAT)));
        assertThat(page.oledText()).contains("73");
    }

    @Test
    void whatIsSentToTheSpeakerIsTheStudiosOwnSound() throws IOException {
        page.open(publish(cartId, "(psg-tone 0 440 15) (psg-noise 9) (psg-reg-write 7 46)") + "#seed=1");
        browser.run("""
                window.played = [];
                const start = AudioBufferSourceNode.prototype.start;
                AudioBufferSourceNode.prototype.start = function (when) {
                  played.push(...this.buffer.getChannelData(0));
                  start.call(this, when);
                };""");
        browser.press("KeyQ", "q");
        browser.waitUntil("played.length >= 4096");
        double[] played = ((List<?>) browser.run("return played.slice(0, 4096)"))
                .stream().mapToDouble(sample -> ((Number) sample).doubleValue()).toArray();

        Ym2149 chip = new Ym2149(SETUP.profile().sound().clockHz());
        TrackPlayer driver = new TrackPlayer(
                SETUP.profile().sound().clockHz(), (at, register, value) -> chip.write(register, value));
        List.of(new SoundCall.Tone(0, 440, 15), new SoundCall.Noise(9), new SoundCall.Write(7, 46))
                .forEach(driver::call);
        float[] samples = new float[played.length];
        chip.render(samples, 0, samples.length);
        assertThat(DoubleStream.of(played).max().orElseThrow()).isGreaterThan(0.05);
        assertThat(played)
                .containsExactly(
                        IntStream.range(0, samples.length)
                                .mapToDouble(at -> Ym2149.pcm(samples[at]) / 32768.0)
                                .toArray(),
                        within(1.0 / 32768));
    }

    private void expect(String heard) {
        browser.waitUntil("oled.ariaLabel.split('\\n')[0].trim() === 'CIPHER-LINE: " + heard + "'");
    }

    private String download() throws IOException, InterruptedException {
        Path downloads = Files.createDirectory(folder.resolve("downloads"));
        Path file = browser.download(downloads, () -> browser.click("download"));
        assertThat(file.getFileName().toString()).matches("cart-[0-9a-f]{6}\\.playtest\\.json");
        return Files.readString(file);
    }

    private String publish(int id, String source) throws IOException {
        return Files.writeString(folder.resolve(id + ".html"), WebPage.of("cart", "Cart", cart(id, source), SETUP))
                .toUri()
                .toString();
    }

    private static byte[] cart(int id, String source) {
        return Container.write(id, "TEST", source, DeviceProfile.Cartridge.DEFAULT);
    }
}
