package deckline.studio.window.frame;

import deckline.editors.kit.look.Action;
import deckline.preview.keys.KeyLayout;
import deckline.preview.keys.Keyboard;
import deckline.studio.window.picker.Picker;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;

/** The menu bar. It is given all of its actions afresh whenever they may have changed, and rebuilds what did. */
public final class Menus {
    /** A menu, whose groups are set apart by lines. */
    public record Spec(String title, List<Group> groups) {
        public Spec(String title, Group... groups) {
            this(title, List.of(groups));
        }
    }

    /** With a title, the group is a submenu. */
    public record Group(String title, List<Action> actions) {
        public static Group of(Action... actions) {
            return new Group("", List.of(actions));
        }

        /** A group for each submenu that the actions name, in the order in which they first do. */
        public static List<Group> bySubmenu(List<Action> actions) {
            return actions.stream()
                    .map(Action::menu)
                    .distinct()
                    .map(title -> new Group(
                            title,
                            actions.stream()
                                    .filter(action -> action.menu().equals(title))
                                    .toList()))
                    .toList();
        }

        public static Group of(List<Action> actions) {
            return new Group("", actions);
        }
    }

    private final Keyboard keyboard;
    private final MenuBar bar = new MenuBar();
    private List<Spec> specs = List.of();

    public Menus(Keyboard keyboard) {
        this.keyboard = keyboard;
    }

    public MenuBar bar() {
        return bar;
    }

    /** A menu with no actions is hidden. Menus are refilled in place, since adding one makes the bar rebuild them all. */
    public void show(List<Spec> wanted) {
        if (wanted.size() != specs.size()) {
            bar.getMenus().forEach(menu -> fill(menu, new Spec("")));
            bar.getMenus()
                    .setAll(wanted.stream().map(spec -> fill(new Menu(), spec)).toList());
        } else {
            for (int index = 0; index < wanted.size(); index++) {
                if (!wanted.get(index).equals(specs.get(index))) {
                    fill(bar.getMenus().get(index), wanted.get(index));
                }
            }
        }
        specs = wanted;
    }

    /** Shows other words for an action whose meaning varies, as Undo's does. */
    public void relabel(Action action, String text) {
        bar.getMenus().stream()
                .flatMap(menu -> menu.getItems().stream())
                .filter(item -> action.equals(item.getUserData()))
                .forEach(item -> item.setText(text));
    }

    /** Every action that can run now, for the command palette. */
    public List<Picker.Choice> choices() {
        List<Picker.Choice> choices = new ArrayList<>();
        for (Spec spec : specs) {
            for (Group group : spec.groups()) {
                String prefix = spec.title() + ": " + (group.title().isEmpty() ? "" : group.title() + " ");
                group.actions().stream()
                        .filter(action -> action.enabled().getValue())
                        .forEach(action -> choices.add(new Picker.Choice(
                                null,
                                (action.menu().isEmpty() ? prefix : spec.title() + ": ") + action.label(),
                                action.shortcut() instanceof KeyCodeCombination keys ? shown(keys) : "",
                                action::run)));
            }
        }
        return choices;
    }

    private Menu fill(Menu menu, Spec spec) {
        List<MenuItem> all = new ArrayList<>();
        for (Group group : spec.groups()) {
            List<MenuItem> items = group.actions().stream().map(this::item).toList();
            if (items.isEmpty()) {
                continue;
            }
            boolean amongSubmenus = !all.isEmpty()
                    && all.get(all.size() - 1) instanceof Menu
                    && !group.actions().get(0).menu().isEmpty();
            if (!all.isEmpty() && !amongSubmenus) {
                all.add(new SeparatorMenuItem());
            }
            all.addAll(
                    group.title().isEmpty()
                            ? items
                            : List.of(new Menu(group.title(), null, items.toArray(MenuItem[]::new))));
        }
        menu.getItems().forEach(Menus::release);
        menu.getItems().setAll(all);
        menu.setText("_" + spec.title());
        menu.setVisible(!all.isEmpty());
        return menu;
    }

    private MenuItem item(Action action) {
        MenuItem item = action.menuItem();
        item.setUserData(action);
        if (action.shortcut() instanceof KeyCodeCombination keys) {
            boolean bare = keys.getShortcut() != KeyCombination.ModifierValue.DOWN
                    && keys.getControl() != KeyCombination.ModifierValue.DOWN
                    && !keys.getCode().isFunctionKey();
            // A bare key belongs to whatever has the keyboard, so the menu only names it.
            if (bare) {
                item.textProperty().bind(keyboard.text(() -> action.label() + "  (" + shown(keys) + ")"));
            } else {
                item.setAccelerator(keys);
            }
        }
        return item;
    }

    /** The shortcut, with what is printed on the designer's key. */
    private String shown(KeyCodeCombination keys) {
        String text = keys.getDisplayText();
        return KeyLayout.POSITIONS.contains(keys.getCode())
                ? text.substring(0, text.length() - 1) + keyboard.label(keys.getCode())
                : text;
    }

    private static void release(MenuItem item) {
        item.textProperty().unbind();
        item.disableProperty().unbind();
        item.setAccelerator(null);
        if (item instanceof Menu menu) {
            menu.getItems().forEach(Menus::release);
        }
    }
}
