package deckline.exporters.check;

import deckline.content.asset.Problem;
import java.util.List;
import java.util.Map;

/**
 * Every problem in a project, errors first, and what each check had to say.
 *
 * @param findings by the name of the check
 */
public record CheckReport(List<Problem> problems, Map<String, Findings> findings) {
    public long errors() {
        return problems.stream().filter(Problem::isError).count();
    }
}
