package deckline.exporters.export;

import deckline.content.asset.Problem;
import deckline.content.json.BadInputException;
import deckline.content.json.Spelling;
import java.util.List;
import java.util.stream.Collectors;

/** A cart has errors, or would fail on the deck. */
public final class ExportRefused extends BadInputException {
    private static final long serialVersionUID = 1;

    private final transient List<Problem> problems;

    ExportRefused(String cartId, List<Problem> problems) {
        super(describe(cartId, problems));
        this.problems = List.copyOf(problems);
    }

    /** A line for each error, and one to sum up. */
    public static String describe(String cartId, List<Problem> problems) {
        return problems.stream().map(problem -> problem + "\n").collect(Collectors.joining()) + "The cart " + cartId
                + " cannot be exported: it has " + Spelling.count(problems.size(), "error") + ".";
    }

    public List<Problem> problems() {
        return problems;
    }
}
