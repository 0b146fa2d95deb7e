package deckline.games.takezo.match;

import deckline.content.cart.Game;
import deckline.content.cart.Tuning;
import deckline.exporters.cart.CartBuilder;
import deckline.exporters.tuning.TuningPart;
import deckline.games.takezo.scenario.Takezo;
import deckline.linker.Data;
import deckline.linker.LispSuite;
import deckline.linker.Sources;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class TakezoLispTest {
    @TestFactory
    Stream<DynamicTest> rules() {
        return suite("rules");
    }

    @TestFactory
    Stream<DynamicTest> search() {
        return suite("search");
    }

    @TestFactory
    Stream<DynamicTest> advice() {
        return suite("advice");
    }

    private static Stream<DynamicTest> suite(String name) {
        return LispSuite.of(
                Sources.resources("deckline/stock/takezo/"),
                "lisp/takezo/" + name + "-test.lsp",
                new CartBuilder().constants(Game.stock(Takezo.ID)),
                Map.of(
                        "*triggers*",
                        Data.of(new byte[2]),
                        "*tuning*",
                        Data.of(TuningPart.bytes(Tuning.standard(Game.stock(Takezo.ID))))));
    }
}
