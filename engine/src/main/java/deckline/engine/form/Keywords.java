package deckline.engine.form;

import java.util.Locale;
import java.util.Optional;

/** Enum constants as Lisp, files and commands spell them: {@code ACTIVE_HACK} is {@code :active-hack}. */
public final class Keywords {
    private Keywords() {}

    /** The constant's name without a colon. */
    public static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Drops a keyword's colon, if it has one. */
    public static String bare(String keyword) {
        return keyword.startsWith(":") ? keyword.substring(1) : keyword;
    }

    public static <E extends Enum<E>> Optional<E> find(Class<E> type, String keyword) {
        String name = bare(keyword);
        for (E constant : type.getEnumConstants()) {
            if (of(constant).equalsIgnoreCase(name)) {
                return Optional.of(constant);
            }
        }
        return Optional.empty();
    }
}
