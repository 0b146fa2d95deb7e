package deckline.engine.container;

import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The comment that ends a studio cart's source and says how many missions it has. The header has no such field. */
public final class MissionCount {
    private static final String LABEL = ";; Missions: ";
    private static final Pattern LAST_LINE = Pattern.compile(LABEL + "(\\d{1,9})\n");

    private MissionCount() {}

    public static String comment(int missions) {
        return LABEL + missions + "\n";
    }

    /** Empty for a cart that does not say. */
    public static OptionalInt of(Container cart) {
        String source = cart.source();
        Matcher line = LAST_LINE.matcher(source).region(Math.max(0, source.lastIndexOf(LABEL)), source.length());
        return line.matches() ? OptionalInt.of(Integer.parseInt(line.group(1))) : OptionalInt.empty();
    }
}
