package deckline.studio.balance;

import deckline.content.asset.Problem;
import deckline.content.json.BadInputException;
import deckline.content.project.ProjectStore;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/** Figures for content with errors would mislead, so the commands give the errors in their place. */
final class Refusal {
    private Refusal() {}

    static void ofAny(Path folder, List<Problem> errors) {
        if (!errors.isEmpty()) {
            throw new BadInputException(ProjectStore.open(folder).withLines(errors).stream()
                    .distinct()
                    .map(Problem::toString)
                    .collect(Collectors.joining("\n")));
        }
    }
}
