package deckline.linker.source;

import deckline.engine.form.Form;
import deckline.engine.form.FormPrinter;
import deckline.engine.form.Origin;
import deckline.linker.code.Declaration;
import deckline.linker.code.Effort;
import deckline.linker.code.Expr;
import deckline.linker.code.Simplifier;
import deckline.linker.code.Variable;
import deckline.linker.problem.LinkException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Expands macros, and decides what each name refers to. */
final class Resolver {
    /** Kernel forms that do not evaluate all of their arguments, so that no local can stand in for them. */
    private static final Set<String> SYNTAX = Set.of("if", "and", "or");

    /** The locals in view, innermost first. {@code closures} counts the functions round the binding. */
    private record Scope(
            @Nullable Variable variable,
            int closures,
            @Nullable Scope outer) {
        static final Scope TOP = new Scope(null, 0, null);

        Scope bind(Variable bound) {
            return new Scope(bound, closures, this);
        }

        @Nullable
        Scope find(String name) {
            Scope scope = this;
            while (scope != null && (scope.variable == null || !scope.variable.name.equals(name))) {
                scope = scope.outer;
            }
            return scope;
        }
    }

    private final Program program;
    private final Macros macros;
    private final Effort effort;
    private final Map<String, String> renames;

    /** {@code renames} gives the firmware's name for each external that differs from the source's. */
    Resolver(Program program, Macros macros, Effort effort, Map<String, String> renames) {
        this.effort = effort;
        this.program = program;
        this.macros = macros;
        this.renames = renames;
    }

    Expr resolve(Form form, Origin where) {
        return resolve(form, Scope.TOP, where);
    }

    /** The form's value, if that is known at link time. */
    Optional<Expr.Const> constant(Form form, Origin where) {
        Expr folded = new Simplifier(macros.peephole(), effort, name -> null).simplify(resolve(form, where));
        if (folded instanceof Expr.Global global) {
            return Optional.ofNullable(program.constants.get(global.name()));
        }
        return folded instanceof Expr.Const known ? Optional.of(known) : Optional.empty();
    }

    private Expr resolve(Form form, Scope scope, Origin outer) {
        if (form instanceof Form.Sym symbol) {
            return name(symbol.name(), scope, outer);
        }
        if (!(form instanceof Form.Seq list) || list.size() == 0) {
            return new Expr.Const(form);
        }
        Origin where = list.origin() == null ? outer : list.origin();
        return effort.deeper(where, () -> list(Syntax.proper(list, where), scope, where));
    }

    private Expr list(Form.Seq list, Scope scope, Origin where) {
        String head = Syntax.head(list);
        if (macros.has(head)) {
            return resolve(macros.expand(head, list, where), scope, where);
        }
        return switch (head) {
            case "quote" -> new Expr.Const(Syntax.data(part(list, 1, where), where));
            case "verbatim" -> new Expr.Builtin(Syntax.data(part(list, 1, where), where));
            case "do" -> Expr.call(head, body(list.from(1), scope, where), where);
            case "while" -> loop(list, scope, where);
            case "fn", "mac" -> closure(list, scope, where);
            case "set" -> assign(list, scope, where);
            case "let" ->
                throw new LinkException(where, "this let is not directly in a body; wrap it in do, or use set");
            default -> call(list, scope, where);
        };
    }

    private Expr name(String name, Scope scope, Origin where) {
        Scope local = scope.find(name);
        if (local != null && local.variable() != null) {
            return new Expr.Local(local.variable());
        }
        Expr.Const constant = program.constants.get(name);
        if (constant != null && constant.isAtom()) {
            return constant;
        }
        if (program.declarations.containsKey(name)) {
            return new Expr.Global(name);
        }
        if (name.equals("t") || name.startsWith(":")) {
            return new Expr.Const(Syntax.data(Form.sym(name), where));
        }
        if (program.externals.contains(name) || macros.isPrimitive(name)) {
            return new Expr.Builtin(firmwareName(name));
        }
        throw new LinkException(
                where, name + (macros.has(name) ? " is a macro or a field: call it" : " is not defined"));
    }

    private Form firmwareName(String name) {
        return Form.sym(renames.getOrDefault(name, name));
    }

    private Expr call(Form.Seq list, Scope scope, Origin where) {
        String head = Syntax.head(list);
        Expr operator = SYNTAX.contains(head) ? new Expr.Builtin(list.get(0)) : resolve(list.get(0), scope, where);
        List<Expr> args = new ArrayList<>();
        for (Form arg : list.from(1)) {
            args.add(resolve(arg, scope, where));
        }
        if (operator instanceof Expr.Const) {
            throw new LinkException(where, FormPrinter.line(list.get(0)) + " is not a function");
        }
        if (operator instanceof Expr.Global global) {
            checkArguments(program.declaration(global.name(), where), args.size(), where);
        }
        if (head.equals("bound?")
                && !args.isEmpty()
                && args.get(0) instanceof Expr.Const asked
                && asked.value() instanceof Form.Sym symbol) {
            args.set(0, new Expr.Const(firmwareName(symbol.name())));
        }
        return new Expr.Call(operator, args, where);
    }

    /** Fewer arguments are allowed, since the deck passes nil for the rest. */
    private static void checkArguments(Declaration callee, int given, Origin where) {
        if (callee.isFunction()
                && part((Form.Seq) callee.value(), 1, callee.origin()) instanceof Form.Seq params
                && params.tail() == null
                && given > params.size()) {
            throw new LinkException(where, callee.name() + " takes " + params.size() + " arguments, not " + given);
        }
    }

    private List<Expr> body(List<Form> forms, Scope start, Origin outer) {
        List<Expr> body = new ArrayList<>();
        Scope scope = start;
        for (Form form : forms) {
            if (form instanceof Form.Seq let && let.startsWith("let")) {
                Origin where = let.origin() == null ? outer : let.origin();
                Variable variable = variable(part(let, 1, where), where);
                if (let.size() != 3) {
                    throw new LinkException(where, "let takes one name and one value");
                }
                body.add(new Expr.Let(variable, resolve(let.get(2), scope, where)));
                scope = scope.bind(variable);
            } else {
                body.add(resolve(form, scope, outer));
            }
        }
        return body;
    }

    private Expr loop(Form.Seq list, Scope scope, Origin where) {
        List<Expr> parts = new ArrayList<>(List.of(resolve(part(list, 1, where), scope, where)));
        parts.addAll(body(list.from(2), scope, where));
        return Expr.call("while", parts, where);
    }

    private Expr closure(Form.Seq list, Scope outer, Origin where) {
        Form written = part(list, 1, where);
        List<Form> names = new ArrayList<>(written instanceof Form.Seq fixed ? fixed.items() : List.of());
        Form rest = written instanceof Form.Seq fixed ? fixed.tail() : written;
        if (rest != null) {
            names.add(rest);
        }
        Scope scope = new Scope(null, outer.closures() + 1, outer);
        List<Variable> params = new ArrayList<>();
        for (Form name : names) {
            Variable param = variable(name, where);
            params.add(param);
            scope = scope.bind(param);
        }
        Expr body = Expr.call("do", body(list.from(2), scope, where), where);
        return new Expr.Fn(Syntax.head(list), params, rest != null, body, where);
    }

    private Expr assign(Form.Seq list, Scope scope, Origin where) {
        String name = symbol(part(list, 1, where), where);
        Expr target = name(name, scope, where);
        Scope binding = scope.find(name);
        if (target instanceof Expr.Local local && binding != null) {
            local.variable().assigned = true;
            local.variable().assignedFromClosure |= binding.closures() != scope.closures();
        } else if (!(target instanceof Expr.Global)
                || program.declaration(name, where).kind() != Declaration.Kind.VARIABLE) {
            throw new LinkException(where, name + " cannot be set: it is neither a local nor a defvar");
        }
        return new Expr.Assign(target, resolve(part(list, 2, where), scope, where));
    }

    private Variable variable(Form name, Origin where) {
        Variable variable = new Variable(symbol(name, where));
        program.localsAround(where).add(variable.name);
        return variable;
    }

    private static String symbol(Form name, Origin where) {
        if (name instanceof Form.Sym symbol) {
            return Syntax.name(symbol, where);
        }
        throw new LinkException(where, "expected a name, not " + FormPrinter.line(name));
    }

    private static Form part(Form.Seq list, int index, Origin where) {
        if (index >= list.size()) {
            throw new LinkException(where, FormPrinter.line(list) + " is incomplete");
        }
        return list.get(index);
    }
}
