package deckline.studio.lisp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.databind.JsonNode;
import deckline.content.json.JsonText;
import deckline.engine.lisp.Lisp;
import deckline.engine.lisp.Trial;
import deckline.engine.lisp.eval.Limits;
import deckline.engine.lisp.fast.CodeCache;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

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
