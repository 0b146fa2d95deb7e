package deckline.preview.keys.system;

import com.sun.jna.Function;
import com.sun.jna.NativeLibrary;
import com.sun.jna.Pointer;
import org.jspecify.annotations.Nullable;

/** Reads the keymap that GTK keeps up to date for JavaFX, which on Linux always talks to an X server. */
final class GtkLayout extends SystemLayout {
    /** X numbers the keys from 8. */
    private static final int FIRST_KEYCODE = 8;

    private static final int CORE_KEYBOARD = 0x100;
    private static final int DEAD_GRAVE = 0xFE50;
    /** How the dead keys from {@link #DEAD_GRAVE} on are printed. */
    private static final String ACCENTS = "`´^~¯˘˙¨˚˝ˇ¸˛";

    private final NativeLibrary gdk = NativeLibrary.getInstance("libgdk-3.so.0");
    private final Function display = gdk.getFunction("gdk_x11_get_default_xdisplay");
    private final Function defaultKeymap = gdk.getFunction("gdk_keymap_get_default");
    private final Function translate = gdk.getFunction("gdk_keymap_translate_keyboard_state");
    private final Function unicode = gdk.getFunction("gdk_keyval_to_unicode");
    private final Function state = NativeLibrary.getInstance("libX11.so.6").getFunction("XkbGetState");
    private @Nullable Pointer keymap;
    private int group;

    @Override
    boolean look() {
        Pointer server = display.invokePointer(new Object[0]);
        // An XkbStateRec, whose first byte says which of the user's layouts is active.
        byte[] answer = new byte[32];
        if (server == null || state.invokeInt(new Object[] {server, CORE_KEYBOARD, answer}) != 0) {
            return false;
        }
        group = answer[0];
        keymap = defaultKeymap.invokePointer(new Object[0]);
        return keymap != null;
    }

    @Override
    Typed typed(int scanCode, boolean shift) {
        int[] keysym = new int[1];
        translate.invokeInt(
                new @Nullable Object[] {keymap, scanCode + FIRST_KEYCODE, shift ? 1 : 0, group, keysym, null, null, null
                });
        int accent = keysym[0] - DEAD_GRAVE;
        return accent >= 0 && accent < ACCENTS.length()
                ? new Typed(ACCENTS.charAt(accent), true)
                : new Typed(unicode.invokeInt(new Object[] {keysym[0]}), false);
    }
}
