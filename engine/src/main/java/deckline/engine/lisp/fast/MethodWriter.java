package deckline.engine.lisp.fast;

import deckline.engine.form.Origin;
import deckline.engine.lisp.value.Cell;
import deckline.engine.lisp.value.LispError;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Writes one variant's method: its checks on entry, its body, and its line of a backtrace. */
final class MethodWriter {
    private final UnitWriter unit;
    private final Variant variant;
    private final Code code;

    MethodWriter(UnitWriter unit, Variant variant, Code code) {
        this.unit = unit;
        this.variant = variant;
        this.code = code;
    }

    /** In an open unit, a function may have been redefined since its caller was entered. */
    void write(boolean open) {
        Routine routine = variant.routine;
        Origin origin = routine.closure == null ? null : routine.closure.lambda.origin;
        Label start = new Label();
        Label failed = new Label();
        if (origin != null) {
            code.out.visitTryCatchBlock(start, failed, failed, Type.getInternalName(LispError.class));
        }
        if (open && routine.name != null) {
            checkStillDefined(routine.name);
        }
        if (routine.recursive || (open && routine.equals(unit.root()))) {
            code.turn();
        }
        code.mark(start);
        Rep result = variant.returned().rep();
        new ExprWriter(unit, variant, code).value(routine.body, result);
        code.leave(result);
        if (origin != null) {
            String error = Type.getDescriptor(LispError.class);
            code.mark(failed);
            code.constant(origin, Origin.class);
            code.call(LispError.class, "from", "(" + Type.getDescriptor(Origin.class) + ")" + error);
            code.op(Opcodes.ATHROW);
        }
        code.end();
    }

    private void checkStillDefined(Cell name) {
        Label current = new Label();
        code.self();
        code.call(Unit.class, "isStale", "()Z");
        code.jump(Opcodes.IFEQ, current);
        code.self();
        code.constant(name, Cell.class);
        code.array(variant.signature.size());
        int slot = 1;
        for (int i = 0; i < variant.signature.size(); i++) {
            Rep rep = variant.signature.get(i);
            code.startItem(i);
            code.load(rep, slot);
            code.convert(rep, Rep.OBJECT);
            code.endItem();
            slot += Code.size(rep);
        }
        code.call(Unit.class, "callRedefined", "(" + Code.CELL + Code.OBJECTS + ")" + Code.OBJECT);
        code.convert(Rep.OBJECT, variant.returned().rep());
        code.leave(variant.returned().rep());
        code.mark(current);
    }
}
