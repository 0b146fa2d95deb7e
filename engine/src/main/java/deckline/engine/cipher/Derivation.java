package deckline.engine.cipher;

import java.util.List;

/** How a piece of a fragment came about. */
public sealed interface Derivation {
    String text();

    /** Text written in an alternative. */
    record Words(String text) implements Derivation {}

    /**
     * A symbol's expansion.
     *
     * @param share the chance that the symbol took this alternative
     */
    record Step(String symbol, double share, List<Derivation> parts) implements Derivation {
        @Override
        public String text() {
            StringBuilder text = new StringBuilder();
            parts.forEach(part -> text.append(part.text()));
            return text.toString();
        }
    }

    /** A slot of a remembered event. */
    record Recalled(String text) implements Derivation {}
}
