package deckline.engine.cipher;

import deckline.engine.form.Keywords;
import java.util.List;

/** What a tick sets out to do. */
public enum Mode {
    OBSERVE,
    ANNOTATE,
    REFLECT,
    DRIFT,
    SILENT;

    public static final List<Mode> SPOKEN = List.of(OBSERVE, ANNOTATE, REFLECT, DRIFT);

    /** The name of the production that this mode expands. */
    public String production() {
        return "mode-" + Keywords.of(this);
    }
}
