package deckline.engine.deck;

import static org.assertj.core.api.Assertions.assertThat;

import deckline.engine.profile.DeviceProfile.Timing;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class GesturesTest {
    private final List<Input> sent = new ArrayList<>();
    private final Gestures gestures = new Gestures(this::setAlarm, sent::add);
    private int alarmMillis;
    private Runnable alarm = () -> {};

    @BeforeEach
    void infoHasGestures() {
        gestures.configure(Set.of(Key.INFO), Timing.DEFAULT);
    }

    @Test
    void anOrdinaryKeyIsATapAtOnceAndDoesNotRepeat() {
        gestures.press(Key.CAR);
        gestures.press(Key.CAR);
        assertThat(Input.print(sent)).isEqualTo("car");
    }

    @Test
    void aTapWaitsOutTheDoubleTapTime() {
        tap(Key.INFO);
        assertThat(sent).isEmpty();
        assertThat(alarmMillis).isEqualTo(300);
        alarm.run();
        assertThat(Input.print(sent)).isEqualTo("info");
    }

    @Test
    void twoQuickTapsAreOneDoubleTap() {
        tap(Key.INFO);
        tap(Key.INFO);
        alarm.run();
        assertThat(Input.print(sent)).isEqualTo("info:double");
    }

    @Test
    void aHeldKeyIsALongPressAndNothingMore() {
        gestures.press(Key.INFO);
        assertThat(alarmMillis).isEqualTo(500);
        alarm.run();
        gestures.release(Key.INFO);
        alarm.run();
        assertThat(Input.print(sent)).isEqualTo("info:long");
    }

    @Test
    void anotherKeyKeepsTheOrder() {
        tap(Key.INFO);
        tap(Key.CDR);
        alarm.run();
        assertThat(Input.print(sent)).isEqualTo("info cdr");
    }

    private void tap(Key key) {
        gestures.press(key);
        gestures.release(key);
    }

    private void setAlarm(int millis, Runnable action) {
        alarmMillis = millis;
        alarm = action;
    }
}
