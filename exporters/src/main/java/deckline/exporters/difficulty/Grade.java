package deckline.exporters.difficulty;

import deckline.content.asset.Problem;
import deckline.exporters.table.Table;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * How hard a mission proved.
 *
 * @param level on the scale of its game's threat labels, with fractions
 * @param agrees whether the label is as near to that as the measure can tell
 */
public record Grade(Mission mission, double level, boolean agrees) {
    public static Table table(List<Grade> grades) {
        return new Table(
                List.of("mission", "name", "threat", "measured", "agrees"),
                grades.stream()
                        .map(grade -> List.<Object>of(
                                grade.mission().ref().id(),
                                grade.mission().asset().name(),
                                grade.mission().threat(),
                                Table.rounded(grade.level()),
                                grade.agrees()))
                        .toList());
    }

    public Optional<Problem> problem() {
        String message = String.format(
                Locale.ROOT,
                "it is labelled threat %d but plays as %.1f; make it %s, or change the label",
                mission.threat(),
                level,
                level > mission.threat() ? "easier" : "harder");
        return agrees
                ? Optional.empty()
                : Optional.of(Problem.warning(mission.ref(), mission.threatPointer(), message));
    }
}
