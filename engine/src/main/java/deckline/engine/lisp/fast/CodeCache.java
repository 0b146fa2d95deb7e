package deckline.engine.lisp.fast;

/** Compiled code that fast contexts share, on any threads. Its classes unload once it and they are dropped. */
public final class CodeCache {}
