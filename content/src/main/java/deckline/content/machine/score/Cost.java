package deckline.content.machine.score;

import deckline.content.machine.Cue;
import deckline.content.machine.Machine;
import deckline.content.machine.Part;
import deckline.content.machine.State;
import java.util.Optional;
import java.util.stream.Stream;

/** What a state or a cue takes from the arena, for the moment in which the cart defines its track. */
public record Cost(int rows, int distinctRows, int objects) {
    /** More than any game has to spare. A cart's budget tells how much its own game has. */
    public static final int MAX_OBJECTS = 7000;

    /** What either stock game has room for, and so what an import aims at when it has no cart to ask. */
    public static final int USUAL_OBJECTS = 1200;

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

    /** The most objects that a cue adds to a state's track, with the voices that sound on beneath it. */
    public static int ofLargestCue(Machine machine, int clock) {
        int cue = most(machine.cues().stream().map(each -> Score.of(machine, each, clock)));
        return cue == 0
                ? 0
                : cue
                        + most(machine.states().stream()
                                .map(state -> Score.of(machine, state, clock).map(Score::beneathCue)));
    }

    private static int most(Stream<Optional<Score>> scores) {
        return scores.flatMap(Optional::stream)
                .mapToInt(score -> of(Passage.of(score)).objects())
                .max()
                .orElse(0);
    }

    public boolean fits() {
        return objects <= MAX_OBJECTS;
    }

    @Override
    public String toString() {
        return objects + " objects (" + rows + " rows, " + distinctRows + " distinct)";
    }
}
