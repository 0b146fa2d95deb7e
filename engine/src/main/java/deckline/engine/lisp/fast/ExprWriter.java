package deckline.engine.lisp.fast;

import deckline.engine.lisp.value.Nil;
import deckline.engine.lisp.value.Num;
import java.util.List;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Writes the code of expressions. The wanted representation is passed down, so that branches convert for themselves. */
final class ExprWriter {
    private final Variant variant;
    private final Code code;
    private final Frame frame;
    private final CallWriter calls;
    private final TestWriter tests;

    ExprWriter(UnitWriter unit, Variant variant, Code code) {
        this.variant = variant;
        this.code = code;
        this.frame = new Frame(variant, code);
        this.calls = new CallWriter(unit, variant, code, frame, this);
        this.tests = new TestWriter(variant, code, this);
    }

    void value(Expr expr, Rep wanted) {
        if (expr instanceof Expr.Constant constant) {
            constant(constant, wanted);
        } else if (expr instanceof Expr.Read read) {
            frame.read(read.place(), wanted);
        } else if (expr instanceof Expr.Sequence sequence) {
            value(effects(sequence), wanted);
        } else if (expr instanceof Expr.If choice) {
            choose(choice.test(), choice.then(), choice.otherwise(), wanted);
        } else if (expr instanceof Expr.Or or) {
            or(or, wanted);
        } else if (expr instanceof Expr.Not || expr instanceof Expr.Compare) {
            choose(expr, new Expr.True(), Expr.NIL, wanted);
        } else if (expr instanceof Expr.True) {
            code.integer(1);
            code.convert(Rep.BOOL, wanted);
        } else if (expr instanceof Expr.Arithmetic arithmetic) {
            arithmetic(arithmetic, wanted);
        } else if (statement(expr)) {
            nil(wanted);
        } else {
            Rep result = calls.write(expr);
            if (result == Rep.VOID) {
                nil(wanted);
            } else {
                code.convert(result, wanted);
            }
        }
    }

    /** Writes every step but the last, and returns that. */
    Expr effects(Expr.Sequence sequence) {
        List<Expr> steps = sequence.steps();
        for (Expr step : steps.subList(0, steps.size() - 1)) {
            value(step, Rep.VOID);
        }
        return steps.get(steps.size() - 1);
    }

    /** Writes the expression if it is one that leaves no value. */
    private boolean statement(Expr expr) {
        if (expr instanceof Expr.Write write) {
            Rep rep = frame.repToWrite(write.place(), variant.rep(write.value()));
            value(write.value(), rep);
            frame.write(write.place(), rep);
        } else if (expr instanceof Expr.Declare declare) {
            value(declare.value(), frame.rep(declare.local()));
            frame.declare(declare.local());
        } else if (expr instanceof Expr.While loop) {
            Label again = new Label();
            Label done = new Label();
            code.mark(again);
            tests.jumpIf(false, loop.test(), done);
            value(loop.body(), Rep.VOID);
            code.turn();
            code.jump(Opcodes.GOTO, again);
            code.mark(done);
        } else {
            return false;
        }
        return true;
    }

    private void constant(Expr.Constant constant, Rep wanted) {
        Object value = constant.value();
        if (value == Nil.NIL || wanted == Rep.VOID) {
            nil(wanted);
        } else if (!(value instanceof Num number) || wanted == Rep.OBJECT) {
            code.constant(value, Object.class);
            code.convert(Rep.OBJECT, wanted);
        } else if (variant.rep(constant) == Rep.INT && (wanted == Rep.INT || wanted == Rep.WHOLE)) {
            code.integer((int) number.value);
        } else {
            code.out.visitLdcInsn(number.value);
            code.convert(Rep.FLOAT, wanted);
        }
    }

    private void nil(Rep wanted) {
        if (wanted == Rep.BOOL) {
            code.integer(0);
        } else if (wanted != Rep.VOID) {
            code.nil();
            code.convert(Rep.OBJECT, wanted);
        }
    }

    private void choose(Expr test, Expr then, Expr otherwise, Rep wanted) {
        Label second = new Label();
        Label done = new Label();
        tests.jumpIf(false, test, second);
        value(then, wanted);
        code.jump(Opcodes.GOTO, done);
        code.mark(second);
        value(otherwise, wanted);
        code.mark(done);
    }

    private void or(Expr.Or or, Rep wanted) {
        Rep first = variant.rep(or.first());
        if (first.isNumber()) {
            value(or.first(), wanted);
        } else if (first == Rep.BOOL || wanted == Rep.VOID) {
            choose(or.first(), new Expr.True(), or.second(), wanted);
        } else {
            Label second = new Label();
            Label done = new Label();
            value(or.first(), first);
            int slot = code.keep(first);
            code.load(Rep.OBJECT, slot);
            code.nil();
            code.jump(Opcodes.IF_ACMPEQ, second);
            code.load(first, slot);
            code.convert(first, wanted);
            code.jump(Opcodes.GOTO, done);
            code.mark(second);
            value(or.second(), wanted);
            code.mark(done);
        }
    }

    private void arithmetic(Expr.Arithmetic arithmetic, Rep wanted) {
        Rep rep = variant.rep(arithmetic);
        value(arithmetic.left(), rep);
        value(arithmetic.right(), rep);
        int opcode = switch (arithmetic.op()) {
            case ADD -> Opcodes.IADD;
            case SUBTRACT -> Opcodes.ISUB;
            case MULTIPLY -> Opcodes.IMUL;
            default -> Opcodes.IDIV;
        };
        code.op(rep == Rep.INT ? opcode : Type.FLOAT_TYPE.getOpcode(opcode));
        code.convert(rep, wanted);
    }
}
