package deckline.engine.profile;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** How the firmware tells a cart about a key. */
public record Keys(
        @Setting("Whether keys go to the handlers of register-cell-type when a cart has any, or always to on-key.")
        Route route,

        @Setting(value = "The number that on-key gets for each key.", max = 255)
        Map<String, Integer> codes,

        @Setting(value = "The type that on-key gets for a tap.", max = 255)
        int tapType,

        @Setting(value = "The type that on-key gets for a double tap.", max = 255)
        int doubleType,

        @Setting(value = "The type that on-key gets for a long press.", max = 255)
        int longType,

        @Setting("What follows a key's name in the event name of a double tap.")
        String doubleSuffix,

        @Setting("What follows a key's name in the event name of a long press.")
        String longSuffix,

        @Setting(value = "How many arguments a cell-type handler gets, of: the type's name, the event's name.", max = 2)
        int handlerArguments) {

    public static final Keys DEFAULT = new Keys(Route.CELL_TYPE, gridOrder(), 0, 1, 2, "-double", "-long", 0);

    public enum Route {
        CELL_TYPE,
        ON_KEY
    }

    public Keys {
        codes = Ordered.copyOf(codes);
    }

    /** The number of the key with this name. */
    public int codeOf(String key) {
        return codes.getOrDefault(key, -1);
    }

    /** Numbers the keys as the published layout reads: the function grid, then the digit pad. */
    private static Map<String, Integer> gridOrder() {
        Map<String, Integer> codes = new LinkedHashMap<>();
        for (String key : List.of(
                "quote", "cons", "nil", "lambda", "info", "car", "apply", "sys", "link", "back", "cdr", "atom", "eval",
                "eq", "pad-1", "pad-2", "pad-3", "pad-4", "pad-5", "pad-6", "pad-7", "pad-8", "pad-9", "pad-0")) {
            codes.put(key, codes.size());
        }
        return codes;
    }
}
