package deckline.editors.machine;

import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Controls;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.Region;

/** The sound editor's tool bar buttons. */
final class Toggles {
    private Toggles() {}

    static ToggleButton of(String text, String help) {
        ToggleButton button = Controls.styled(new ToggleButton(text), "flat");
        button.setId("show-" + text.toLowerCase(Locale.ROOT));
        button.setMinWidth(Region.USE_PREF_SIZE);
        button.setAccessibleText(help);
        return Controls.explain(button, help);
    }

    /** A button that is down just while something holds. */
    static ToggleButton down(String text, String help, ObservableValue<Boolean> holds, Runnable press) {
        ToggleButton button = of(text, help);
        holds.subscribe(button::setSelected);
        button.setOnAction(event -> {
            press.run();
            button.setSelected(holds.getValue());
        });
        return button;
    }

    /** Its items are asked for each time that it opens. */
    static MenuButton menu(String id, String help, Supplier<List<Action>> items) {
        MenuButton menu = Controls.styled(new MenuButton(), "small");
        menu.setId(id);
        menu.setMnemonicParsing(false);
        menu.setMinWidth(Region.USE_PREF_SIZE);
        menu.setAccessibleText(help);
        menu.setOnShowing(event -> menu.getItems()
                .setAll(items.get().stream().map(Action::menuItem).toList()));
        return Controls.explain(menu, help);
    }
}
