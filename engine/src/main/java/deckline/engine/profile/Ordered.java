package deckline.engine.profile;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/** Apart from {@link DeviceProfile}, whose default would lack any part that had started to load before it. */
final class Ordered {
    private Ordered() {}

    /** An immutable copy that keeps its order, so that equal profiles are written and linked alike. */
    static <V> Map<String, V> copyOf(Map<String, V> map) {
        return Collections.unmodifiableMap(new LinkedHashMap<>(map));
    }
}
