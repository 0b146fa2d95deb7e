package deckline.linker.paging;

import deckline.engine.form.Form;
import deckline.engine.form.FormPrinter;
import deckline.engine.search.Interrupts;
import deckline.linker.code.Definition;
import deckline.linker.code.Expr;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Follows functions and quoted lists through variables, calls and containers. It may see a flow that never happens, but
 * misses none within the cart's own code.
 */
final class Flow {
    private static final BitSet NOTHING = new BitSet();
    private static final Set<String> BUILDERS = Set.of("cons", "list", "vector", "make-vector", "make-matrix");
    private static final Set<String> READERS = Set.of("car", "cdr", "vector-ref", "matrix-ref", "hash-ref");
    private static final Set<String> WRITERS = Set.of("setcar", "setcdr", "vector-set!", "matrix-set!", "hash-set!");

    /** Each value has two bits: for itself, and for whatever holds it. */
    private final List<Expr> values = new ArrayList<>();

    private final IdentityHashMap<Expr, Integer> numbers = new IdentityHashMap<>();
    private final Map<Object, BitSet> variables = new HashMap<>();
    private final IdentityHashMap<Expr.Fn, BitSet> results = new IdentityHashMap<>();
    private final IdentityHashMap<Expr.Call, BitSet> callees = new IdentityHashMap<>();
    private final BitSet written = new BitSet();
    private final BitSet stored = new BitSet();
    private final BitSet identified = new BitSet();
    private final Predicate<String> isPrimitive;
    private boolean changed = true;

    Flow(List<Definition> definitions, Predicate<String> isPrimitive) {
        this.isPrimitive = isPrimitive;
        while (changed) {
            Interrupts.checkpoint();
            changed = false;
            for (Definition definition : definitions) {
                BitSet value = of(definition.value());
                add(variable(definition.name()), value);
                if (!definition.source().isFunction()) {
                    stored.or(value);
                }
            }
        }
    }

    /** The functions that this call may run. */
    List<Expr.Fn> callees(Expr.Call call) {
        return functions(callees.getOrDefault(call, NOTHING));
    }

    /** Whether a closure of this code may outlive the call that made it. */
    boolean isStored(Expr.Fn fn) {
        return has(stored, fn);
    }

    /** Whether the program may change this list, or compare it with itself, and so notice a second copy. */
    boolean isIdentified(Expr.Const list) {
        return has(identified, list);
    }

    private boolean has(BitSet set, Expr value) {
        Integer number = numbers.get(value);
        return number != null && (set.get(number) || set.get(number + 1));
    }

    private BitSet of(Expr expr) {
        if (expr instanceof Expr.Call call) {
            return call(call);
        } else if (expr instanceof Expr.Local local) {
            return variable(local.variable());
        } else if (expr instanceof Expr.Global global) {
            return variable(global.name());
        } else if (expr instanceof Expr.Let let) {
            add(variable(let.variable()), of(let.value()));
        } else if (expr instanceof Expr.Assign assign) {
            BitSet value = of(assign.value());
            add(of(assign.target()), value);
            stored.or(assign.target() instanceof Expr.Global ? value : NOTHING);
        } else if (expr instanceof Expr.Fn fn) {
            BitSet result = of(fn.body());
            add(result(fn), result);
            stored.or(result);
            return only(fn);
        } else if (expr instanceof Expr.Const constant && constant.isList()) {
            return only(constant);
        } else if (expr instanceof Expr.Builtin builtin) {
            return only(builtin);
        }
        return NOTHING;
    }

    private BitSet call(Expr.Call call) {
        List<BitSet> args = new ArrayList<>(call.args().size());
        call.args().forEach(arg -> args.add(of(arg)));
        if (!(call.operator() instanceof Expr.Builtin)) {
            BitSet operator = of(call.operator());
            // The value may have come from outside the cart.
            boolean named = call.operator() instanceof Expr.Global
                    && !functions(operator).isEmpty();
            stored.or(named ? NOTHING : union(args));
            BitSet result = enter(call, operator, args);
            for (int bit : itself(operator).stream().toArray()) {
                if (values.get(bit / 2) instanceof Expr.Builtin value) {
                    result.or(builtin(call, FormPrinter.line(value.form()), args));
                }
            }
            return result;
        }
        return builtin(call, call.builtin(), args);
    }

    private BitSet builtin(Expr.Call call, String name, List<BitSet> args) {
        if (args.isEmpty() || !isPrimitive.test(name)) {
            stored.or(union(args));
            return NOTHING;
        }
        BitSet first = args.get(0);
        if (BUILDERS.contains(name)) {
            return held(union(args));
        } else if (READERS.contains(name)) {
            BitSet result = union(List.of(contents(first, name.equals("cdr")), written));
            result.or(union(args.subList(1, args.size())));
            return result;
        } else if (WRITERS.contains(name)) {
            BitSet value = args.get(args.size() - 1);
            identified.or(name.startsWith("setc") ? itself(first) : NOTHING);
            add(written, value);
            stored.or(value);
            return value;
        }
        return switch (name) {
            case "do" -> args.get(args.size() - 1);
            case "and", "or" -> name.equals("or") ? union(args) : args.get(args.size() - 1);
            case "if" ->
                union(IntStream.range(0, args.size())
                        .filter(i -> i % 2 == 1 || i == args.size() - 1)
                        .mapToObj(args::get)
                        .toList());
            case "try" -> enter(call, first, List.of());
            case "apply" -> {
                BitSet any = union(List.of(contents(args.get(args.size() - 1), true), written));
                int most = functions(first).stream()
                        .mapToInt(fn -> fn.params().size())
                        .max()
                        .orElse(0);
                yield enter(call, first, Collections.nCopies(most, any));
            }
            case "is" -> {
                BitSet both = itself(first);
                both.and(args.get(args.size() - 1));
                identified.or(both);
                yield NOTHING;
            }
            default -> NOTHING;
        };
    }

    private BitSet enter(Expr.Call call, BitSet operator, List<BitSet> args) {
        callees.computeIfAbsent(call, added -> new BitSet(0)).or(operator);
        BitSet result = new BitSet();
        for (Expr.Fn fn : functions(operator)) {
            int count = fn.params().size();
            for (int i = 0; i < args.size() && (i < count || fn.variadic()); i++) {
                boolean rest = fn.variadic() && i >= count - 1;
                add(variable(fn.params().get(Math.min(i, count - 1))), rest ? held(args.get(i)) : args.get(i));
            }
            result.or(result(fn));
        }
        return result;
    }

    private List<Expr.Fn> functions(BitSet set) {
        List<Expr.Fn> functions = new ArrayList<>();
        for (int bit = set.nextSetBit(0); bit >= 0; bit = set.nextSetBit(bit + 1)) {
            if (bit % 2 == 0 && values.get(bit / 2) instanceof Expr.Fn fn) {
                functions.add(fn);
            }
        }
        return functions;
    }

    private static BitSet itself(BitSet set) {
        BitSet result = new BitSet();
        set.stream().filter(bit -> bit % 2 == 0).forEach(result::set);
        return result;
    }

    private static BitSet held(BitSet set) {
        BitSet result = new BitSet();
        set.stream().forEach(bit -> result.set(bit | 1));
        return result;
    }

    /** A part of a quoted list counts as the list, unless it can only be an atom. */
    private BitSet contents(BitSet set, boolean tails) {
        BitSet result = new BitSet();
        for (int bit = set.nextSetBit(0); bit >= 0; bit = set.nextSetBit(bit + 1)) {
            if (bit % 2 == 1) {
                result.set(bit - 1, bit + 1);
            } else if (values.get(bit / 2) instanceof Expr.Const list && (tails || isNested(list.value()))) {
                result.set(bit);
            }
        }
        return result;
    }

    private static boolean isNested(Form list) {
        return ((Form.Seq) list).items().stream().anyMatch(item -> item instanceof Form.Seq inner && inner.size() > 0);
    }

    private BitSet only(Expr value) {
        BitSet set = new BitSet();
        set.set(numbers.computeIfAbsent(value, added -> {
            values.add(added);
            return 2 * (values.size() - 1);
        }));
        return set;
    }

    private BitSet variable(Object variableOrName) {
        return variables.computeIfAbsent(variableOrName, added -> new BitSet(0));
    }

    private BitSet result(Expr.Fn fn) {
        return results.computeIfAbsent(fn, added -> new BitSet(0));
    }

    private void add(BitSet to, BitSet more) {
        int before = to.cardinality();
        to.or(more);
        changed |= to.cardinality() != before;
    }

    private static BitSet union(List<BitSet> sets) {
        BitSet all = new BitSet(0);
        sets.forEach(all::or);
        return all;
    }
}
