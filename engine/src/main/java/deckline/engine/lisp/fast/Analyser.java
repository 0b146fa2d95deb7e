package deckline.engine.lisp.fast;

import deckline.engine.lisp.eval.Binding;
import deckline.engine.lisp.eval.Closure;
import deckline.engine.lisp.eval.Expansion;
import deckline.engine.lisp.eval.Kernel;
import deckline.engine.lisp.eval.Lambda;
import deckline.engine.lisp.eval.Machine;
import deckline.engine.lisp.eval.Parameters;
import deckline.engine.lisp.eval.Primitive;
import deckline.engine.lisp.eval.Site;
import deckline.engine.lisp.value.Cell;
import deckline.engine.lisp.value.LispError;
import deckline.engine.lisp.value.Nil;
import deckline.engine.lisp.value.Num;
import deckline.engine.lisp.value.Pair;
import deckline.engine.lisp.value.Symbol;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Resolves one routine's forms to expressions. What it cannot be sure of, it leaves to the interpreter. */
final class Analyser {
    private static final int MOST_NESTING = 300;

    /** Core's macros whose expansion has no effect, not even a gensym, and so can be done before its time. */
    private static final Set<String> PURE_MACROS =
            Set.of("when", "unless", "cond", "let*", "letrec", "begin", "quasiquote");

    /** The primitives that run Lisp. */
    private static final Set<String> EVALUATORS = Set.of("try", "apply", "macroexpand-1");

    private final Program program;
    private final Routine routine;
    private final Machine machine;
    private Scope scope = Scope.EMPTY;
    private int nesting;

    Analyser(Program program, Routine routine) {
        this.program = program;
        this.routine = routine;
        this.machine = program.machine;
    }

    void function(Lambda lambda) {
        Parameters parameters = lambda.parameters();
        for (Object name : parameters.names) {
            routine.parameters.add(declare(name));
        }
        if (parameters.rest != Nil.NIL) {
            routine.parameters.add(declare(parameters.rest));
            routine.takesRest = true;
        }
        routine.body = body(lambda.source.cdr);
    }

    /** The operator is not looked at again: the loop is already running. */
    Expr loop(Pair form) {
        return form.cdr instanceof Pair test ? new Expr.While(expr(test.car), body(test.cdr)) : interpreted(form);
    }

    private Expr expr(Object form) {
        if (form instanceof Symbol name) {
            return read(resolve(name));
        }
        if (!(form instanceof Pair list)) {
            return new Expr.Constant(form);
        }
        if (Expansion.isAtom(list)) {
            return list.cdr instanceof Symbol name ? read(new Place.Fixed(name)) : new Expr.Constant(list.cdr);
        }
        // Paged code changes as it runs, and is left to the interpreter.
        if (++nesting > MOST_NESTING || list.socket || list.car instanceof Kernel || list.cdr instanceof Num) {
            throw new Program.TooLarge();
        }
        List<Object> args = items(program.claim(list).cdr);
        Expr result = args == null ? interpreted(list) : list(list, args);
        nesting--;
        return result;
    }

    private Expr list(Pair form, List<Object> args) {
        Cell cell = operatorCell(form);
        if (cell == null) {
            return dynamic(form, args);
        }
        Object callee = cell.peek();
        boolean standard = cell instanceof Symbol symbol && symbol.standard;
        if (callee instanceof Kernel kernel) {
            if (standard) {
                return kernel(kernel.op, form, args);
            }
            return KernelEntry.takesValues(kernel.op) ? dynamic(form, args) : interpreted(form);
        }
        if (callee instanceof Primitive primitive && !primitive.special) {
            return standard ? primitive(primitive, args) : dynamic(form, args);
        }
        if (!(callee instanceof Closure closure)) {
            return interpreted(form);
        }
        if (closure.macro) {
            return standard && PURE_MACROS.contains(cell.toString()) ? expand(closure, form) : interpreted(form);
        }
        boolean fixed = resolve((Symbol) form.car) instanceof Place.Fixed;
        Expr direct = fixed ? direct(cell, closure, standard, args) : null;
        return direct == null ? dynamic(form, args) : direct;
    }

    /** The variable that the operator names, unless that is a local, whose value cannot be known. */
    private @Nullable Cell operatorCell(Pair form) {
        return form.car instanceof Symbol name && scope.find(name) == null ? routine.env.find(name) : null;
    }

    private Expr kernel(Kernel.Op op, Pair form, List<Object> args) {
        if (args.size() < fewestArguments(op)) {
            return interpreted(form);
        }
        return switch (op) {
            case LET, SET -> assignment(form, args, op == Kernel.Op.LET);
            case FN, MAC -> capture(form, op == Kernel.Op.MAC);
            case QUOTE -> new Expr.Constant(args.get(0));
            case WHILE -> loop(form);
            case DO -> body(form.cdr);
            case PRINT -> print(exprs(args));
            case IF, AND, OR, LIST, ADD, SUBTRACT, MULTIPLY, DIVIDE -> Lowering.variadic(op, exprs(args));
            default -> Lowering.fixed(op, exprs(args.subList(0, fewestArguments(op))));
        };
    }

    private static int fewestArguments(Kernel.Op op) {
        return switch (op) {
            case IF, AND, OR, DO, LIST, PRINT -> 0;
            case LET, SET, CONS, SETCAR, SETCDR, IS, LESS, AT_MOST -> 2;
            default -> 1;
        };
    }

    private Expr body(Object statements) {
        List<Object> forms = items(statements);
        if (forms == null || forms.stream().anyMatch(this::mayBind)) {
            return interpreted(new Pair(new Kernel(Kernel.Op.DO), statements));
        }
        Scope outer = scope;
        List<Expr> steps = new ArrayList<>();
        for (Object form : forms) {
            steps.add(statement(form));
        }
        scope = outer;
        return steps.isEmpty() ? Expr.NIL : new Expr.Sequence(steps);
    }

    /** Whether a statement might turn out to be a {@code let}: a program's own macro, or an unknown operator. */
    private boolean mayBind(Object statement) {
        Cell cell = statement instanceof Pair form ? operatorCell(form) : null;
        if (cell == null) {
            return false;
        }
        if (cell instanceof Symbol symbol && symbol.standard) {
            return false;
        }
        Object callee = cell.peek();
        return callee instanceof Closure closure ? closure.macro : !(callee instanceof Primitive);
    }

    private Expr statement(Object form) {
        if (form instanceof Pair list
                && machine.intern("let").equals(operatorCell(list))
                && program.claim(list).cdr instanceof Pair target
                && program.claim(target).car instanceof Symbol name
                && target.cdr instanceof Pair value) {
            Expr first = expr(program.claim(value).car);
            return new Expr.Declare(declare(name), first);
        }
        return expr(form);
    }

    private Expr assignment(Pair form, List<Object> args, boolean returnsValue) {
        if (!(args.get(0) instanceof Symbol name)) {
            return interpreted(form);
        }
        Place place = resolve(name);
        if (name.standard && place.equals(new Place.Fixed(name))) {
            return interpreted(form);
        }
        if (!(place instanceof Place.Local)) {
            program.assigns(routine.env.find(name));
        }
        Expr write = new Expr.Write(place, expr(args.get(1)));
        return returnsValue ? new Expr.Sequence(List.of(write, new Expr.Read(place))) : write;
    }

    private Expr capture(Pair form, boolean macro) {
        for (Symbol name : Mentions.in(form.cdr)) {
            Place.Local local = scope.find(name);
            if (local != null) {
                local.captured = true;
            } else if (!name.standard && routine.env.find(name).peek() instanceof Closure closure && closure.macro) {
                // Its expansion can use variables that the form does not mention.
                scope.captureAll();
            }
        }
        return new Expr.Capture(new Lambda(machine, (Pair) form.cdr, form.origin()), macro, scope);
    }

    private Expr print(List<Expr> items) {
        List<Expr> steps = new ArrayList<>();
        for (int i = 0; i < items.size(); i++) {
            Expr separator = new Expr.Constant(i + 1 < items.size() ? " " : "");
            steps.add(new Expr.CallPrimitive(standardPrimitive("princ"), List.of(items.get(i), separator)));
        }
        steps.add(new Expr.CallPrimitive(standardPrimitive("newline"), List.of()));
        return new Expr.Sequence(steps);
    }

    private Primitive standardPrimitive(String name) {
        return (Primitive) machine.intern(name).get();
    }

    private Expr primitive(Primitive primitive, List<Object> args) {
        if (EVALUATORS.contains(primitive.name)) {
            program.open();
        }
        Intrinsic intrinsic = Intrinsic.find(primitive.name, args.size());
        return intrinsic == null
                ? new Expr.CallPrimitive(primitive, exprs(args))
                : new Expr.Inline(intrinsic, exprs(args));
    }

    private Expr expand(Closure macro, Pair form) {
        Pair copy = new Pair(Nil.NIL, Nil.NIL);
        try {
            Expansion.overwrite(copy, machine.expand(macro, form));
        } catch (LispError error) {
            if (error.kind() != LispError.Kind.RAISED) {
                throw error;
            }
            return interpreted(form);
        }
        return expr(copy);
    }

    private @Nullable Expr direct(Cell name, Closure function, boolean standard, List<Object> args) {
        Parameters parameters = function.lambda.parameters();
        int fixed = parameters.names.length;
        boolean takesRest = parameters.rest != Nil.NIL;
        boolean fits = takesRest ? standard : args.size() <= fixed;
        Routine callee = fits ? program.callee(name, function) : null;
        if (callee == null) {
            return null;
        }
        List<Expr> given = exprs(args);
        List<Expr> passed = new ArrayList<>();
        for (int i = 0; i < fixed; i++) {
            passed.add(i < given.size() ? given.get(i) : Expr.NIL);
        }
        if (takesRest) {
            passed.add(Lowering.variadic(Kernel.Op.LIST, given.subList(Math.min(fixed, given.size()), given.size())));
        }
        return new Expr.Direct(callee, passed);
    }

    private Expr dynamic(Pair form, List<Object> args) {
        program.open();
        List<Place.Local> mentioned = new ArrayList<>();
        for (Symbol name : Mentions.in(form)) {
            Place.Local local = scope.find(name);
            if (local != null) {
                mentioned.add(local);
            }
        }
        return new Expr.Dynamic(expr(form.car), exprs(args), new Site(machine, form), scope, mentioned);
    }

    private Expr interpreted(Pair form) {
        program.open();
        scope.captureAll();
        return new Expr.Interpreted(new Site(machine, form), scope);
    }

    private Expr read(Place place) {
        if (place instanceof Place.Fixed fixed && fixed.cell() instanceof Symbol symbol && symbol.standard) {
            return symbol.equals(machine.truth) ? new Expr.True() : new Expr.Constant(symbol.get());
        }
        return new Expr.Read(place);
    }

    private Place resolve(Symbol name) {
        Place.Local local = scope.find(name);
        if (local != null) {
            return local;
        }
        Cell cell = routine.env.find(name);
        if (routine.shared && cell instanceof Binding) {
            routine.inherited.add(name);
            return new Place.Inherited(name);
        }
        return new Place.Fixed(cell);
    }

    private Place.Local declare(Object name) {
        if (name instanceof Symbol symbol) {
            symbol.local = true;
        }
        Place.Local local = new Place.Local(name, scope);
        scope = new Scope(local);
        return local;
    }

    private List<Expr> exprs(List<Object> forms) {
        List<Expr> exprs = new ArrayList<>();
        for (Object form : forms) {
            exprs.add(expr(form));
        }
        return exprs;
    }

    /** Null if the list is dotted. */
    private @Nullable List<Object> items(Object list) {
        List<Object> items = new ArrayList<>();
        Object rest = list;
        while (rest instanceof Pair pair) {
            items.add(program.claim(pair).car);
            rest = pair.cdr;
        }
        return rest == Nil.NIL ? items : null;
    }
}
