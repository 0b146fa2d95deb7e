package deckline.studio.lisp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.InstanceOfAssertFactories.LIST;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.databind.JsonNode;
import deckline.content.json.JsonText;
import deckline.engine.container.Container;
import deckline.engine.deck.Deck;
import deckline.engine.deck.Launch;
import deckline.engine.lisp.Lisp;
import deckline.engine.lisp.Trial;
import deckline.engine.lisp.Utf8;
import deckline.engine.lisp.eval.Limits;
import deckline.engine.lisp.fast.CodeCache;
import deckline.engine.profile.DeviceProfile;
import deckline.player.Browser;
import deckline.player.Page;
import deckline.player.WebPage;
import deckline.player.script.Setup;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Every expected result and cost in these files came from the deck's own interpreter. */
class VectorsTest {
    @TestFactory
    Stream<DynamicTest> theMeteredLispGivesTheDecksResultsAndCosts() {
        return vectors()
                .map(vector -> dynamicTest(title(vector), () -> {
                    Trial trial = Trial.run(Lisp.metered(Limits.BARE_DECK), source(vector));
                    assertResult(trial, vector);
                    assertCost(trial.meters().evals(), vector, "evals");
                    assertCost(trial.meters().peakStack(), vector, "stack");
                    assertCost(trial.meters().objects(), vector, "objects");
                }));
    }

    @TestFactory
    Stream<DynamicTest> theFastLispGivesTheDecksResults() {
        CodeCache compileAtOnce = new CodeCache(0);
        return vectors()
                .filter(vector -> !vector.path("group").asText().equals("limits"))
                .map(vector -> dynamicTest(
                        title(vector),
                        () -> assertResult(Trial.run(Lisp.fast(compileAtOnce), source(vector)), vector)));
    }

    /** Each is a cart that stops with its result as the message. */
    @Test
    void theWebPlayersLispGivesTheStudiosResults(@TempDir Path folder) throws IOException {
        DeviceProfile profile = DeviceProfile.DEFAULT;
        List<byte[]> carts = vectors()
                .map(vector -> Utf8.bytesOf("(raise (repr (do " + source(vector) + "\n)))"))
                .map(source -> Container.write(1, "", source, profile.cartridge()))
                .toList();
        List<String> expected = carts.stream()
                .map(cart -> catchThrowable(() -> Deck.start(Container.read("cart", cart), profile, Launch.DEFAULT)))
                .map(Throwable::getMessage)
                .toList();
        String page = WebPage.of("cart", "Cart", carts.get(0), new Setup(profile, List.of()));
        try (Browser browser = Browser.start()) {
            new Page(browser)
                    .open(Files.writeString(folder.resolve("cart.html"), page)
                            .toUri()
                            .toString());
            Object faults = browser.run(
                    """
                    return arguments[0].map(cart => {
                      const texts = { cart, setup: document.getElementById("setup").textContent };
                      const start = { number: (name, otherwise) => otherwise, text: name => texts[name] ?? "" };
                      let message;
                      new WebDeck(start, { screen() {}, oled() {}, sound() {}, fault: text => (message = text) }).boot();
                      return message;
                    });""", carts.stream().map(Base64.getEncoder()::encodeToString).toList());
            assertThat(faults).asInstanceOf(LIST).startsWith("42, in load").containsExactlyElementsOf(expected);
        }
    }

    private static Stream<JsonNode> vectors() {
        return Stream.of("lisp.jsonl", "corners.jsonl")
                .flatMap(VectorsTest::lines)
                .map(JsonText::parse);
    }

    private static Stream<String> lines(String file) {
        try (InputStream in = Objects.requireNonNull(VectorsTest.class.getResourceAsStream(file))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8).lines();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void assertResult(Trial trial, JsonNode vector) {
        assertThat(trial.result())
                .isEqualTo(vector.path(vector.has("error") ? "error" : "value").asText());
        assertThat(trial.failed()).isEqualTo(vector.has("error"));
    }

    private static void assertCost(long actual, JsonNode vector, String meter) {
        if (vector.has(meter)) {
            assertThat(actual).as(meter).isEqualTo(vector.path(meter).asLong());
        }
    }

    private static String source(JsonNode vector) {
        return vector.path("source").asText();
    }

    private static String title(JsonNode vector) {
        String source = source(vector);
        return vector.path("group").asText() + ": " + source.substring(0, Math.min(source.length(), 80));
    }
}
