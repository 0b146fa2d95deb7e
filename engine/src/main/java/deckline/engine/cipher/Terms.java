package deckline.engine.cipher;

import deckline.engine.form.Keywords;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;

/** Reads the voice's own keywords: a {@link Beat}, a {@link Mode}, an {@link Affect} or a {@link Slot}. */
public final class Terms {
    private Terms() {}

    /** @throws CipherException naming the choices, if the keyword is none of them */
    public static <E extends Enum<E>> E parse(Class<E> type, String keyword) {
        return Keywords.find(type, keyword).orElseThrow(() -> {
            String kind = type.getSimpleName().toLowerCase(Locale.ROOT);
            String choices =
                    Arrays.stream(type.getEnumConstants()).map(Keywords::of).collect(Collectors.joining(", "));
            return new CipherException("there is no " + kind + " " + keyword + "; use one of " + choices);
        });
    }
}
