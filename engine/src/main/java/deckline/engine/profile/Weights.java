package deckline.engine.profile;

import deckline.engine.lisp.eval.Work;

/** How long each kind of work takes, as a multiple of the time of one eval in the hardware check's counting loop.
 * The weights are in the order of the kinds, as the hardware check's trials are. */
public record Weights(
        @Setting(value = "An entry to the evaluator.", max = 100)
        double eval,

        @Setting(value = "A local binding passed while a name is looked up.", max = 100)
        double step,

        @Setting(value = "Making an object.", max = 100) double allocation,

        @Setting(value = "An object marked by a collection, or one swept.", max = 100)
        double collection,

        @Setting(value = "A symbol compared with a name that is being read.", max = 100)
        double symbol,

        @Setting(value = "A byte copied out of a string.", max = 100)
        double byteRead,

        @Setting(value = "A byte copied into a new string.", max = 100)
        double byteWritten,

        @Setting(value = "A number turned into text.", max = 10_000)
        double number) {

    /** Measured on the deck's interpreter, on a desktop computer. The first four are fitted to the starter carts, because
     * that computer's processor learns the hardware check's short trials and runs them faster than it can a game. */
    public static final Weights DEFAULT = new Weights(1.1, 0.1, 2.4, 0.7, 0.85, 0.7, 2.3, 40);

    public double of(Work.Kind kind) {
        return switch (kind) {
            case EVAL -> eval;
            case STEP -> step;
            case ALLOCATION -> allocation;
            case COLLECTION -> collection;
            case SYMBOL -> symbol;
            case BYTE_READ -> byteRead;
            case BYTE_WRITTEN -> byteWritten;
            case NUMBER -> number;
        };
    }
}
