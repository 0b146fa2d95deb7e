package deckline.exporters.firmware;

import static org.assertj.core.api.Assertions.assertThat;

import deckline.content.cart.Cart;
import deckline.linker.Data;
import deckline.linker.LispSuite;
import deckline.linker.Sources;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class ProgressTest {
    @TestFactory
    Stream<DynamicTest> savesAndAccessCodes() {
        Data keys = keys(IntStream.range(0, 22).mapToObj(n -> "mission-" + n).toList());
        return LispSuite.of(
                Sources.BUNDLED,
                "lisp/lib/progress-test.lsp",
                Map.of(),
                Map.of("*all-keys*", keys, "*mission-keys*", keys, "*ending-keys*", keys(List.of())));
    }

    /** The first three bytes of the SHA-256 of "65/first", since the cart named "A" has the id 65. */
    @Test
    void aMissionsKeyIsTheSameInEveryVersionOfTheStudio() {
        assertThat(((Data.Bytes) keys(List.of("first"))).bytes()).asHexString().isEqualTo("C013F1");
    }

    private static Data keys(List<String> missions) {
        return ProgressPart.keys(Cart.of("A", "any", missions), missions);
    }
}
