package deckline.games.takezo.editor;

import deckline.editors.kit.look.Drawing;
import deckline.games.takezo.balance.Setup;
import deckline.games.takezo.scenario.TakezoTuning;

/** A board with nothing to click, for a scenario that is only on offer. */
final class ScenarioPicture {
    private ScenarioPicture() {}

    static Drawing.Painter of(Setup setup) {

        return (g, width, height, palette) -> {
            BoardShape shape = BoardShape.fitting(
                    width, height, Area.boardOf(setup.scenario()).rows(), 2);
            BoardPainter painter = new BoardPainter(new Marks(g, shape, palette), setup.scenario());
            painter.ground();
            painter.pieces(setup.cart().tuned(TakezoTuning.FULL_HEALTH));
        };
    }
}
