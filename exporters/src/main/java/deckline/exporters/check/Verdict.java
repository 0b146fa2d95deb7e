package deckline.exporters.check;

import deckline.content.asset.Problem;
import java.util.List;

/**
 * Whether a cart may go to a deck.
 *
 * @param problems those of the cart, of all that it uses and of its running on the deck, errors first
 */
public record Verdict(String cart, List<Problem> problems) {
    public boolean passed() {
        return errors().isEmpty();
    }

    public List<Problem> errors() {
        return problems.stream().filter(Problem::isError).toList();
    }
}
