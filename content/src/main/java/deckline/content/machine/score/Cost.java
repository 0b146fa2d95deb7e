package deckline.content.machine.score;

import deckline.content.machine.Cue;
import deckline.content.machine.Machine;
import deckline.content.machine.Part;
import deckline.content.machine.State;
import java.util.Optional;

/** What a state or a cue takes from the arena, for the moment in which the cart defines its track. */
public record Cost(int rows, int distinctRows, int objects) {
    /** More than any game has to spare. A cart's budget tells how much its own game has. */
    public static final int MAX_OBJECTS = 7000;

    /** A track of more objects than this is built in room that is borrowed from the game's code. */
    public static final int SMALL_OBJECTS = 1000;

    public static Cost of(Passage passage) {
        PackedRows packed = PackedRows.of(passage);
        return new Cost(passage.rows().size(), packed.built(), packed.objects());
    }

    /** Nothing if the part is too long to work out. */
    public static Optional<Cost> of(Machine machine, Part part, int clock) {
        Optional<Score> score =
                part instanceof State state ? Score.of(machine, state, clock) : Score.of(machine, (Cue) part, clock);
        return score.map(Passage::of).map(Cost::of);
    }

    public boolean fits() {
        return objects <= MAX_OBJECTS;
    }

    @Override
    public String toString() {
        return objects + " objects (" + rows + " rows, " + distinctRows + " distinct)";
    }
}
