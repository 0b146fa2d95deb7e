package deckline.content.machine.score;

import deckline.content.machine.Cue;
import deckline.content.machine.Machine;
import deckline.content.machine.Part;
import deckline.content.machine.State;
import java.util.Optional;

/** What a state or a cue takes from the arena, for the moment in which the cart defines its track. */
public record Cost(int rows, int distinctRows, int objects) {
    /** A quarter of the arena. The cart's budget tells whether a given game has that much to spare. */
    public static final int MAX_OBJECTS = 2400;

    public static final String LIMITS = MAX_OBJECTS + " objects and " + Passage.MAX_DISTINCT + " distinct rows";

    /** A row's list is four pairs and three numbers; the channel's number is shared. */
    private static final int OBJECTS_A_DISTINCT_ROW = 7;

    public static Cost of(Passage passage) {
        int distinct = passage.distinct();
        return new Cost(passage.rows().size(), distinct, passage.rows().size() + OBJECTS_A_DISTINCT_ROW * distinct);
    }

    /** Nothing if the part is too long to work out. */
    public static Optional<Cost> of(Machine machine, Part part, int clock) {
        Optional<Score> score =
                part instanceof State state ? Score.of(machine, state, clock) : Score.of(machine, (Cue) part, clock);
        return score.map(Passage::of).map(Cost::of);
    }

    public boolean fits() {
        return objects <= MAX_OBJECTS && distinctRows <= Passage.MAX_DISTINCT;
    }

    @Override
    public String toString() {
        return objects + " objects (" + rows + " rows, " + distinctRows + " distinct)";
    }
}
