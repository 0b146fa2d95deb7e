package deckline.exporters.cart;

import static org.assertj.core.api.Assertions.assertThat;

import deckline.content.asset.Project;
import deckline.content.cart.Game;
import deckline.engine.form.FormReader;
import deckline.linker.Linker;
import deckline.linker.Sources;
import deckline.linker.Target;
import deckline.linker.problem.LinkException;
import deckline.linker.problem.LinkProblem;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Whatever is done to a game's source, it links or has problems with places. */
class MutatedGamesTest {
    private static final int TRIES = Integer.getInteger("mutations", 12);
    private static final Pattern PIECE = Pattern.compile("\\([^()\";]*\\)|\"[^\"\\n]*\"|[^\\s()\"]+");
    private static final List<String> ODD =
            List.of("", "()", "(", ")", ".", "'", ",@x", "1e99", "-1", "\"\"", "let", "fn", "do", "(while)", "include");

    @Test
    void mutatedSourceGivesCodeOrProblems() {
        Random random = new Random(86);
        CartBuilder builder = new CartBuilder();
        List<LinkProblem> problems = new ArrayList<>();
        for (Game game : Game.all(Project.empty())) {
            Map<String, String> stock = builder.sources(game);
            for (int i = 0; i < TRIES; i++) {
                Map<String, String> files = mutated(stock, random);
                Sources sources = name -> Optional.ofNullable(files.get(name));
                Linker linker = new Linker(sources, List.of("main.lsp"), builder.constants(game), Map.of());
                try {
                    assertThat(FormReader.read("cart", linker.link(Target.CART).code()))
                            .isNotEmpty();
                } catch (LinkException mistakes) {
                    problems.addAll(mistakes.problems());
                    assertThat(linker.outline().problems())
                            .as(mistakes.getMessage())
                            .isNotEmpty();
                }
                assertThat(problems).allSatisfy(problem -> assertThat(stock).containsKey(problem.file()));
            }
            assertThat(problems).as(game.id()).isNotEmpty();
            problems.clear();
        }
    }

    private static Map<String, String> mutated(Map<String, String> stock, Random random) {
        Map<String, String> files = new TreeMap<>(stock);
        List<String> names = List.copyOf(files.keySet());
        for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
            files.compute(names.get(random.nextInt(names.size())), (name, text) -> {
                String code = text.replaceAll("(?m)^\\s*;.*", "");
                List<MatchResult> pieces = PIECE.matcher(code).results().toList();
                MatchResult lost = pieces.get(random.nextInt(pieces.size()));
                String other = random.nextBoolean()
                        ? ODD.get(random.nextInt(ODD.size()))
                        : pieces.get(random.nextInt(pieces.size())).group();
                return code.substring(0, lost.start()) + other + code.substring(lost.end());
            });
        }
        return files;
    }
}
