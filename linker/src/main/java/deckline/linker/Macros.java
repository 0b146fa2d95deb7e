package deckline.linker;

import deckline.engine.form.Form;
import deckline.engine.form.FormPrinter;
import deckline.engine.form.Origin;
import deckline.engine.lisp.Lisp;
import deckline.engine.lisp.eval.Limits;
import deckline.engine.lisp.value.LispError;
import deckline.engine.lisp.value.Values;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The Lisp that runs at link time. The source's macros have their own table, so they may take Core's names. */
final class Macros {
    private final Lisp lisp = Lisp.metered(Limits.UNLIMITED);
    private final Map<String, Object> expanders = new HashMap<>();
    private final Set<String> standard = new HashSet<>();

    Macros() {
        Form.Seq bound = (Form.Seq) evaluate(Form.list(Form.sym("globals")), null);
        bound.items().forEach(name -> standard.add(((Form.Sym) name).name()));
    }

    /** Gives macros {@code (constant form)}. */
    void answerConstants(Function<Form, Optional<Form>> known) {
        lisp.define("constant", args -> {
            Form asked = Lisp.form(args.get(0));
            return known.apply(asked).orElseThrow(() -> args.error(FormPrinter.line(asked) + " is not a constant"));
        });
    }

    /** Whether the language binds the name, so that a cart cannot. */
    boolean isStandard(String name) {
        return standard.contains(name);
    }

    /** Whether the name is a kernel form or a host primitive, which Core's functions are not. */
    boolean isPrimitive(String name) {
        return isStandard(name) && Set.of("prim", "cfunc").contains(Values.typeName(lisp.global(name)));
    }

    boolean has(String name) {
        return expanders.containsKey(name);
    }

    void define(String name, Form function, @Nullable Origin where) {
        if (expanders.put(name, at(where, () -> lisp.eval(function))) != null) {
            throw new LinkException(where, name + " is already a macro or a field");
        }
    }

    Form expand(String name, Form.Seq call, @Nullable Origin where) {
        Object expander = Objects.requireNonNull(expanders.get(name));
        return at(where, () -> Lisp.form(lisp.call(expander, call.from(1).toArray())));
    }

    void run(Form form, @Nullable Origin where) {
        at(where, () -> lisp.eval(form));
    }

    Form evaluate(Form form, @Nullable Origin where) {
        return at(where, () -> Lisp.form(lisp.eval(form)));
    }

    private static <T> T at(@Nullable Origin where, Supplier<T> work) {
        try {
            return work.get();
        } catch (LispError e) {
            throw new LinkException(where, e.describe());
        }
    }
}
