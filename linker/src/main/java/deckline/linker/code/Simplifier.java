package deckline.linker.code;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Copies an expression, inlining calls and propagating values as it goes. Every binding in the copy is fresh. */
public final class Simplifier {
    private final Peephole peephole;
    private final Effort effort;
    private final Function<String, Expr.@Nullable Fn> inlinable;

    /** What stands for each variable of the original: its copy, or the value that it is known to hold. */
    private final Map<Variable, Expr> replacements = new HashMap<>();

    /** {@code inlinable} gives the function to expand in place of a call to a global, or null to keep the call. */
    public Simplifier(Peephole peephole, Effort effort, Function<String, Expr.@Nullable Fn> inlinable) {
        this.peephole = peephole;
        this.effort = effort;
        this.inlinable = inlinable;
    }

    public Expr simplify(Expr expr) {
        if (expr instanceof Expr.Local local) {
            return replacements.getOrDefault(local.variable(), local);
        }
        if (expr instanceof Expr.Let let) {
            Expr value = simplify(let.value());
            return bind(let.variable(), value, isStable(value));
        }
        if (expr instanceof Expr.Fn fn) {
            List<Variable> params = fn.params().stream().map(this::fresh).toList();
            return new Expr.Fn(fn.head(), params, fn.variadic(), simplify(fn.body()), fn.origin());
        }
        if (expr instanceof Expr.Call call) {
            return effort.deeper(
                    call.origin(),
                    () -> call(call.isCallOf("if") ? branches(call) : (Expr.Call) call.map(this::simplify)));
        }
        if (expr instanceof Expr.Const constant) {
            effort.steps(constant.value(), effort.last());
        }
        return expr.map(this::simplify);
    }

    /** A branch that cannot be taken is left alone, since its test may be all that keeps it from folding to a mistake. */
    private Expr.Call branches(Expr.Call choice) {
        List<Expr> parts = new ArrayList<>();
        for (Expr part : choice.args()) {
            boolean dead = parts.size() % 2 == 1 && Expr.Const.NIL.equals(parts.get(parts.size() - 1));
            parts.add(dead ? Expr.Const.NIL : simplify(part));
        }
        return choice.with(parts);
    }

    private Expr call(Expr.Call call) {
        Expr.Fn callee = call.operator() instanceof Expr.Global global ? inlinable.apply(global.name()) : null;
        return callee == null || callee.variadic() ? peephole.improve(call) : inline(call, callee);
    }

    private Expr inline(Expr.Call call, Expr.Fn callee) {
        boolean pure = Peephole.isPure(callee.body()) && call.args().stream().allMatch(Peephole::isPure);
        boolean undisturbed =
                callee.body().count(Expr.Fn.class::isInstance) == 0 && call.count(Expr.Assign.class::isInstance) == 0;
        List<Expr> body = new ArrayList<>();
        for (int i = 0; i < callee.params().size(); i++) {
            Variable param = callee.params().get(i);
            Expr arg = i < call.args().size() ? call.args().get(i) : Expr.Const.NIL;
            boolean holdsStill =
                    arg instanceof Expr.Local local && undisturbed && !local.variable().assignedFromClosure;
            boolean readOnce = callee.body().count(new Expr.Local(param)::equals) <= 1;
            boolean movable = pure ? readOnce || arg instanceof Expr.Global : readOnce && arg instanceof Expr.Const;
            body.add(bind(param, arg, isStable(arg) || holdsStill || movable));
        }
        body.add(simplify(callee.body()));
        return peephole.improve(Expr.call("do", body, call.origin()));
    }

    /** A binding of {@code variable}, or nothing if each use can be the value itself. */
    private Expr bind(Variable variable, Expr value, boolean substitutable) {
        if (substitutable && !variable.assigned) {
            replacements.put(variable, value);
            return Expr.Const.NIL;
        }
        return new Expr.Let(fresh(variable), value);
    }

    private Variable fresh(Variable variable) {
        Variable copy = variable.copy();
        replacements.put(variable, new Expr.Local(copy));
        return copy;
    }

    private static boolean isStable(Expr value) {
        return (value instanceof Expr.Const constant && constant.isAtom())
                || (value instanceof Expr.Local local && !local.variable().assigned);
    }
}
