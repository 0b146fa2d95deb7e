package deckline.engine.lisp.fast;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds what each local and result can hold, by passing over the variants until nothing grows. */
final class Inference {
    /** A function with more variants than this gets one that takes anything. */
    private static final int MOST_VARIANTS = 6;

    private final Map<Routine, Map<List<Rep>, Variant>> variants = new HashMap<>();
    private final Set<Variant> reached = new LinkedHashSet<>();
    private boolean changed;

    /** The variants that the root needs, starting with its own. */
    List<Variant> run(Routine root) {
        Variant entry = variant(root, Collections.nCopies(root.parameters.size(), Rep.OBJECT));
        do {
            changed = false;
            reached.clear();
            visit(entry);
            if (!changed) {
                // What still has no result never returns, so any representation will do.
                for (Variant variant : reached) {
                    changed |= variant.result.fact.rep() == Rep.VOID && variant.result.include(Fact.OBJECT);
                }
            }
        } while (changed);
        return List.copyOf(reached);
    }

    private Variant variant(Routine routine, List<Rep> wanted) {
        Map<List<Rep>, Variant> known = variants.computeIfAbsent(routine, unseen -> new HashMap<>());
        boolean available = known.size() < MOST_VARIANTS || known.containsKey(wanted);
        List<Rep> signature = available ? wanted : Collections.nCopies(wanted.size(), Rep.DUAL);
        return known.computeIfAbsent(signature, reps -> new Variant(routine, reps));
    }

    private void visit(Variant variant) {
        if (reached.add(variant)) {
            for (int i = 0; i < variant.signature.size(); i++) {
                variant.local(variant.routine.parameters.get(i)).include(Fact.of(variant.signature.get(i)));
            }
            Fact result = infer(variant.routine.body, variant);
            changed |= variant.result.include(result);
        }
    }

    private Fact infer(Expr expr, Variant in) {
        Fact fact = derive(expr, in);
        in.facts.put(expr, fact);
        return fact;
    }

    private Fact derive(Expr expr, Variant in) {
        if (expr instanceof Expr.Constant constant) {
            return Fact.ofConstant(constant.value());
        } else if (expr instanceof Expr.Read read) {
            return read.place() instanceof Place.Local local && !local.captured ? in.local(local).fact : Fact.DUAL;
        } else if (expr instanceof Expr.Write write) {
            return store(write.place(), infer(write.value(), in), in);
        } else if (expr instanceof Expr.Declare declare) {
            return store(declare.local(), infer(declare.value(), in), in);
        } else if (expr instanceof Expr.Sequence sequence) {
            return inferAll(sequence.steps(), in).get(sequence.steps().size() - 1);
        } else if (expr instanceof Expr.If choice) {
            infer(choice.test(), in);
            return infer(choice.then(), in).join(infer(choice.otherwise(), in));
        } else if (expr instanceof Expr.Or or) {
            return infer(or.first(), in).join(infer(or.second(), in));
        } else if (expr instanceof Expr.Not not) {
            infer(not.operand(), in);
            return Fact.BOOL;
        } else if (expr instanceof Expr.While loop) {
            inferAll(List.of(loop.test(), loop.body()), in);
            return Fact.BOOL;
        } else if (expr instanceof Expr.Compare compare) {
            inferAll(List.of(compare.left(), compare.right()), in);
            return Fact.BOOL;
        }
        return expr instanceof Expr.True ? Fact.BOOL : deriveCall(expr, in);
    }

    private Fact deriveCall(Expr expr, Variant in) {
        if (expr instanceof Expr.Arithmetic sum) {
            List<Fact> args = inferAll(List.of(sum.left(), sum.right()), in);
            return isPending(args) ? Fact.NOTHING : Fact.ofArithmetic(sum.op(), args.get(0), args.get(1));
        } else if (expr instanceof Expr.Inline inline) {
            List<Fact> args = inferAll(inline.args(), in);
            return isPending(args) ? Fact.NOTHING : inline.intrinsic().fact(args);
        } else if (expr instanceof Expr.Direct call) {
            return direct(call, in);
        } else if (expr instanceof Expr.CallPrimitive call) {
            inferAll(call.args(), in);
        } else if (expr instanceof Expr.Dynamic call) {
            infer(call.operator(), in);
            inferAll(call.args(), in);
        }
        return Fact.OBJECT;
    }

    private Fact direct(Expr.Direct call, Variant in) {
        List<Fact> args = inferAll(call.args(), in);
        if (isPending(args)) {
            return Fact.NOTHING;
        }
        List<Rep> signature = new ArrayList<>();
        for (Fact arg : args) {
            signature.add(arg.rep().isNumber() ? Rep.FLOAT : arg.rep() == Rep.DUAL ? Rep.DUAL : Rep.OBJECT);
        }
        Variant callee = variant(call.callee(), signature);
        in.callees.put(call, callee);
        visit(callee);
        return callee.returned();
    }

    private Fact store(Place place, Fact value, Variant in) {
        if (place instanceof Place.Local local) {
            changed |= in.local(local).include(value);
        }
        return Fact.BOOL;
    }

    private List<Fact> inferAll(List<Expr> exprs, Variant in) {
        List<Fact> facts = new ArrayList<>(exprs.size());
        for (Expr expr : exprs) {
            facts.add(infer(expr, in));
        }
        return facts;
    }

    private static boolean isPending(List<Fact> facts) {
        for (Fact fact : facts) {
            if (fact.rep() == Rep.VOID) {
                return true;
            }
        }
        return false;
    }
}
