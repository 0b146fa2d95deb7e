package deckline.exporters.words;

import com.google.auto.service.AutoService;
import deckline.content.asset.Problem;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.cart.Game;
import deckline.content.json.Spelling;
import deckline.engine.symbols.Place;
import deckline.exporters.cart.CartBuilder;
import deckline.exporters.cart.GameCode;
import deckline.exporters.check.Checking;
import deckline.exporters.check.Findings;
import deckline.exporters.check.ProjectCheck;
import deckline.linker.words.TextUse;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Finds the texts that will be cut, and the mistakes in a cart's wording. */
@AutoService(ProjectCheck.class)
public final class WordsCheck implements ProjectCheck {
    public static List<Problem> problems(CartBuilder builder, Project project, String cartId) {
        Cart cart = project.get(Cart.class, cartId);
        Game game = cart.rules(project);
        CartTexts texts = new CartTexts(builder, project, cartId);
        List<CartText.OfGame> ofGame = texts.ofGame();
        List<Problem> problems = new ArrayList<>();
        for (CartText.OfGame text : ofGame) {
            if (!text.wording(project).equals(text.source())) {
                problems.addAll(text.problems(project));
            } else if (!game.folder().isStock()) {
                text.problems(project)
                        .forEach(problem ->
                                problems.add(inSource(game, text.uses().get(0).place(), problem)));
            }
        }
        Set<String> keys = ofGame.stream().map(CartText::key).collect(Collectors.toSet());
        texts.strays()
                .forEach(stray -> problems.add(Problem.warning(
                        stray.asset(),
                        stray.pointer(),
                        game.title() + " has no text " + Spelling.quote(stray.key()) + ", so its wording is never shown"
                                + Spelling.advice(stray.key(), keys))));
        for (CartText.OfGame text : ofGame) {
            TextUse use = text.uses().get(0);
            use.mentions().stream()
                    .map(TextUse.Mention::key)
                    .filter(key -> !keys.contains(key))
                    .map(key -> Problem.warning(
                            text.asset(),
                            text.pointer(),
                            "the text " + text.key() + " mentions " + Spelling.quote(key) + ", which is no text's key"
                                    + Spelling.advice(key, keys)))
                    .forEach(problem -> problems.add(inSource(game, use.place(), problem)));
        }
        texts.measured().forEach(text -> problems.addAll(text.problems(project)));
        return problems;
    }

    private static Problem inSource(Game game, Place place, Problem problem) {
        Problem at = GameCode.problem(game, place.file(), place.line(), problem.message());
        return new Problem(problem.severity(), at.file(), at.pointer(), at.line(), at.message());
    }

    @Override
    public String name() {
        return "textProblems";
    }

    @Override
    public Findings run(Checking checking) {
        List<Problem> problems =
                checking
                        .each(checking.linkingCarts(), id -> problems(checking.builder(), checking.project(), id))
                        .stream()
                        .flatMap(List::stream)
                        .distinct()
                        .toList();
        return new Findings(problems, List.of(), problems.size());
    }

    @Override
    public boolean guardsExport() {
        return true;
    }
}
