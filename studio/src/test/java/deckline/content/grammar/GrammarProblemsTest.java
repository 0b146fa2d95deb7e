package deckline.content.grammar;

import static org.assertj.core.api.Assertions.assertThat;

import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.asset.Validation;
import deckline.content.json.Pointers;
import deckline.content.json.Records;
import deckline.content.project.Starter;
import deckline.engine.cipher.Beat;
import deckline.engine.cipher.Mode;
import deckline.engine.profile.Cipher;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class GrammarProblemsTest {
    private static final Grammar BLANK = new GrammarKind().blank("Test");
    private static final String DRIFT = "/productions/mode-drift";

    private static List<String> problems(Grammar grammar) {
        return Validation.of(Project.empty().with("test", grammar), AssetRef.of(Grammar.class, "test")).stream()
                .map(problem -> problem.severity() + " " + problem.pointer() + " " + problem.message())
                .toList();
    }

    private static Grammar drifting(String... texts) {
        return Records.with(
                BLANK,
                DRIFT,
                Stream.of(texts).map(text -> new Alternative(1, text)).toList());
    }

    private static void assertOnly(Grammar grammar, String start, String words) {
        assertThat(problems(grammar))
                .singleElement()
                .asString()
                .startsWith(start)
                .contains(words);
    }

    @Test
    void aNewGrammarHasNoProblems() {
        assertThat(problems(BLANK)).isEmpty();
    }

    @Test
    void theStarterGrammarsHaveOnlyTheSpecsOwnArticlesAndDuplicate() {
        assertThat(Validation.of(Starter.project()))
                .filteredOn(problem -> problem.file().startsWith("grammars/"))
                .allMatch(
                        problem -> !problem.isError() && problem.message().matches(".*(an article|duplicate word).*"));
    }

    @Test
    void anUndefinedSymbolIsAnErrorWithTheNearestName() {
        assertOnly(drifting("{subjcet}"), "ERROR " + DRIFT + "/0/text", "did you mean \"subject\"?");
    }

    @Test
    void aSymbolThatNoModeReachesIsUnused() {
        assertOnly(Records.with(BLANK, "/pools/test~1spare", List.of("x")), "WARNING /pools/test~1spare", "unused");
    }

    @Test
    void recursionIsAWarningIfItCanEndAndAnErrorIfItCannot() {
        assertThat(problems(drifting("x", "{mode-drift}")))
                .singleElement()
                .asString()
                .startsWith("WARNING")
                .contains("need not end");
        assertOnly(drifting("x{mode-drift}"), "ERROR " + DRIFT, "never ends");
    }

    @Test
    void aGrammarThatExplodesIsAnErrorAndIsStillAnalysedToABound() {
        Grammar grammar = drifting("{t/0}");
        for (int level = 0; level < 60; level++) {
            String next = level < 59 ? ("{t/" + (level + 1) + "}").repeat(4) : "";
            grammar = Records.with(
                    grammar,
                    Pointers.of("productions", "t/" + level),
                    List.of(new Alternative(1, next), new Alternative(1, next + "x")));
        }
        assertOnly(grammar, "ERROR /productions/t~154", "explodes");
        assertThat(Spoken.analysis(grammar, Cipher.DEFAULT, Beat.IDLE)
                        .orElseThrow()
                        .mode(Mode.DRIFT)
                        .unaccounted())
                .isEqualTo(1);
    }

    @Test
    void aLineThatCanPass32CharactersIsQuoted() {
        assertOnly(
                drifting("{subject} {subject} {subject} {subject} {affect-word}"),
                "WARNING " + DRIFT,
                "\"carrier carrier carrier carrier steady\" has 38");
    }

    @Test
    void articlesAndConnectivesAreFoundAsWholeWords() {
        assertOnly(drifting("The end."), "WARNING", "an article");
        assertOnly(drifting("slow, but"), "WARNING", "a connective");
        assertThat(problems(drifting("then sand {subject}a"))).isEmpty();
    }

    @Test
    void aDuplicateWordIsMarkedWhereItRepeats() {
        assertOnly(Records.with(BLANK, "/pools/subject/-", "signal"), "WARNING /pools/subject/3", "duplicate");
    }

    @Test
    void weightsBiasesAndDeltasOutOfRangeAreErrors() {
        assertOnly(
                Records.with(drifting("x", "y"), DRIFT + "/0/weight", -1.0),
                "ERROR " + DRIFT + "/0/weight",
                "from 0 to");
        assertOnly(
                Records.with(BLANK, "/biases/idle", Map.of(Mode.DRIFT, 0.25)),
                "ERROR /biases/idle/drift",
                "-0.2 to 0.2");
        assertOnly(Records.with(BLANK, "/styles/idle", new Deltas(128, 0, 0)), "ERROR /styles/idle/terseness", "127");
    }

    @Test
    void aCharacterThatTheOledLacksIsNamed() {
        assertOnly(drifting("café 碁"), "ERROR", "\"碁\" (U+7881)");
    }

    @Test
    void aStrayBraceIsAnError() {
        assertOnly(drifting("{subject"), "ERROR", "no partner");
    }

    @Test
    void aGrammarPast8KbIsAnError() {
        List<String> words = IntStream.range(0, 20_000).mapToObj(n -> "w" + n).toList();
        assertThat(problems(Records.with(BLANK, "/pools/subject", words.subList(0, 1100))))
                .isEmpty();
        assertOnly(Records.with(BLANK, "/pools/subject", words.subList(0, 1200)), "ERROR", "8 KB");
        assertOnly(Records.with(BLANK, "/pools/subject", words), "ERROR", "8 KB");
    }

    @Test
    void aMomentThatTheGameNeverReachesIsAWarning() {
        Grammar ice =
                Symbols.momentRenamed(Starter.project().get(Grammar.class, "ice-breaker"), "lockout", "lockedout");
        assertThat(Validation.of(Starter.project().with("ice-breaker", ice)))
                .anyMatch(problem -> problem.message().endsWith("did you mean \"lockout\"?"));
    }

    @Test
    void typographyIsShownInPlainCharacters() {
        assertThat(problems(drifting("wait… „ﬁne“"))).isEmpty();
        assertThat(Spoken.text("wait… „ﬁne“")).isEqualTo("wait... \"fine\"");
    }
}
