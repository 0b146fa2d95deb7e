package deckline.linker.paging;

import deckline.engine.form.Form;
import deckline.linker.code.Declaration;
import deckline.linker.code.Definition;
import deckline.linker.code.Expr;
import deckline.linker.code.Sizes;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Decides what the pages are. Each function and each large constant is one, and so is each large branch, so that only
 * code that runs takes room. Whatever the program could keep hold of is pinned, or copies of it would pile up.
 */
final class Plan {
    /** In expressions. A page costs two objects for good, and some time to enter. */
    private static final int SMALLEST_BRANCH = 24;

    /** The same, for a branch that would otherwise be held with the working set though it is seldom taken. */
    private static final int SMALLEST_SELDOM = 10;

    private static final int LONGEST_SHARED_TEXT = 14;

    final List<Page> pages = new ArrayList<>();

    /** The page of each expression that has one. */
    final IdentityHashMap<Expr, Page> cuts = new IdentityHashMap<>();

    final Flow flow;

    /** The statements, as one page. */
    final Expr.Call start;

    private final Set<String> values = new HashSet<>();

    private final WorkingSet working;

    Plan(List<Definition> definitions, Set<String> exported, WorkingSet working, Predicate<String> isPrimitive) {
        this.working = working;
        flow = new Flow(definitions, isPrimitive);
        values.addAll(exported);
        definitions.forEach(definition -> findValues(definition.value(), false));
        Declaration first = definitions.get(0).source();
        List<Expr> statements = new ArrayList<>();
        List<Expr> hooks = new ArrayList<>();
        for (Definition definition : definitions) {
            Declaration source = definition.source();
            if (source.isFunction()) {
                function((Expr.Fn) definition.value(), source);
            } else if (isLiteral(definition)) {
                constant((Expr.Const) definition.value(), source);
            } else if (!isContainer(definition) && definition.kind() != Declaration.Kind.DATA) {
                statements.add(definition.assignment());
                divide(definition.value(), source);
            }
            boolean nameless = source.isFunction() || isLiteral(definition) || source.kind() == Declaration.Kind.BYTES;
            if (nameless && exported.contains(definition.name())) {
                Expr global = new Expr.Global(definition.name());
                hooks.add(new Expr.Assign(global, global));
            }
        }
        hooks.addAll(statements);
        start = Expr.call("do", hooks, first.origin());
        add(start, new Declaration("top level", Declaration.Kind.STATEMENT, Form.NIL, first.origin()), false);
    }

    static boolean isLiteral(Definition definition) {
        return definition.kind() == Declaration.Kind.CONSTANT && definition.value() instanceof Expr.Const;
    }

    /** Whether it is a blob or vector that is made before any page, so that code can hold it in place of its name. */
    static boolean isContainer(Definition definition) {
        return definition.kind() == Declaration.Kind.BYTES
                || (!definition.source().isFunction()
                        && definition.kind() != Declaration.Kind.STATEMENT
                        && definition.value() instanceof Expr.Call call
                        && (call.isCallOf("make-blob") || call.isCallOf("make-vector"))
                        && call.args().stream().allMatch(arg -> arg instanceof Expr.Const known && known.isAtom()));
    }

    /** Notes the globals that are mentioned other than to be called. */
    private void findValues(Expr expr, boolean operator) {
        if (expr instanceof Expr.Global global && !operator) {
            values.add(global.name());
        } else if (expr instanceof Expr.Call call) {
            findValues(call.operator(), true);
            for (int i = 0; i < call.args().size(); i++) {
                boolean result = isBranch(call, i)
                        || (call.isCallOf("do") && i == call.args().size() - 1);
                findValues(call.args().get(i), operator && result);
            }
        } else {
            expr.parts().forEach(part -> findValues(part, false));
        }
    }

    private static boolean isBranch(Expr.Call call, int index) {
        return call.isCallOf("if") && (index % 2 == 1 || index == call.args().size() - 1);
    }

    /** Whether an expression can be evaluated without this one of its parts. */
    static boolean mayBeSkipped(Expr expr, int part) {
        return part > 1 && (expr.isCallOf("if") || expr.isCallOf("and") || expr.isCallOf("or"));
    }

    /** A function that is used as a value keeps one identity, as a pinned shell round the page of its body. */
    private void function(Expr.Fn fn, Declaration owner) {
        Page page = add(fn, owner, true);
        page.pinned = values.contains(owner.name());
        divideBody(fn, owner, page.pinned);
    }

    private void divideBody(Expr.Fn fn, Declaration owner, boolean pinned) {
        if (divide(fn.body(), owner) > SMALLEST_BRANCH / 3 && pinned && fn.body() instanceof Expr.Call) {
            add(fn.body(), owner, false);
        }
    }

    private void constant(Expr.Const constant, Declaration owner) {
        if (constant.isList()
                || (constant.value() instanceof Form.Str text && text.text().length() > LONGEST_SHARED_TEXT)) {
            add(constant, owner, false).pinned = flow.isIdentified(constant);
        }
    }

    /** Gives pages to the parts that deserve them, and returns the size of what is left. */
    private int divide(Expr expr, Declaration owner) {
        if (expr instanceof Expr.Const constant) {
            if (flow.isIdentified(constant)) {
                add(constant, owner, false).pinned = true;
                return 1;
            }
            return constant.value() instanceof Form.Str text
                    ? 1 + text.text().length() / 3
                    : 1 + Sizes.of(constant.value());
        }
        if (expr instanceof Expr.Fn fn && flow.isStored(fn)) {
            add(fn, owner, false).pinned = true;
            divideBody(fn, owner, true);
            return 1;
        }
        int size = 1;
        List<Expr> parts = expr.parts();
        for (int i = 0; i < parts.size(); i++) {
            Expr part = parts.get(i);
            int its = divide(part, owner);
            boolean large = its >= SMALLEST_BRANCH || (its >= SMALLEST_SELDOM && working.isSeldom(part));
            if (mayBeSkipped(expr, i) && large && part instanceof Expr.Call && !keepsClosure(part, false)) {
                add(part, owner, false);
                its = 1;
            }
            size += its;
        }
        return size;
    }

    /** Whether it may leave a closure in a variable, which would hold part of its page after it has ended. */
    private boolean keepsClosure(Expr expr, boolean argument) {
        if (expr instanceof Expr.Fn fn && !argument && !flow.isStored(fn)) {
            return true;
        }
        boolean passes =
                expr instanceof Expr.Call call && (call.operator() instanceof Expr.Global || call.isCallOf("try"));
        return expr.parts().stream().anyMatch(part -> keepsClosure(part, passes));
    }

    Page add(Expr expr, Declaration owner, boolean function) {
        return cuts.computeIfAbsent(expr, added -> {
            pages.add(new Page(pages.size() + 1, owner, function));
            return pages.get(pages.size() - 1);
        });
    }
}
