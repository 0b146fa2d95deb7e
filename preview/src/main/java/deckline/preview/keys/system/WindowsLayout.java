package deckline.preview.keys.system;

import com.sun.jna.Function;
import com.sun.jna.NativeLibrary;
import com.sun.jna.Pointer;
import org.jspecify.annotations.Nullable;

/** Reads the calling thread's layout from Windows. */
final class WindowsLayout extends SystemLayout {
    private static final int SCAN_CODE_TO_KEY = 1;
    private static final int SHIFT_KEY = 0x10;
    private static final byte HELD = (byte) 0x80;
    /** Without this flag, asking about a dead key would put its accent on the next letter that is typed. */
    private static final int LEAVE_THE_STATE = 4;

    private final NativeLibrary user = NativeLibrary.getInstance("user32");
    private final Function activeLayout = user.getFunction("GetKeyboardLayout", Function.ALT_CONVENTION);
    private final Function virtualKey = user.getFunction("MapVirtualKeyExW", Function.ALT_CONVENTION);
    private final Function unicode = user.getFunction("ToUnicodeEx", Function.ALT_CONVENTION);
    private @Nullable Pointer layout;

    @Override
    boolean look() {
        layout = activeLayout.invokePointer(new Object[] {0});
        return layout != null;
    }

    @Override
    Typed typed(int scanCode, boolean shift) {
        int key = virtualKey.invokeInt(new @Nullable Object[] {scanCode, SCAN_CODE_TO_KEY, layout});
        byte[] keys = new byte[256];
        keys[SHIFT_KEY] = shift ? HELD : 0;
        char[] text = new char[8];
        int count = unicode.invokeInt(
                new @Nullable Object[] {key, scanCode, keys, text, text.length, LEAVE_THE_STATE, layout});
        // While an accent is waiting it comes first, and the key's own character last.
        return new Typed(count == 0 ? 0 : text[Math.max(0, count - 1)], count < 0);
    }
}
