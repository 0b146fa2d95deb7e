package deckline.engine.deck;

import static deckline.engine.deck.Firmware.whole;

import deckline.engine.display.Frame;
import deckline.engine.display.Screen;
import deckline.engine.lisp.value.Args;
import deckline.engine.lisp.value.Values;

/** The published cell and half-block calls. */
final class DisplayCalls {
    /** Allows a handler about a minute of frames. */
    private static final int PRESENT_EFFORT = 4000;

    private static final int CLEAR_EFFORT = 20;
    private static final int RECT_EFFORT = 10;

    private DisplayCalls() {}

    static void bind(Firmware firmware, Screen screen, Runnable present) {
        firmware.procedure(
                "cell-set",
                1,
                args -> screen.set(whole(args, 0), whole(args, 1), whole(args, 2), lit(args, 3), lit(args, 4)));
        firmware.procedure(
                "cell-print",
                1,
                args -> screen.print(whole(args, 0), whole(args, 1), lit(args, 2), lit(args, 3), args.text(4)));
        firmware.procedure("cell-clear-cart-region", CLEAR_EFFORT, args -> screen.clearCells());
        firmware.function("cell-cols", 0, args -> Frame.COLUMNS);
        firmware.function("cell-rows-usable", 0, args -> Screen.CART_ROWS);
        firmware.procedure(
                "half-block-set",
                1,
                args -> screen.halfBlocks(whole(args, 0), whole(args, 1), 1, 1, Values.isTrue(args.get(2))));
        firmware.procedure(
                "half-block-rect",
                RECT_EFFORT,
                args -> screen.halfBlocks(
                        whole(args, 0), whole(args, 1), whole(args, 2), whole(args, 3), Values.isTrue(args.get(4))));
        firmware.procedure("half-block-clear", CLEAR_EFFORT, args -> screen.clearHalfBlocks());
        firmware.procedure("present", PRESENT_EFFORT, args -> present.run());
        firmware.procedure("yield", 0, args -> {});
    }

    private static boolean lit(Args args, int index) {
        return whole(args, index) != 0;
    }
}
