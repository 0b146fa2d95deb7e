package deckline.engine.lisp.fast;

import deckline.engine.lisp.eval.Kernel;
import deckline.engine.lisp.value.Nil;
import deckline.engine.lisp.value.Symbol;
import java.util.List;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;

/** Writes expressions whose value only decides a jump. */
final class TestWriter {
    private final Variant variant;
    private final Code code;
    private final ExprWriter values;

    TestWriter(Variant variant, Code code, ExprWriter values) {
        this.variant = variant;
        this.code = code;
        this.values = values;
    }

    /** Jumps if the test's truth is {@code truth}, and otherwise falls through. */
    void jumpIf(boolean truth, Expr test, Label target) {
        if (test instanceof Expr.Constant || test instanceof Expr.True) {
            boolean isNil = test instanceof Expr.Constant constant && constant.value() == Nil.NIL;
            if (isNil != truth) {
                code.jump(Opcodes.GOTO, target);
            }
        } else if (test instanceof Expr.Not not) {
            jumpIf(!truth, not.operand(), target);
        } else if (test instanceof Expr.Sequence sequence) {
            jumpIf(truth, values.effects(sequence), target);
        } else if (test instanceof Expr.Or or) {
            either(true, or.first(), or.second(), truth, target);
        } else if (test instanceof Expr.If choice) {
            choice(truth, choice, target);
        } else if (test instanceof Expr.Compare compare) {
            compare(truth, compare, target);
        } else if (variant.rep(test) == Rep.BOOL) {
            values.value(test, Rep.BOOL);
            code.jump(truth ? Opcodes.IFNE : Opcodes.IFEQ, target);
        } else {
            values.value(test, Rep.SHAPE);
            code.nil();
            code.jump(truth ? Opcodes.IF_ACMPNE : Opcodes.IF_ACMPEQ, target);
        }
    }

    /** An {@code or} if a true first test decides it, and an {@code and} if a false one does. */
    private void either(boolean decider, Expr first, Expr second, boolean truth, Label target) {
        Label done = new Label();
        jumpIf(decider, first, decider == truth ? target : done);
        jumpIf(truth, second, target);
        code.mark(done);
    }

    private void choice(boolean truth, Expr.If choice, Label target) {
        if (choice.otherwise() instanceof Expr.Constant constant && constant.value() == Nil.NIL) {
            either(false, choice.test(), choice.then(), truth, target);
            return;
        }
        Label second = new Label();
        Label done = new Label();
        jumpIf(false, choice.test(), second);
        jumpIf(truth, choice.then(), target);
        code.jump(Opcodes.GOTO, done);
        code.mark(second);
        jumpIf(truth, choice.otherwise(), target);
        code.mark(done);
    }

    private void compare(boolean truth, Expr.Compare compare, Label target) {
        Rep left = variant.rep(compare.left());
        Rep right = variant.rep(compare.right());
        if (compare.op() == Kernel.Op.IS && !(left.isNumber() && right.isNumber())) {
            identity(truth, compare, target);
            return;
        }
        int opcode = switch (compare.op()) {
            case LESS -> truth ? Opcodes.IFLT : Opcodes.IFGE;
            case AT_MOST -> truth ? Opcodes.IFLE : Opcodes.IFGT;
            default -> truth ? Opcodes.IFEQ : Opcodes.IFNE;
        };
        if (left == Rep.INT && right == Rep.INT) {
            operands(compare, Rep.INT, Rep.INT);
            code.jump(opcode + Opcodes.IF_ICMPEQ - Opcodes.IFEQ, target);
        } else {
            operands(compare, Rep.FLOAT, Rep.FLOAT);
            // NaN compares as greater, which makes all three tests false.
            code.op(Opcodes.FCMPG);
            code.jump(opcode, target);
        }
    }

    private void identity(boolean truth, Expr.Compare compare, Label target) {
        if (isUnique(compare.left()) || isUnique(compare.right())) {
            operands(compare, Rep.SHAPE, Rep.SHAPE);
            code.jump(truth ? Opcodes.IF_ACMPEQ : Opcodes.IF_ACMPNE, target);
            return;
        }
        Rep left = variant.rep(compare.left()).isNumber() ? Rep.FLOAT : Rep.DUAL;
        Rep right = variant.rep(compare.right()).isNumber() ? Rep.FLOAT : Rep.DUAL;
        operands(compare, left, right);
        String method = left == right ? "is" : "isNumber";
        code.callStatic(Ops.class, method, Code.descriptor(List.of(left, right), "", Rep.BOOL));
        code.jump(truth ? Opcodes.IFNE : Opcodes.IFEQ, target);
    }

    /** Whether the value equals nothing but itself. */
    private boolean isUnique(Expr expr) {
        return variant.rep(expr) == Rep.BOOL
                || (expr instanceof Expr.Constant constant && constant.value() instanceof Symbol);
    }

    private void operands(Expr.Compare compare, Rep left, Rep right) {
        values.value(compare.left(), left);
        values.value(compare.right(), right);
    }
}
