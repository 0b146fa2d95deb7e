package deckline.engine.lisp.eval;

import deckline.engine.lisp.value.Args;
import deckline.engine.lisp.value.Nil;
import deckline.engine.lisp.value.Num;
import deckline.engine.lisp.value.Pair;
import deckline.engine.lisp.value.Printer;
import deckline.engine.lisp.value.Values;

/** The kernel's forms over pairs and other values. */
final class Lists {
    private Lists() {}

    /** Evaluates the nodes into {@code values} as the deck builds a list of them, and returns the slots then in use. */
    static int evaluate(Node[] nodes, Object[] values, Machine m, Binding env, int sp) {
        int used = sp;
        for (int i = 0; i < nodes.length; i++) {
            values[i] = nodes[i].value(m, env, used);
            used = link(nodes[i], values[i], m, used);
        }
        return used;
    }

    /** Pays for the pair that adds a node's value to a list, and returns the slots then in use. */
    static int link(Node node, Object value, Machine m, int sp) {
        int end = sp + node.slots + 1;
        if (value instanceof Num) {
            m.blank(sp);
        } else {
            m.hold(sp, value);
        }
        m.blank(sp + 1);
        m.allocate(1, end, end);
        return end;
    }

    static final class MakeList extends Node {
        private final Node[] items;

        MakeList(Node[] items) {
            this.items = items;
        }

        @Override
        Object run(Machine m, Binding env, int sp) {
            Object[] values = new Object[items.length];
            evaluate(items, values, m, env, sp);
            return Values.list(values, 0);
        }
    }

    static final class Access extends Node {
        private final Accessor accessor;
        private final Node[] operands;

        Access(Accessor accessor, Node[] operands) {
            this.accessor = accessor;
            this.operands = operands;
            straight(accessor.changesNothing(), operands);
        }

        @Override
        Object run(Machine m, Binding env, int sp) {
            Object[] values = {Args.MISSING, Args.MISSING, Args.MISSING};
            evaluate(operands, values, m, env, sp);
            return accessor.apply(values[0], values[1], values[2]);
        }

        @Override
        Object quick(Machine m, Binding env) {
            return accessor.apply(
                    operands[0].peek(m, env),
                    operands.length > 1 ? operands[1].peek(m, env) : Args.MISSING,
                    operands.length > 2 ? operands[2].peek(m, env) : Args.MISSING);
        }
    }

    static final class Cons extends Node {
        private final Node car;
        private final Node cdr;

        Cons(Node car, Node cdr) {
            this.car = car;
            this.cdr = cdr;
            straight(true, car, cdr);
        }

        @Override
        Object run(Machine m, Binding env, int sp) {
            Object first = car.value(m, env, sp);
            int used = car.keep(m, sp, first);
            Object rest = cdr.value(m, env, used);
            used = cdr.keep(m, used, rest);
            m.allocate(1, used, used + 1);
            return new Pair(first, rest);
        }

        @Override
        Object quick(Machine m, Binding env) {
            return new Pair(car.peek(m, env), cdr.peek(m, env));
        }
    }

    /** {@code car}, {@code cdr}, {@code not} and {@code atom}. */
    static final class Inspect extends Node {
        private final Kernel.Op op;
        private final Node operand;

        Inspect(Kernel.Op op, Node operand) {
            this.op = op;
            this.operand = operand;
            straight(true, operand);
        }

        @Override
        Object run(Machine m, Binding env, int sp) {
            return inspect(m, operand.value(m, env, sp));
        }

        @Override
        Object quick(Machine m, Binding env) {
            return inspect(m, operand.peek(m, env));
        }

        private Object inspect(Machine m, Object value) {
            if (op == Kernel.Op.CAR) {
                return Values.car(value);
            }
            if (op == Kernel.Op.CDR) {
                return Values.cdr(value);
            }
            return m.bool(op == Kernel.Op.NOT ? value == Nil.NIL : !(value instanceof Pair));
        }
    }

    static final class Replace extends Node {
        private final Node target;
        private final Node value;
        private final boolean car;

        Replace(Node target, Node value, boolean car) {
            this.target = target;
            this.value = value;
            this.car = car;
        }

        @Override
        Object run(Machine m, Binding env, int sp) {
            Pair pair = Values.pair(target.value(m, env, sp));
            Object result = value.value(m, env, target.keep(m, sp, pair));
            m.noticeChange(pair);
            if (car) {
                pair.car = result;
            } else {
                pair.cdr = result;
            }
            return Nil.NIL;
        }
    }

    static final class Is extends Node {
        private final Node left;
        private final Node right;

        Is(Node left, Node right) {
            this.left = left;
            this.right = right;
            straight(true, left, right);
        }

        @Override
        Object run(Machine m, Binding env, int sp) {
            Object a = left.value(m, env, sp);
            return m.bool(Values.is(a, right.value(m, env, left.keep(m, sp, a))));
        }

        @Override
        Object quick(Machine m, Binding env) {
            return m.bool(Values.is(left.peek(m, env), right.peek(m, env)));
        }
    }

    static final class Print extends Node {
        private final Node[] items;

        Print(Node[] items) {
            this.items = items;
        }

        @Override
        Object run(Machine m, Binding env, int sp) {
            int used = sp;
            for (int i = 0; i < items.length; i++) {
                Object value = items[i].value(m, env, used);
                used = items[i].keep(m, used, value);
                m.print(Printer.display(value) + (i + 1 < items.length ? " " : ""));
            }
            m.print("\n");
            return Nil.NIL;
        }
    }
}
