package deckline.studio.window;

import deckline.exporters.cart.CartBuilder;
import deckline.preview.keys.Keyboard;
import deckline.psg.output.AudioOut;
import deckline.studio.window.frame.Menus;
import deckline.studio.window.frame.Mishaps;
import deckline.studio.window.frame.Notices;
import deckline.studio.window.settings.Settings;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;

/**
 * The parts of the studio that each project borrows while it is open.
 *
 * @param overlay where a picker drops over the window
 * @param tools the right end of the top bar
 */
record Chrome(
        Stage stage,
        StackPane overlay,
        Menus menus,
        HBox tools,
        Notices notices,
        Mishaps mishaps,
        Settings settings,
        Keyboard keyboard,
        CartBuilder builder,
        AudioOut audio) {}
