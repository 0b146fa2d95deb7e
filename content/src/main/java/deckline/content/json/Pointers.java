package deckline.content.json;

import deckline.engine.form.Keywords;
import java.util.Arrays;
import java.util.List;

/** JSON pointers (RFC 6901), which name a field wherever problems, edits and searches meet. */
public final class Pointers {
    private Pointers() {}

    /** {@code of("systems", 0, "name")} is {@code /systems/0/name}. */
    public static String of(Object... steps) {
        StringBuilder pointer = new StringBuilder();
        for (Object step : steps) {
            String text = step instanceof Enum<?> constant ? Keywords.of(constant) : step.toString();
            pointer.append('/').append(text.replace("~", "~0").replace("/", "~1"));
        }
        return pointer.toString();
    }

    public static List<String> steps(String pointer) {
        return Arrays.stream(pointer.split("/", -1))
                .skip(1)
                .map(step -> step.replace("~1", "/").replace("~0", "~"))
                .toList();
    }

    public static String parent(String pointer) {
        return pointer.substring(0, Math.max(0, pointer.lastIndexOf('/')));
    }

    /** Whether the inner pointer is the outer one, or lies below it. */
    public static boolean contains(String outer, String inner) {
        return inner.equals(outer) || inner.startsWith(outer + "/");
    }
}
