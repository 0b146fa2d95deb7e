package deckline.linker;

import deckline.engine.form.Form;
import deckline.linker.Declaration.Kind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Turns declarations into definitions as they are reached, each once however many units use it. */
final class Definitions {
    private final Program program;
    private final Resolver resolver;
    private final Macros macros;
    private final Map<String, Definition> resolved = new HashMap<>();
    private final Set<String> underWay = new HashSet<>();

    Definitions(Program program, Resolver resolver, Macros macros) {
        this.program = program;
        this.resolver = resolver;
        this.macros = macros;
    }

    /** All that {@code roots} reach, in source order. */
    List<Definition> reachedFrom(Collection<String> roots) {
        Set<String> reached = new HashSet<>();
        Deque<String> waiting = new ArrayDeque<>(roots);
        while (!waiting.isEmpty()) {
            String name = waiting.pop();
            if (reached.add(name)) {
                waiting.addAll(get(name).value().globals());
            }
        }
        return program.declarations.keySet().stream()
                .filter(reached::contains)
                .map(this::get)
                .toList();
    }

    private Definition get(String name) {
        Definition definition = resolved.get(name);
        if (definition == null) {
            Declaration source = program.declaration(name, null);
            if (!underWay.add(name)) {
                throw new LinkException(source.origin(), name + " is inline, so it cannot call itself");
            }
            definition = new Definition(source, value(source), source.page());
            resolved.put(name, definition);
        }
        return definition;
    }

    private Expr value(Declaration source) {
        if (source.kind() == Kind.BYTES) {
            return bytes(source);
        }
        return new Simplifier(macros, this::inline).simplify(resolver.resolve(source.value(), source.origin()));
    }

    private Expr.@Nullable Fn inline(String name) {
        return program.declaration(name, null).kind() == Kind.INLINE
                ? (Expr.Fn) get(name).value()
                : null;
    }

    /** The blob's contents, as a string with a char for each byte. */
    private Expr bytes(Declaration source) {
        List<String> parts = new ArrayList<>();
        for (Form part : ((Form.Seq) source.value()).items()) {
            Form value = resolver.constant(part, source.origin())
                    .orElse(Expr.Const.NIL)
                    .value();
            if (value instanceof Form.Str text) {
                parts.add(text.text());
            } else if (value instanceof Form.Num number && number.value() == ((int) number.value() & 0xFF)) {
                parts.add(String.valueOf((char) number.value()));
            } else {
                throw new LinkException(
                        source.origin(),
                        "part " + (parts.size() + 1) + " of " + source.name() + " is neither a byte nor a string");
            }
        }
        return new Expr.Const(Form.str(String.join("", parts)));
    }
}
