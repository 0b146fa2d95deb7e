package deckline.engine.deck;

import deckline.engine.deck.Input.Gesture;
import deckline.engine.profile.DeviceProfile.Timing;
import java.util.EnumSet;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Turns presses and releases into taps, double taps and long presses. Only a key for which the cart tells them apart
 * has to wait; every other key is a tap at once.
 */
public final class Gestures {
    /** Runs one action later. Setting it again forgets the action before. */
    public interface Alarm {
        void set(int millis, Runnable action);
    }

    private final Alarm alarm;
    private final Consumer<Input> deck;
    private final Set<Key> held = EnumSet.noneOf(Key.class);
    private Set<Key> gestureKeys = Set.of();
    private Timing timing = Timing.DEFAULT;
    private @Nullable Key undecided;

    public Gestures(Alarm alarm, Consumer<Input> deck) {
        this.alarm = alarm;
        this.deck = deck;
    }

    public void configure(Set<Key> keysWithGestures, Timing deckTiming) {
        gestureKeys = keysWithGestures;
        timing = deckTiming;
    }

    /** A key goes down. The keyboard's own repeats are ignored. */
    public void press(Key key) {
        if (!held.add(key)) {
            return;
        }
        if (key == undecided) {
            decide(Gesture.DOUBLE);
            return;
        }
        decide(Gesture.TAP);
        if (gestureKeys.contains(key)) {
            undecided = key;
            alarm.set(timing.longPressMs(), () -> decide(Gesture.LONG));
        } else {
            deck.accept(Input.tap(key));
        }
    }

    public void release(Key key) {
        if (held.remove(key) && key == undecided) {
            alarm.set(timing.doubleTapMs(), () -> decide(Gesture.TAP));
        }
    }

    private void decide(Gesture gesture) {
        Key key = undecided;
        undecided = null;
        if (key != null) {
            deck.accept(new Input.Press(key, gesture));
        }
    }
}
