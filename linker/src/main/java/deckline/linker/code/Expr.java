package deckline.linker.code;

import deckline.engine.form.Form;
import deckline.engine.form.Origin;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Code with its macros expanded and every name resolved. */
public sealed interface Expr {
    /** A value, without its quote. */
    record Const(Form value) implements Expr {
        public static final Const NIL = new Const(Form.NIL);

        /** Whether a copy is as good as the original, and no larger than a reference to it. */
        public boolean isAtom() {
            return value instanceof Form.Num || value instanceof Form.Sym || value.equals(Form.NIL);
        }

        public boolean isList() {
            return value instanceof Form.Seq list && list.size() > 0;
        }
    }

    record Local(Variable variable) implements Expr {}

    record Global(String name) implements Expr {}

    /** Text that the deck supplies the meaning of: a kernel form, a primitive or a firmware name. */
    record Builtin(Form form) implements Expr {}

    /** Binds for the rest of the {@code do} or {@code while} that holds it. */
    record Let(Variable variable, Expr value) implements Expr {}

    record Assign(Expr target, Expr value) implements Expr {}

    /**
     * A closure.
     *
     * @param head {@code fn} or {@code mac}
     * @param variadic whether the last parameter takes the remaining arguments
     */
    record Fn(String head, List<Variable> params, boolean variadic, Expr body, Origin origin) implements Expr {}

    /** A call, or a kernel form such as {@code if} whose parts are all expressions. */
    record Call(Expr operator, List<Expr> args, Origin origin) implements Expr {
        /** The builtin's name, or "" for a call of anything else. */
        public String builtin() {
            return operator instanceof Builtin builtin && builtin.form() instanceof Form.Sym name ? name.name() : "";
        }

        Call with(List<Expr> others) {
            return new Call(operator, others, origin);
        }
    }

    static Call call(String builtin, List<Expr> args, Origin origin) {
        return new Call(new Builtin(Form.sym(builtin)), args, origin);
    }

    static Const number(int value) {
        return new Const(Form.num(value));
    }

    default boolean isCallOf(String builtin) {
        return this instanceof Call call && call.builtin().equals(builtin);
    }

    /** This expression with {@code change} applied to each of its direct parts. */
    default Expr map(UnaryOperator<Expr> change) {
        if (this instanceof Call call) {
            Expr operator = change.apply(call.operator());
            List<Expr> args = new ArrayList<>(call.args());
            args.replaceAll(change);
            return new Call(operator, args, call.origin());
        } else if (this instanceof Let let) {
            return new Let(let.variable(), change.apply(let.value()));
        } else if (this instanceof Assign assign) {
            return new Assign(change.apply(assign.target()), change.apply(assign.value()));
        } else if (this instanceof Fn fn) {
            return new Fn(fn.head(), fn.params(), fn.variadic(), change.apply(fn.body()), fn.origin());
        }
        return this;
    }

    /** This expression with {@code change} applied to every part, innermost first. */
    default Expr rewrite(UnaryOperator<Expr> change) {
        return change.apply(map(part -> part.rewrite(change)));
    }

    /** Its direct parts, in the order in which they are written. */
    default List<Expr> parts() {
        if (this instanceof Call call) {
            List<Expr> parts = new ArrayList<>(List.of(call.operator()));
            parts.addAll(call.args());
            return parts;
        } else if (this instanceof Let let) {
            return List.of(let.value());
        } else if (this instanceof Assign assign) {
            return List.of(assign.target(), assign.value());
        }
        return this instanceof Fn fn ? List.of(fn.body()) : List.of();
    }

    /** The expressions in it, with each literal counted by its objects. */
    default int size() {
        int[] size = {0};
        walk(part -> size[0] += part instanceof Const constant ? Math.max(1, Sizes.of(constant.value())) : 1);
        return size[0];
    }

    /** Visits this expression and everything in it. */
    default void walk(Consumer<Expr> visitor) {
        visitor.accept(this);
        if (this instanceof Call call) {
            call.operator().walk(visitor);
            for (Expr arg : call.args()) {
                arg.walk(visitor);
            }
        } else if (this instanceof Let let) {
            let.value().walk(visitor);
        } else if (this instanceof Assign assign) {
            assign.target().walk(visitor);
            assign.value().walk(visitor);
        } else if (this instanceof Fn fn) {
            fn.body().walk(visitor);
        }
    }

    default int count(Predicate<Expr> test) {
        int[] count = {0};
        walk(part -> count[0] += test.test(part) ? 1 : 0);
        return count[0];
    }

    /** The globals that it mentions, once for each mention. */
    default List<String> globals() {
        List<String> names = new ArrayList<>();
        walk(part -> {
            if (part instanceof Global global) {
                names.add(global.name());
            }
        });
        return names;
    }
}
