package deckline.linker.source;

import deckline.engine.form.Form;
import deckline.engine.form.Origin;
import deckline.linker.code.Declaration;
import deckline.linker.code.Declaration.Kind;
import deckline.linker.code.Definition;
import deckline.linker.code.Effort;
import deckline.linker.code.Expr;
import deckline.linker.code.Simplifier;
import deckline.linker.problem.LinkException;
import deckline.linker.problem.LinkProblem;
import java.util.ArrayDeque;
import java.util.ArrayList;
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

    private final Map<String, LinkException> failed = new HashMap<>();
    private final Effort effort;

    Definitions(Program program, Resolver resolver, Macros macros, Effort effort) {
        this.program = program;
        this.resolver = resolver;
        this.macros = macros;
        this.effort = effort;
    }

    /**
     * All that the roots reach, in source order.
     *
     * @param roots each with the place that asks for it
     * @throws LinkException with the first mistake of each definition that has one
     */
    List<Definition> reachedFrom(Map<String, Origin> roots) {
        Set<String> reached = new HashSet<>();
        Deque<String> waiting = new ArrayDeque<>(roots.keySet());
        List<LinkProblem> problems = new ArrayList<>();
        while (!waiting.isEmpty() && (problems.isEmpty() || !(effort.isSpent() || macros.isSpent()))) {
            String name = waiting.pop();
            try {
                if (reached.add(name)) {
                    waiting.addAll(get(name, roots.getOrDefault(name, effort.last()))
                            .value()
                            .globals());
                }
            } catch (LinkException mistake) {
                problems.addAll(mistake.problems());
            }
        }
        if (!problems.isEmpty()) {
            throw new LinkException(problems);
        }
        return program.declarations.keySet().stream()
                .filter(reached::contains)
                .map(name -> get(name, effort.last()))
                .toList();
    }

    private Definition get(String name, Origin wanted) {
        Definition definition = resolved.get(name);
        if (definition != null) {
            return definition;
        }
        Declaration source = program.declaration(name, wanted);
        if (failed.containsKey(name)) {
            throw failed.get(name);
        }
        if (!underWay.add(name)) {
            throw new LinkException(source.origin(), name + " is inline, so it cannot call itself");
        }
        try {
            definition = new Definition(source, value(source));
        } catch (LinkException mistake) {
            failed.put(name, mistake);
            throw mistake;
        }
        resolved.put(name, definition);
        return definition;
    }

    private Expr value(Declaration source) {
        if (source.kind() == Kind.BYTES) {
            return bytes(source);
        }
        return new Simplifier(macros.peephole(), effort, this::inline)
                .simplify(resolver.resolve(source.value(), source.origin()));
    }

    private Expr.@Nullable Fn inline(String name) {
        return program.declaration(name, effort.last()).kind() == Kind.INLINE
                ? (Expr.Fn) get(name, effort.last()).value()
                : null;
    }

    /** The blob's contents, as a string with a char for each byte. */
    private Expr bytes(Declaration source) {
        List<String> parts = new ArrayList<>();
        for (Form part : ((Form.Seq) source.value()).items()) {
            Form value = resolver.constant(part, source.origin())
                    .orElse(Expr.Const.NIL)
                    .value();
            effort.steps(value, source.origin());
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
