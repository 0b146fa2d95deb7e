package deckline.engine.lisp.eval;

import deckline.engine.lisp.value.Args;
import deckline.engine.lisp.value.Num;
import org.jspecify.annotations.Nullable;

/** The kernel's arithmetic and comparisons, and calls to formulas. */
final class Numeric {
    private Numeric() {}

    static final class Arithmetic extends Node {
        private final Kernel.Op op;
        private final Node[] operands;

        Arithmetic(Kernel.Op op, Node[] operands) {
            this.op = op;
            this.operands = operands;
            straight(true, operands);
        }

        @Override
        Object run(Machine m, Binding env, int sp) {
            return new Num(runNumber(m, env, sp));
        }

        @Override
        float runNumber(Machine m, Binding env, int sp) {
            Node first = operands[0];
            float result = first.number(m, env, sp);
            int used = first.keepAtom(m, sp);
            for (int i = 1; i < operands.length; i++) {
                Node operand = operands[i];
                result = combine(result, operand.number(m, env, used));
                used = operand.keepAtom(m, used);
            }
            m.allocate(1, used, used + 1);
            return result;
        }

        private float combine(float a, float b) {
            if (op == Kernel.Op.ADD) {
                return a + b;
            }
            return op == Kernel.Op.SUBTRACT ? a - b : op == Kernel.Op.MULTIPLY ? a * b : a / b;
        }

        @Override
        Object quick(Machine m, Binding env) {
            return new Num(quickNumber(m, env));
        }

        @Override
        float quickNumber(Machine m, Binding env) {
            float result = operands[0].peekNumber(m, env);
            for (int i = 1; i < operands.length; i++) {
                result = combine(result, operands[i].peekNumber(m, env));
            }
            return result;
        }
    }

    static final class CallFormula extends Node {
        private final Formula formula;
        private final Node first;
        private final @Nullable Node second;
        private final @Nullable Node third;

        CallFormula(Formula formula, Node[] operands) {
            this.formula = formula;
            this.first = operands[0];
            this.second = operands.length > 1 ? operands[1] : null;
            this.third = operands.length > 2 ? operands[2] : null;
            straight(formula.changesNothing(), operands);
        }

        @Override
        Object run(Machine m, Binding env, int sp) {
            return new Num(runNumber(m, env, sp));
        }

        @Override
        float runNumber(Machine m, Binding env, int sp) {
            Object a = first.value(m, env, sp);
            int used = Lists.link(first, a, m, sp);
            Object b = Args.MISSING;
            Object c = Args.MISSING;
            if (second != null) {
                b = second.value(m, env, used);
                used = linkNumber(second, m, used);
            }
            if (third != null) {
                c = third.value(m, env, used);
                used = linkNumber(third, m, used);
            }
            float result = formula.apply(a, b, c);
            m.allocate(1, used, used + 1);
            return result;
        }

        /** Only the first argument of a formula can be anything but a number, which leads to no other object. */
        private static int linkNumber(Node operand, Machine m, int sp) {
            int end = operand.keepAtom(m, sp) + 1;
            m.blank(end - 1);
            m.allocate(1, end, end);
            return end;
        }

        @Override
        Object quick(Machine m, Binding env) {
            return new Num(quickNumber(m, env));
        }

        @Override
        float quickNumber(Machine m, Binding env) {
            return formula.apply(
                    first.peek(m, env),
                    second == null ? Args.MISSING : second.peek(m, env),
                    third == null ? Args.MISSING : third.peek(m, env));
        }
    }

    static final class Compare extends Node {
        private final Node left;
        private final Node right;
        private final boolean orEqual;

        Compare(Node left, Node right, boolean orEqual) {
            this.left = left;
            this.right = right;
            this.orEqual = orEqual;
            straight(true, left, right);
        }

        @Override
        Object run(Machine m, Binding env, int sp) {
            float a = left.number(m, env, sp);
            float b = right.number(m, env, left.keepAtom(m, sp));
            return m.bool(orEqual ? a <= b : a < b);
        }

        @Override
        Object quick(Machine m, Binding env) {
            float a = left.peekNumber(m, env);
            float b = right.peekNumber(m, env);
            return m.bool(orEqual ? a <= b : a < b);
        }
    }
}
