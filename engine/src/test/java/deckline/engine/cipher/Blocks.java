package deckline.engine.cipher;

import deckline.engine.form.Form;
import deckline.engine.form.FormReader;
import deckline.engine.profile.Cipher;

/** Blocks for tests, written as Lisp. */
final class Blocks {
    private Blocks() {}

    static Form.Seq form(String entries) {
        return Form.list(FormReader.read("test", entries));
    }

    static Block of(String entries) {
        return BlockReader.read(form(entries), (where, why) -> {
            throw new AssertionError(why);
        });
    }

    static Voice voice(String entries, long seed) {
        Voice voice = new Voice(Cipher.DEFAULT, seed);
        voice.setGrammar(of(entries));
        return voice;
    }
}
