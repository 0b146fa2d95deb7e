package deckline.games.takezo.editor;

import deckline.editors.kit.look.Drawing;
import deckline.games.takezo.match.Setup;
import deckline.games.takezo.scenario.Takezo;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;

/** Draws boards with nothing to click, such as a scenario that is only on offer. */
record ScenarioPicture(ObservableValue<Roster> roster) implements Function<Setup, Drawing.Painter> {
    @Override
    public Drawing.Painter apply(Setup setup) {
        return (g, width, height, palette) -> {
            BoardShape shape = BoardShape.fitting(
                    width, height, Area.boardOf(setup.scenario()).rows(), 2);
            BoardPainter painter = new BoardPainter(new Marks(g, shape, palette, roster.getValue()), setup.scenario());
            painter.ground();
            painter.pieces(setup.number(Takezo.FULL_HEALTH));
        };
    }
}
