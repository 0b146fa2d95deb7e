package deckline.linker;

import deckline.engine.form.Form;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Turns expressions back into forms, naming each local on the way. */
final class Emitter {
    private final Names names;
    private final Map<Variable, String> locals = new HashMap<>();

    Emitter(Names names) {
        this.names = names;
    }

    Form emit(Expr expr) {
        if (expr instanceof Expr.Const constant) {
            return literal(constant.value());
        } else if (expr instanceof Expr.Local local) {
            return Form.sym(Objects.requireNonNull(locals.get(local.variable()), local.variable().name));
        } else if (expr instanceof Expr.Global global) {
            return Form.sym(names.global(global.name()));
        } else if (expr instanceof Expr.Builtin builtin) {
            return builtin.form();
        } else if (expr instanceof Expr.Assign assign) {
            return Form.list(Form.sym("set"), emit(assign.target()), emit(assign.value()));
        } else if (expr instanceof Expr.Fn fn) {
            return closure(fn);
        }
        Expr.Call call = (Expr.Call) expr;
        List<Form> items = new ArrayList<>(List.of(emit(call.operator())));
        emitAll(call.args(), items);
        return new Form.Seq(items, null, call.origin());
    }

    private static Form literal(Form value) {
        boolean standsForItself = value instanceof Form.Num
                || value instanceof Form.Str
                || value.equals(Form.NIL)
                || value.equals(Form.sym("t"));
        return standsForItself ? value : Form.quote(value);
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
        Set<String> needed = namesIn(List.of(fn.body()));
        List<Form> params = new ArrayList<>();
        fn.params().forEach(param -> params.add(bind(param, needed)));
        Form rest = fn.variadic() ? params.remove(params.size() - 1) : null;
        Form written = rest != null && params.isEmpty() ? rest : new Form.Seq(params, rest, null);
        List<Form> items = new ArrayList<>(List.of(Form.sym(fn.head()), written));
        emitAll(fn.body() instanceof Expr.Call body && body.isCallOf("do") ? body.args() : List.of(fn.body()), items);
        return new Form.Seq(items, null, fn.origin());
    }

    private Form bind(Variable variable, Set<String> needed) {
        String name = names.choose(variable.name, needed);
        needed.add(name);
        locals.put(variable, name);
        return Form.sym(name);
    }

    /** The names already given that {@code scope} mentions. */
    private Set<String> namesIn(List<Expr> scope) {
        Set<String> needed = new HashSet<>();
        for (Expr expr : scope) {
            expr.walk(part -> {
                if (part instanceof Expr.Global global) {
                    needed.add(names.global(global.name()));
                } else if (part instanceof Expr.Local local && locals.containsKey(local.variable())) {
                    needed.add(locals.get(local.variable()));
                }
            });
        }
        return needed;
    }
}
