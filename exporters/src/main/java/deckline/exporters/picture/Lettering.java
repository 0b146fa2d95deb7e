package deckline.exporters.picture;

import deckline.content.picture.Sheet;
import deckline.engine.display.CodePage;
import deckline.engine.lisp.Lisp;
import deckline.engine.lisp.eval.Limits;
import deckline.engine.lisp.value.Nil;
import deckline.linker.LinkedCode;
import deckline.linker.Linker;
import deckline.linker.LoadedRules;
import deckline.linker.Sources;
import deckline.linker.Target;
import java.util.List;
import java.util.Map;

/** Sets text in the large capitals that carts draw with, by running their library. */
public final class Lettering {
    private static final LinkedCode CODE = new Linker(
                    Sources.BUNDLED, List.of("lib/firmware.lsp", "lib/lettering.lsp"), Map.of(), Map.of())
            .link(Target.RULES);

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
        LoadedRules.of(CODE, lisp).call("draw-letters", x, line, scale, 1, CodePage.encode(text));
    }
}
