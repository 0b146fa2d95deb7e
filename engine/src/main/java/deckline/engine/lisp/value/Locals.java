package deckline.engine.lisp.value;

import java.util.Map;

/** The local variables at one place in a running program. */
public interface Locals {
    Locals NONE = Map::of;

    /** The value of each that is not hidden by another of its name, in the order in which they were bound. */
    Map<String, Object> values();
}
