package deckline.editors.kit.look;

import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/**
 * Something the designer can do. The one value gives a menu item, an entry in the command palette and a button.
 *
 * @param shortcut such as "Shortcut+D". One with no modifier acts only while its editor has the keyboard, and not in
 *     a text field
 * @param menu the title of its submenu, or empty text
 */
public record Action(
        String label,
        @Nullable Ikon icon,
        @Nullable KeyCombination shortcut,
        ObservableValue<Boolean> enabled,
        Runnable body,
        String menu) {

    public static Action of(String label, Runnable body) {
        return new Action(label, null, null, new SimpleBooleanProperty(true), body, "");
    }

    public Action icon(Ikon picture) {
        return new Action(label, picture, shortcut, enabled, body, menu);
    }

    public Action shortcut(String keys) {
        return new Action(label, icon, KeyCombination.valueOf(keys), enabled, body, menu);
    }

    public Action when(ObservableValue<Boolean> condition) {
        return new Action(label, icon, shortcut, condition, body, menu);
    }

    /** Puts it in a submenu of its editor's menu, with the actions beside it that have the same title. */
    public Action in(String submenu) {
        return new Action(label, icon, shortcut, enabled, body, submenu);
    }

    /** What has been typed is applied first, so that the action works on what the designer sees. */
    public void run() {
        Typing.finish();
        if (enabled.getValue()) {
            body.run();
        }
    }

    /** A button with the icon and the label. */
    public Button button() {
        return button(label);
    }

    /** A button with the icon and a shorter text. The tooltip gives the whole label. */
    public Button button(String text) {
        Button button = new Button(text, icon == null ? null : new FontIcon(icon));
        button.setMnemonicParsing(false);
        button.setMinWidth(Region.USE_PREF_SIZE);
        button.setOnAction(event -> run());
        button.disableProperty().bind(enabled.map(on -> !on));
        button.setAccessibleText(label);
        Controls.explain(button, shortcut == null ? label : label + "  (" + shortcut.getDisplayText() + ")");
        return button;
    }

    /** A flat button with the icon alone, for tool bars. */
    public Button iconButton() {
        return Controls.styled(button(""), "flat", "icon-only");
    }

    /** An item for a context menu. Shortcuts are left to the window's menus, so that each fires once. */
    public MenuItem menuItem() {
        MenuItem item = new MenuItem(label);
        item.setMnemonicParsing(false);
        item.setOnAction(event -> run());
        item.disableProperty().bind(enabled.map(on -> !on));
        return item;
    }
}
