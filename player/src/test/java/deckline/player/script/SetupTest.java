package deckline.player.script;

import static org.assertj.core.api.Assertions.assertThat;

import deckline.engine.profile.DeviceProfile;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SetupTest {
    private int next;

    @Test
    void everyValueOfAProfileReachesThePageInItsOwnPlace() throws ReflectiveOperationException {
        Setup setup = new Setup((DeviceProfile) varied(DeviceProfile.DEFAULT), List.of("a,b", "", "</script>é"));
        assertThat(setup.encode()).matches("[A-Za-z0-9+/=,]*");
        assertThat(Setup.decode(setup.encode())).isEqualTo(setup);
    }

    /** With no two numbers or texts alike, so that none can stand in for another. */
    private Object varied(Object value) throws ReflectiveOperationException {
        if (value instanceof Record) {
            RecordComponent[] parts = value.getClass().getRecordComponents();
            List<Object> values = new ArrayList<>();
            for (RecordComponent part : parts) {
                values.add(varied(part.getAccessor().invoke(value)));
            }
            return value.getClass()
                    .getConstructor(
                            Stream.of(parts).map(RecordComponent::getType).toArray(Class<?>[]::new))
                    .newInstance(values.toArray());
        } else if (value instanceof Integer) {
            return ++next;
        } else if (value instanceof Double) {
            return ++next / 7.0;
        }
        return value instanceof String ? "text " + ++next : value;
    }
}
