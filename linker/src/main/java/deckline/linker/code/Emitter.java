package deckline.linker.code;

import deckline.engine.form.Form;
import deckline.engine.form.Origin;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Turns expressions back into forms, naming each local on the way. */
public final class Emitter {
    /** What a pager takes out of the forms. */
    public interface Cuts {
        boolean isCut(Expr expr);

        /** What stands in the place of an expression that is cut. {@code form} makes the form that it would have had. */
        Form cut(Expr expr, Supplier<Form> form);
    }

    private final Names names;
    private final @Nullable Cuts cuts;
    private final Map<Variable, String> locals = new HashMap<>();
    private final IdentityHashMap<Origin, Map<String, String>> scopes = new IdentityHashMap<>();
    private Map<String, String> scope = Map.of();

    public Emitter(Names names, @Nullable Cuts cuts) {
        this.names = names;
        this.cuts = cuts;
    }

    /** The source name of each local, by its linked name, that an emitted list with this very origin can see. */
    public Map<String, String> scopeAt(Origin origin) {
        return scopes.getOrDefault(origin, Map.of());
    }

    public Form emit(Expr expr) {
        return cuts != null && cuts.isCut(expr) ? cuts.cut(expr, () -> whole(expr)) : whole(expr);
    }

    /** As {@link #emit}, but it leaves the expression itself uncut. */
    public Form whole(Expr expr) {
        if (expr instanceof Expr.Const constant) {
            return literal(constant.value());
        } else if (expr instanceof Expr.Local local) {
            return Form.sym(Objects.requireNonNull(locals.get(local.variable()), local.variable().name));
        } else if (expr instanceof Expr.Global global) {
            return names.symbol(global.name());
        } else if (expr instanceof Expr.Builtin builtin) {
            return builtin.form();
        } else if (expr instanceof Expr.Assign assign) {
            return Form.list(Form.sym("set"), whole(assign.target()), emit(assign.value()));
        }
        Map<String, String> outer = scope;
        Form form = expr instanceof Expr.Fn fn ? closure(fn) : call((Expr.Call) expr);
        scope = outer;
        return form;
    }

    private static Form literal(Form value) {
        boolean standsForItself = value instanceof Form.Num
                || value instanceof Form.Str
                || value.equals(Form.NIL)
                || value.equals(Form.sym("t"));
        return standsForItself ? value : Form.quote(value);
    }

    private Form call(Expr.Call call) {
        Origin origin = here(call.origin());
        List<Form> items = new ArrayList<>(List.of(emit(call.operator())));
        if (call.isCallOf("do") || call.isCallOf("while")) {
            emitAll(call.args(), items);
        } else {
            call.args().forEach(arg -> items.add(argument(arg)));
        }
        return new Form.Seq(items, null, origin);
    }

    /** Outside a body, the deck's {@code let} assigns and gives the value. */
    private Form argument(Expr expr) {
        if (expr instanceof Expr.Call call
                && call.isCallOf("do")
                && call.args().size() == 2
                && call.args().get(0) instanceof Expr.Assign assign
                && assign.target().equals(call.args().get(1))
                && (cuts == null || !cuts.isCut(expr))) {
            return new Form.Seq(
                    List.of(Form.sym("let"), whole(assign.target()), emit(assign.value())), null, here(call.origin()));
        }
        return emit(expr);
    }

    /** A copy, because one place in the source may be emitted many times, among different locals. */
    private Origin here(Origin source) {
        Origin copy = new Origin(source.name(), source.text(), source.offset());
        scopes.put(copy, scope);
        return copy;
    }

    private void emitAll(List<Expr> body, List<Form> items) {
        for (int i = 0; i < body.size(); i++) {
            if (body.get(i) instanceof Expr.Let let) {
                Form value = emit(let.value());
                Form name = bind(let.variable(), namesIn(body.subList(i + 1, body.size())));
                items.add(Form.list(Form.sym("let"), name, value));
            } else {
                items.add(emit(body.get(i)));
            }
        }
    }

    private Form closure(Expr.Fn fn) {
        Origin origin = here(fn.origin());
        Set<String> needed = namesIn(List.of(fn.body()));
        List<Form> params = new ArrayList<>();
        fn.params().forEach(param -> params.add(bind(param, needed)));
        Form rest = fn.variadic() ? params.remove(params.size() - 1) : null;
        Form written = rest != null && params.isEmpty() ? rest : new Form.Seq(params, rest, null);
        List<Form> items = new ArrayList<>(List.of(Form.sym(fn.head()), written));
        boolean spliced = fn.body().isCallOf("do") && (cuts == null || !cuts.isCut(fn.body()));
        emitAll(spliced ? ((Expr.Call) fn.body()).args() : List.of(fn.body()), items);
        return new Form.Seq(items, null, origin);
    }

    private Form bind(Variable variable, Set<String> needed) {
        String written = variable.name.startsWith("%g") ? "temp" : variable.name;
        String name = names.choose(written, needed);
        needed.add(name);
        locals.put(variable, name);
        scope = new HashMap<>(scope);
        scope.put(name, written);
        return Form.sym(name);
    }

    /** The names already given that the expressions mention. */
    private Set<String> namesIn(List<Expr> exprs) {
        Set<String> needed = new HashSet<>();
        Map<String, String> globals = names.globals();
        for (Expr expr : exprs) {
            expr.walk(part -> {
                String name = part instanceof Expr.Global global
                        ? globals.get(global.name())
                        : part instanceof Expr.Local local ? locals.get(local.variable()) : null;
                if (name != null) {
                    needed.add(name);
                }
            });
        }
        return needed;
    }
}
