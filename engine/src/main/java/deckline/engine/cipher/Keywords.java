package deckline.engine.cipher;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/** Enum constants as the specs spell them: {@code ACTIVE_HACK} is {@code :active-hack}. */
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

    /** @throws CipherException naming the choices, if the keyword is none of them */
    public static <E extends Enum<E>> E parse(Class<E> type, String keyword) {
        return find(type, keyword).orElseThrow(() -> {
            String kind = type.getSimpleName().toLowerCase(Locale.ROOT);
            String choices =
                    Arrays.stream(type.getEnumConstants()).map(Keywords::of).collect(Collectors.joining(", "));
            return new CipherException("there is no " + kind + " " + keyword + "; use one of " + choices);
        });
    }
}
