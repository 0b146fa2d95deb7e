package deckline.linker;

import org.jspecify.annotations.Nullable;

/**
 * A global on its way into the output.
 *
 * @param page the page that holds it, or null if it is resident
 */
record Definition(Declaration source, Expr value, @Nullable String page) {
    String name() {
        return source.name();
    }

    Declaration.Kind kind() {
        return source.kind();
    }

    Definition resident() {
        return new Definition(source, value, null);
    }

    Definition with(Expr other) {
        return new Definition(source, other, page);
    }
}
