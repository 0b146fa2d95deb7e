package deckline.games.takezo.editor;

import org.kordamp.ikonli.feather.Feather;

/** What a click, or the space bar, does to a cell. */
enum Tool {
    SELECT("Select and move", "V", Feather.MOUSE_POINTER),
    UNIT("Paint units", "U", Feather.USER),
    CONTROL_POINT("Paint control points", "C", Feather.SQUARE),
    FORT("Paint forts", "F", Feather.MAXIMIZE),
    BLOCK("Paint blocked cells", "B", Feather.SLASH),
    ERASE("Erase", "E", Feather.DELETE);

    private final String label;
    private final String key;
    private final Feather icon;

    Tool(String label, String key, Feather icon) {
        this.label = label;
        this.key = key;
        this.icon = icon;
    }

    String label() {
        return label;
    }

    String key() {
        return key;
    }

    Feather icon() {
        return icon;
    }
}
