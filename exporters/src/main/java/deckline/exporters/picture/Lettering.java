package deckline.exporters.picture;

import deckline.content.picture.Sheet;
import deckline.engine.display.CodePage;
import deckline.engine.lisp.Lisp;
import deckline.engine.lisp.eval.Limits;
import deckline.engine.lisp.value.Nil;
import deckline.linker.BundledProgram;
import deckline.linker.LoadedRules;
import deckline.linker.Target;

/** Sets text in the large capitals that carts draw with, by running their library. */
public final class Lettering {
    private static final BundledProgram PROGRAM =
            new BundledProgram(Target.RULES, "lib/firmware.lsp", "lib/lettering.lsp");

    private Lettering() {}

    /** Lights or clears half blocks, from the column and the line of the first letter's top left. */
    public static void draw(Sheet sheet, int x, int line, int scale, boolean lit, String text) {
        Lisp lisp = Lisp.metered(Limits.UNLIMITED);
        lisp.define("half-block-rect", box -> {
            for (int across = 0; across < box.number(2); across++) {
                for (int down = 0; down < box.number(3); down++) {
                    sheet.setHalf((int) box.number(0) + across, (int) box.number(1) + down, lit);
                }
            }
            return Nil.NIL;
        });
        LoadedRules.of(PROGRAM.linked(), lisp).call("draw-letters", x, line, scale, 1, CodePage.encode(text));
    }
}
