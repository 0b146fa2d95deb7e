package deckline.engine.lisp.fast;

import deckline.engine.lisp.eval.Closure;
import deckline.engine.lisp.eval.Entry;
import deckline.engine.lisp.eval.Lambda;
import deckline.engine.lisp.eval.Site;
import deckline.engine.lisp.library.Maths;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Writes calls of every kind, and the making of closures. */
final class CallWriter {
    private static final String ENTRY = Type.getDescriptor(Entry.class);
    private static final String CALL_WITH_ARRAY = "(" + Code.OBJECT + Code.OBJECTS + ")" + Code.OBJECT;

    private final UnitWriter unit;
    private final Variant variant;
    private final Code code;
    private final Frame frame;
    private final ExprWriter values;

    CallWriter(UnitWriter unit, Variant variant, Code code, Frame frame, ExprWriter values) {
        this.unit = unit;
        this.variant = variant;
        this.code = code;
        this.frame = frame;
        this.values = values;
    }

    /** Returns how the result is left on the stack. */
    Rep write(Expr expr) {
        if (expr instanceof Expr.Inline inline) {
            return inline(inline);
        } else if (expr instanceof Expr.Direct call) {
            Variant callee = Objects.requireNonNull(variant.callees.get(call));
            code.self();
            arguments(call.args(), callee.signature);
            unit.invoke(code, callee);
            return callee.returned().rep();
        } else if (expr instanceof Expr.CallPrimitive call) {
            code.self();
            code.constant(call.primitive(), Object.class);
            array(call.args());
            code.call(Unit.class, "callPrimitive", CALL_WITH_ARRAY);
        } else if (expr instanceof Expr.Dynamic call) {
            dynamic(call);
        } else if (expr instanceof Expr.Capture capture) {
            code.constant(capture.lambda(), Lambda.class);
            frame.loadEnv(capture.scope());
            code.integer(capture.macro() ? 1 : 0);
            code.call(Lambda.class, "close", "(" + Code.BINDING + "Z)" + Type.getDescriptor(Closure.class));
        } else {
            Expr.Interpreted form = (Expr.Interpreted) expr;
            code.constant(form.site(), Site.class);
            frame.loadEnv(form.scope());
            code.call(Site.class, "evaluate", "(" + Code.BINDING + ")" + Code.OBJECT);
        }
        return Rep.OBJECT;
    }

    private Rep inline(Expr.Inline inline) {
        Intrinsic intrinsic = inline.intrinsic();
        List<Expr> args = inline.args();
        if (intrinsic == Intrinsic.MOD && variant.rep(args.get(0)).isNumber()) {
            return modOfNumber(inline);
        }
        arguments(args, intrinsic.parameters);
        boolean takesMachine = intrinsic.takesMachine();
        if (takesMachine) {
            code.machine();
        }
        String descriptor = Code.descriptor(intrinsic.parameters, takesMachine ? Code.MACHINE : "", intrinsic.result);
        code.callStatic(intrinsic.owner, intrinsic.method, descriptor);
        if (intrinsic.result == Rep.INT && variant.rep(inline) != Rep.INT) {
            // Beyond 24 bits, the result rounds.
            code.op(Opcodes.I2F);
            return Rep.FLOAT;
        }
        return intrinsic.result;
    }

    private Rep modOfNumber(Expr.Inline mod) {
        Rep rep = variant.rep(mod);
        arguments(mod.args(), List.of(rep, rep));
        if (rep == Rep.INT) {
            code.op(Opcodes.IREM);
        } else {
            code.callStatic(Maths.class, "mod", "(FF)F");
        }
        return rep;
    }

    private void dynamic(Expr.Dynamic call) {
        Label wantsForms = new Label();
        Label done = new Label();
        List<Expr> args = call.args();
        boolean harmless = args.stream().allMatch(arg -> arg instanceof Expr.Read || arg instanceof Expr.Constant);
        values.value(call.operator(), Rep.OBJECT);
        int callee = code.keep(Rep.OBJECT);
        code.self();
        code.load(Rep.OBJECT, callee);
        code.integer(harmless ? 1 : 0);
        code.call(Unit.class, "entryOf", "(" + Code.OBJECT + "Z)" + ENTRY);
        code.op(Opcodes.DUP);
        code.jump(Opcodes.IFNULL, wantsForms);
        code.load(Rep.OBJECT, callee);
        if (args.size() <= UnitWriter.MOST_DIRECT_ARGUMENTS) {
            List<Rep> objects = Collections.nCopies(args.size(), Rep.OBJECT);
            arguments(args, objects);
            code.call(Entry.class, "call" + args.size(), Code.descriptor(objects, Code.OBJECT, Rep.OBJECT));
        } else {
            array(args);
            code.call(Entry.class, "call", CALL_WITH_ARRAY);
        }
        code.jump(Opcodes.GOTO, done);
        code.mark(wantsForms);
        code.op(Opcodes.POP);
        code.load(Rep.OBJECT, callee);
        frame.interpret(call);
        code.mark(done);
    }

    private void arguments(List<Expr> args, List<Rep> reps) {
        for (int i = 0; i < args.size(); i++) {
            values.value(args.get(i), reps.get(i));
        }
    }

    private void array(List<Expr> items) {
        code.array(items.size());
        for (int i = 0; i < items.size(); i++) {
            code.startItem(i);
            values.value(items.get(i), Rep.OBJECT);
            code.endItem();
        }
    }
}
