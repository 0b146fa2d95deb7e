package deckline.editors.picture;

import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/** What the mouse does on a picture. */
enum Tool {
    PENCIL("P", Feather.EDIT_2, "Drag to draw."),
    LINE("L", Feather.SLASH, "Drag from one end to the other."),
    BOX("B", Feather.SQUARE, "Drag from corner to corner. With Shift it is filled, and a line glyph makes a frame."),
    FILL("F", Feather.DROPLET, "Click to fill all that is joined to that place and like it."),
    TEXT("T", Feather.TYPE, "Type the text at the right, and click where it starts."),
    SELECT("S", Feather.CROP, "Drag to select, and drag the selection to move it.");

    final String key;
    final Ikon icon;
    final String help;

    Tool(String key, Ikon icon, String help) {
        this.key = key;
        this.icon = icon;
        this.help = help;
    }
}
