package deckline.linker.source;

import deckline.engine.form.Form;
import deckline.engine.form.FormPrinter;
import deckline.engine.form.Origin;
import deckline.engine.lisp.Lisp;
import deckline.engine.lisp.eval.Arena;
import deckline.engine.lisp.eval.Limits;
import deckline.engine.lisp.value.LispError;
import deckline.engine.lisp.value.Values;
import deckline.linker.code.Effort;
import deckline.linker.code.Peephole;
import deckline.linker.problem.LinkException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CancellationException;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * The Lisp that runs at link time: the deck's sandbox, with a stopped clock and limits of its own. The source's macros
 * have their own table, so they may take Core's names.
 */
final class Macros {
    private static final Limits LIMITS = new Limits(8192, 1 << 17, 10_000_000, 16 << 20);
    private static final long MOST_EVALS_IN_ALL = 30_000_000;
    private static final Set<String> SYNTAX = Set.of("quote", "do", "while", "fn", "mac", "set", "let", "if");

    private final Lisp lisp = Lisp.metered(LIMITS);
    private final Map<String, Object> expanders = new HashMap<>();
    private final Set<String> standard = new HashSet<>();
    private final Set<String> primitives = new TreeSet<>();
    private final Effort effort;

    Macros(Effort effort) {
        this.effort = effort;
        lisp.setClock(() -> 0);
        Form.Seq bound = (Form.Seq) evaluate(Form.list(Form.sym("globals")), effort.last());
        bound.items().forEach(name -> standard.add(((Form.Sym) name).name()));
        standard.stream()
                .filter(name -> Set.of("prim", "cfunc").contains(Values.typeName(lisp.global(name))))
                .forEach(primitives::add);
    }

    /** Gives macros {@code (constant form)}. */
    void answerConstants(BiFunction<Form, Origin, Optional<Form>> known) {
        lisp.define("constant", args -> {
            Form asked = Lisp.form(args.get(0));
            return known.apply(asked, effort.last())
                    .orElseThrow(() -> args.error(FormPrinter.line(asked) + " is not a constant"));
        });
    }

    /** Gives macros a function of forms, which reports a mistake with an {@code IllegalArgumentException}. */
    void provide(String name, Function<List<Form>, Form> function) {
        lisp.define(name, args -> {
            try {
                return function.apply(IntStream.range(0, args.count())
                        .mapToObj(i -> Lisp.form(args.get(i)))
                        .toList());
            } catch (IllegalArgumentException | IndexOutOfBoundsException mistake) {
                throw args.error(String.valueOf(mistake.getMessage()));
            }
        });
    }

    Peephole peephole() {
        return new Peephole(this::evaluate);
    }

    /** Stops whatever is running, for good. Any thread may call it. */
    void cancel() {
        lisp.cancel();
    }

    /** Whether the language binds the name, so that a cart cannot. */
    boolean isStandard(String name) {
        return standard.contains(name);
    }

    /** Whether the name is a kernel form or a host primitive, which Core's functions are not. */
    boolean isPrimitive(String name) {
        return primitives.contains(name);
    }

    List<String> primitives() {
        return List.copyOf(primitives);
    }

    boolean has(String name) {
        return expanders.containsKey(name);
    }

    void define(String name, Form function, Origin where) {
        if (SYNTAX.contains(name)) {
            throw new LinkException(where, name + " is part of the language, so a macro cannot take its name");
        }
        if (expanders.put(name, at(where, "", () -> lisp.eval(function))) != null) {
            throw new LinkException(where, name + " is already a macro or a field");
        }
    }

    Form expand(String name, Form.Seq call, Origin where) {
        Object expander = Objects.requireNonNull(expanders.get(name));
        Form expansion = at(
                where,
                name + ": ",
                () -> Lisp.form(lisp.call(expander, call.from(1).toArray())));
        effort.steps(expansion, where);
        return expansion;
    }

    void run(Form form, Origin where) {
        at(where, "", () -> lisp.eval(form));
    }

    Form evaluate(Form form, Origin where) {
        return at(where, "", () -> Lisp.form(lisp.eval(form)));
    }

    boolean isSpent() {
        return lisp.evals() > MOST_EVALS_IN_ALL;
    }

    private <T> T at(Origin where, String subject, Supplier<T> work) {
        if (isSpent()) {
            throw new LinkException(where, "macros have run for more than " + MOST_EVALS_IN_ALL + " evals in all");
        }
        try {
            return work.get();
        } catch (LispError e) {
            throw new LinkException(where, subject + explain(e, where));
        }
    }

    private static String explain(LispError error, Origin where) {
        if (error.kind() == LispError.Kind.CANCELLED) {
            throw new CancellationException("the link was cancelled");
        }
        String cause = error.kind() == LispError.Kind.OUT_OF_EVALS
                ? "this has not ended after " + LIMITS.evalsPerCall() + " evals at link time"
                : switch (error.getMessage()) {
                    case Arena.STACK_OVERFLOW -> "calls are nested too deeply at link time";
                    case Arena.OUT_OF_MEMORY -> "this holds more than " + LIMITS.objects() + " objects at link time";
                    default -> error.getMessage();
                };
        String inner =
                error.backtrace().isEmpty() ? "" : error.backtrace().get(0).toString();
        return inner.isEmpty() || inner.equals(where.toString()) ? cause : cause + " (at " + inner + ")";
    }
}
