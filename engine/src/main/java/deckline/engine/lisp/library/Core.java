package deckline.engine.lisp.library;

import deckline.engine.form.Form;
import deckline.engine.form.FormReader;
import deckline.engine.lisp.eval.Binding;
import deckline.engine.lisp.eval.Forms;
import deckline.engine.lisp.eval.Lambda;
import deckline.engine.lisp.eval.Machine;
import deckline.engine.lisp.value.Nil;
import deckline.engine.lisp.value.Pair;
import deckline.engine.lisp.value.Symbol;
import deckline.engine.lisp.value.Values;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** The Core library, which is written in Lisp. Each definition is read when a context first mentions its name. */
final class Core {
    private static final List<String> FILES = List.of("syntax", "lists", "numbers", "containers", "strings");
    private static final String DEFINITION = "\n(set ";

    /** The one Core variable that changes, and so the one that a program pays for. */
    private static final String PROPERTIES = "%plists";

    private static final Map<String, String> SOURCES = index();

    private Core() {}

    static Set<String> names() {
        return SOURCES.keySet();
    }

    /** Gives the symbol its value, if it is one of Core's. */
    static void define(Machine machine, Symbol symbol) {
        String source = SOURCES.get(symbol.name);
        if (source == null) {
            return;
        }
        if (symbol.name.equals(PROPERTIES)) {
            symbol.paid = true;
            machine.assign(symbol, Nil.NIL);
            return;
        }
        Form.Seq definition = (Form.Seq) FormReader.read("core", source).get(0);
        Object value = Forms.toValue(definition.get(2), machine::intern, false);
        if (value instanceof Pair form) {
            boolean macro = form.car.equals(machine.intern("mac"));
            value = new Lambda(machine, Values.pair(form.cdr), null).close(Binding.NONE, macro);
        } else if (value instanceof Symbol alias) {
            value = alias.get();
        }
        Machine.standardize(symbol, value);
    }

    /** Splits the files at each {@code (set NAME} that starts a line. */
    private static Map<String, String> index() {
        Map<String, String> sources = new LinkedHashMap<>();
        for (String file : FILES) {
            String text = read(file);
            for (int start = text.indexOf(DEFINITION); start >= 0; ) {
                int name = start + DEFINITION.length();
                int next = text.indexOf(DEFINITION, name);
                sources.put(
                        text.substring(name, text.indexOf(' ', name)),
                        text.substring(start, next < 0 ? text.length() : next));
                start = next;
            }
        }
        return Collections.unmodifiableMap(sources);
    }

    private static String read(String file) {
        try (InputStream in = Objects.requireNonNull(Core.class.getResourceAsStream(file.concat(".lsp")), file)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
