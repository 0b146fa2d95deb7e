package deckline.editors.machine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import deckline.content.json.Json;
import deckline.content.machine.Machine;
import deckline.content.machine.State;
import deckline.content.machine.Transition;
import deckline.content.project.Starter;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class GraphEditsTest {
    private final Machine ice = Starter.project().get(Machine.class, "ice-breaker");

    @Test
    void renamingAStateRenamesItInEveryTransition() {
        Machine renamed = GraphEdits.rename(ice, ice.indexOf("alert"), "tense");

        assertThat(Json.write(renamed)).isEqualTo(Json.write(ice).replace("\"alert\"", "\"tense\""));
        assertThatThrownBy(() -> GraphEdits.rename(ice, 0, "alert")).hasMessageContaining("another state");
    }

    @Test
    void deletingStatesNeverTurnsATransitionIntoOneFromAnyState() {
        Machine smaller = GraphEdits.removeStates(
                ice, Stream.of("watched", "alert", "critical").map(ice::indexOf).toList());

        assertThat(smaller.transitions())
                .extracting(Transition::on)
                .containsExactly(
                        "menu", "jack-in", "success", "partial", "abandon", "lockout", "title", "ending", "menu",
                        "story");
    }

    @Test
    void automaticLayoutPutsAChainOfStatesSideBySide() {
        Machine machine = new Machine(
                "M",
                50,
                Stream.of("a", "b", "c", "d", "e", "f").map(State::silent).toList(),
                List.of(),
                List.of(),
                List.of());
        machine = GraphEdits.connect(GraphEdits.connect(machine, 0, 2, List.of()), 2, 3, List.of());

        List<State.Spot> spots = GraphLayout.of(GraphEdits.layOut(machine));

        assertThat(spots).doesNotHaveDuplicates().startsWith(new State.Spot(0, 0));
        assertThat(List.of(cellsApart(spots.get(0), spots.get(2)), cellsApart(spots.get(2), spots.get(3))))
                .containsOnly(1);
    }

    private static int cellsApart(State.Spot one, State.Spot other) {
        return Math.abs(one.x() - other.x()) / GraphLayout.CELL_WIDTH
                + Math.abs(one.y() - other.y()) / GraphLayout.CELL_HEIGHT;
    }
}
