package deckline.exporters.chain;

import deckline.content.asset.Project;
import deckline.content.chain.IceBreaker;
import deckline.exporters.link.LispSuite;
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
                "lisp/icebreaker/session-test.lsp",
                Chains.BUILDER.constants(new IceBreaker()),
                Chains.BUILDER.data(Chains.STARTER, Chains.CART));
    }

    private static Stream<DynamicTest> suite(String file) {
        IceBreakerPart part = new IceBreakerPart();
        return LispSuite.of(
                file, part.constants(new IceBreaker()), part.data(Project.empty(), new IceBreaker().standardCart()));
    }
}
