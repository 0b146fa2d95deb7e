package deckline.player.script;

import deckline.engine.deck.Gestures;
import deckline.engine.deck.Key;
import deckline.engine.profile.DeviceProfile.Timing;
import java.util.EnumSet;
import java.util.Set;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;

/** {@link Gestures} for the page. Keys go by their names in a key list. */
public final class WebKeys {
    public interface Page extends JSObject {
        /** Asks for {@link #ring} after that long, in place of any earlier alarm. */
        void alarm(int millis);

        void input(String word);
    }

    private final Timing timing;
    private final Gestures gestures;
    private Runnable due = () -> {};

    @JSExport
    public WebKeys(String setup, Page page) {
        timing = Setup.decode(setup).profile().timing();
        gestures = new Gestures(
                (millis, action) -> {
                    due = action;
                    page.alarm(millis);
                },
                input -> page.input(input.word()));
    }

    /** @param keys what {@link WebDeck#gestureKeys} gave */
    @JSExport
    public void configure(String keys) {
        Set<Key> withGestures = EnumSet.noneOf(Key.class);
        for (String name : keys.split(" ", -1)) {
            Key.ofEvent(name).ifPresent(withGestures::add);
        }
        gestures.configure(withGestures, timing);
    }

    @JSExport
    public void press(String key) {
        Key.ofEvent(key).ifPresent(gestures::press);
    }

    @JSExport
    public void release(String key) {
        Key.ofEvent(key).ifPresent(gestures::release);
    }

    @JSExport
    public void ring() {
        due.run();
    }
}
