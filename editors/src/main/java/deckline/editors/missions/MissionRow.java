package deckline.editors.missions;

import deckline.content.asset.Problem;
import deckline.exporters.difficulty.Mission;
import deckline.exporters.verdict.Bots;
import deckline.exporters.verdict.Verdicts;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** One mission's line. It stays the same object through edits, so that the table keeps its order, selection and typing. */
final class MissionRow {
    /** What takes a while to work out. */
    record Measures(Optional<String> win, Optional<Integer> botWins, Optional<Double> level) {

        static Measures of(Verdicts verdicts) {
            return new Measures(verdicts.win(), verdicts.bots().map(Bots::winPercent), verdicts.level());
        }
    }

    /** Where a mission is on the first cart that carries it. The number is 0 on none. */
    record Berth(String cart, int number) implements Comparable<Berth> {
        @Override
        public int compareTo(Berth other) {
            return cart.equals(other.cart) ? Integer.compare(number, other.number) : cart.compareTo(other.cart);
        }

        @Override
        public String toString() {
            return number == 0 ? "On no cart" : cart + " " + number;
        }
    }

    private final ObjectProperty<Map<String, MissionField>> fields = new SimpleObjectProperty<>(Map.of());
    private final ObjectProperty<Berth> berth = new SimpleObjectProperty<>(new Berth("", 0));
    private final ObjectProperty<Optional<Measures>> measures = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<List<Problem>> problems = new SimpleObjectProperty<>(List.of());
    private Mission mission;

    MissionRow(Mission mission) {
        this.mission = mission;
        fields.set(MissionField.of(mission));
    }

    Mission mission() {
        return mission;
    }

    /** What was measured of the mission as it used to be is withdrawn. */
    void follow(Mission now) {
        if (!now.equals(mission)) {
            if (!Verdicts.unworded(now).equals(Verdicts.unworded(mission))) {
                measures.set(Optional.empty());
            }
            mission = now;
            fields.set(MissionField.of(now));
        }
    }

    ObservableValue<Map<String, MissionField>> fields() {
        return fields;
    }

    Optional<MissionField> field(String key) {
        return Optional.ofNullable(fields.get().get(key));
    }

    ObjectProperty<Berth> berth() {
        return berth;
    }

    /** Empty until they have been worked out. */
    ObjectProperty<Optional<Measures>> measures() {
        return measures;
    }

    /** Its own and those of its replays, errors first. */
    ObjectProperty<List<Problem>> problems() {
        return problems;
    }
}
