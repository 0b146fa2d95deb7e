package deckline.games.icebreaker.cart;

import deckline.content.asset.Project;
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
    Stream<DynamicTest> contractsClocksAndMomentsAreAsTheManualStatesThem() {
        return LispSuite.of(
                Sources.resources("deckline/stock/ice-breaker/"),
                "lisp/icebreaker/session-test.lsp",
                Chains.BUILDER.constants(new IceBreaker()),
                Chains.BUILDER.data(Chains.STARTER, Chains.CART));
    }

    private static Stream<DynamicTest> suite(String file) {
        IceBreakerPart part = new IceBreakerPart();
        return LispSuite.of(
                Sources.resources("deckline/stock/ice-breaker/"),
                file,
                part.constants(new IceBreaker()),
                part.data(Project.empty(), new IceBreaker().standardCart()));
    }
}
