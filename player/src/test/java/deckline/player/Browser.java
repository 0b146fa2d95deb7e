package deckline.player;

import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogEntry;

/** A headless Chromium with a new profile, which can reach nothing beyond this machine. */
public final class Browser implements AutoCloseable {
    /** Selenium warns that it has no typed binding for this version's DevTools, which is not used. */
    private static final Logger SELENIUM = Logger.getLogger("org.openqa.selenium");

    private final ChromeDriver driver;

    private Browser(Path chromium, Path chromedriver) throws IOException {
        SELENIUM.setLevel(Level.SEVERE);
        ChromeOptions options = new ChromeOptions();
        options.setBinary(chromium.toFile());
        options.setScriptTimeout(Duration.ofMinutes(2));
        options.addArguments(
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--disable-component-update",
                "--disable-dev-shm-usage",
                "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        options.setCapability("goog:loggingPrefs", Map.of("browser", "WARNING"));
        driver = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(chromedriver.toFile())
                        .build(),
                options);
    }

    /** Without Chromium the calling test is skipped, unless the build has {@code -Dbrowser.required}. */
    public static Browser start() throws IOException {
        Optional<Path> chromium = onPath("chromium", "google-chrome", "chromium-browser");
        Optional<Path> chromedriver = onPath("chromedriver");
        if (chromium.isPresent() && chromedriver.isPresent()) {
            return new Browser(chromium.get(), chromedriver.get());
        }
        String lack = "The web player's tests need chromium and chromedriver on the PATH.";
        if (Boolean.getBoolean("browser.required")) {
            throw new IllegalStateException(lack);
        }
        System.err.println(lack + " They are skipped.");
        return abort(lack);
    }

    /** Loads an address afresh, even if only its hash differs from the last. */
    public void open(String address) {
        driver.get("about:blank");
        driver.get(address);
    }

    public void reload() {
        driver.navigate().refresh();
    }

    public void enterFrame() {
        driver.switchTo().frame(0);
    }

    /** Runs the body of a function in the page, and waits for any promise that it returns. */
    public Object run(String script, Object... arguments) {
        return driver.executeScript(script, arguments);
    }

    public void waitUntil(String condition) {
        run("return new Promise(done => { const look = () => (" + condition
                + ") ? done() : setTimeout(look, 2); look(); })");
    }

    /** @param touch whether the device is a phone, with three of its own pixels to each of these */
    public void resize(int width, int height, boolean touch) {
        command("Emulation.setTouchEmulationEnabled", Map.of("enabled", touch));
        command(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", touch ? 3 : 1, "mobile", touch));
    }

    /** Presses and releases the key at a position such as KeyQ, on which the layout has that letter. */
    public void press(String code, String letter) {
        for (String type : List.of("keyDown", "keyUp")) {
            command("Input.dispatchKeyEvent", Map.of("type", type, "code", code, "key", letter));
        }
    }

    public void type(String text) {
        command("Input.insertText", Map.of("text", text));
    }

    public void click(String id) {
        List<?> at = centre(id);
        for (String type : List.of("mousePressed", "mouseReleased")) {
            command(
                    "Input.dispatchMouseEvent",
                    Map.of("type", type, "x", at.get(0), "y", at.get(1), "button", "left", "clickCount", 1));
        }
    }

    public void tap(String id) {
        List<?> at = centre(id);
        command(
                "Input.dispatchTouchEvent",
                Map.of("type", "touchStart", "touchPoints", List.of(Map.of("x", at.get(0), "y", at.get(1)))));
        command("Input.dispatchTouchEvent", Map.of("type", "touchEnd", "touchPoints", List.of()));
    }

    /** The one file that the action downloads into an empty folder. */
    public Path download(Path folder, Runnable action) throws IOException, InterruptedException {
        command("Browser.setDownloadBehavior", Map.of("behavior", "allow", "downloadPath", folder.toString()));
        action.run();
        for (int tries = 0; tries < 3000; tries++) {
            try (Stream<Path> files = Files.list(folder)) {
                List<Path> found = files.toList();
                if (found.size() == 1 && found.get(0).toString().endsWith(".json")) {
                    return found.get(0);
                }
            }
            Thread.sleep(20);
        }
        throw new AssertionError("nothing was downloaded");
    }

    public byte[] screenshot() {
        return driver.getScreenshotAs(OutputType.BYTES);
    }

    /** The console's errors and warnings since this was last asked. A request that is refused is among them. */
    public List<String> complaints() {
        return driver.manage().logs().get("browser").getAll().stream()
                .map(LogEntry::getMessage)
                .toList();
    }

    @Override
    public void close() {
        driver.quit();
    }

    private List<?> centre(String id) {
        return (List<?>) run("""
                const box = document.getElementById(arguments[0]).getBoundingClientRect();
                return [box.x + box.width / 2, box.y + box.height / 2];""", id);
    }

    private void command(String name, Map<String, Object> parameters) {
        driver.executeCdpCommand(name, parameters);
    }

    private static Optional<Path> onPath(String... names) {
        return Stream.of(names)
                .flatMap(name -> Stream.of(System.getenv("PATH").split(File.pathSeparator))
                        .map(folder -> Path.of(folder, name)))
                .filter(Files::isExecutable)
                .findFirst();
    }
}
