package deckline.games.icebreaker.cart;

import deckline.content.cart.Game;
import deckline.games.icebreaker.chain.IceBreaker;
import deckline.linker.LispSuite;
import deckline.linker.Sources;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class IceBreakerRulesTest {
    @TestFactory
    Stream<DynamicTest> theSpecificationsCasesHold() {
        return suite("lisp/icebreaker/spec-test.lsp");
    }

    @TestFactory
    Stream<DynamicTest> theRulesAreAsTheManualStatesThem() {
        return suite("lisp/icebreaker/rules-test.lsp");
    }

    @TestFactory
    Stream<DynamicTest> contractsAndMomentsAreAsTheManualStatesThem() {
        return suite("lisp/icebreaker/session-test.lsp");
    }

    private static Stream<DynamicTest> suite(String file) {
        return LispSuite.of(
                Sources.resources("deckline/stock/ice-breaker/"),
                file,
                Chains.BUILDER.constants(Game.stock(IceBreaker.ID)),
                Chains.BUILDER.data(Chains.STARTER, Chains.CART));
    }
}
