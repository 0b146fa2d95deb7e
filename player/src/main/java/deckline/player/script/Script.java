package deckline.player.script;

import deckline.engine.cipher.OledFrame;
import deckline.engine.display.Phosphor;
import deckline.engine.playtest.RunLog;
import java.util.List;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSExportClasses;

/** What the compiled engine exports. The page runs three copies of it: its own, the deck's worker and the speaker's. */
@JSExportClasses({WebDeck.class, WebKeys.class, WebSpeaker.class})
public final class Script {
    private Script() {}

    @JSExport
    public static String playtestFile(String tester, String[] runs) {
        return RunLog.file(tester, List.of(runs));
    }

    @JSExport
    public static int screenColour() {
        return Phosphor.AMBER.rgb();
    }

    @JSExport
    public static int oledColour() {
        return OledFrame.RGB;
    }

    @JSExport
    public static int frameMs(String setup) {
        return Setup.decode(setup).profile().timing().frameMs();
    }

    @JSExport
    public static int beatMs(String setup) {
        return Setup.decode(setup).profile().timing().beatMs();
    }
}
