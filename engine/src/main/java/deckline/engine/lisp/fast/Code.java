package deckline.engine.lisp.fast;

import deckline.engine.lisp.eval.Binding;
import deckline.engine.lisp.eval.Machine;
import deckline.engine.lisp.value.Cell;
import deckline.engine.lisp.value.Nil;
import deckline.engine.lisp.value.Values;
import java.util.List;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** One method's bytecode, with the instructions that move Lisp values between representations. */
final class Code {
    static final String UNIT = Type.getInternalName(Unit.class);
    static final String OBJECT = Rep.OBJECT.descriptor;
    static final String OBJECTS = "[" + OBJECT;
    static final String BINDING = Type.getDescriptor(Binding.class);
    static final String CELL = Type.getDescriptor(Cell.class);
    static final String MACHINE = Type.getDescriptor(Machine.class);

    final MethodVisitor out;
    private final ConstantFields constants;
    private int slots;

    /** Starts an instance method whose arguments take this many slots. */
    Code(MethodVisitor out, ConstantFields constants, int argumentSlots) {
        this.out = out;
        this.constants = constants;
        this.slots = 1 + argumentSlots;
        out.visitCode();
    }

    static int size(Rep rep) {
        return rep == Rep.DUAL ? 2 : 1;
    }

    static String descriptor(List<Rep> parameters, String extra, Rep result) {
        StringBuilder text = new StringBuilder("(");
        for (Rep parameter : parameters) {
            text.append(parameter.descriptor);
        }
        return text.append(extra)
                .append(')')
                .append(result == Rep.VOID ? "V" : result.descriptor)
                .toString();
    }

    void end() {
        out.visitMaxs(0, 0);
        out.visitEnd();
    }

    void op(int opcode) {
        out.visitInsn(opcode);
    }

    void jump(int opcode, Label target) {
        out.visitJumpInsn(opcode, target);
    }

    void mark(Label label) {
        out.visitLabel(label);
    }

    void self() {
        out.visitVarInsn(Opcodes.ALOAD, 0);
    }

    void machine() {
        self();
        out.visitFieldInsn(Opcodes.GETFIELD, UNIT, "machine", MACHINE);
    }

    void nil() {
        out.visitFieldInsn(Opcodes.GETSTATIC, Type.getInternalName(Nil.class), "NIL", Type.getDescriptor(Nil.class));
    }

    void integer(int value) {
        if (value >= -1 && value <= 5) {
            op(Opcodes.ICONST_0 + value);
        } else if (value == (short) value) {
            out.visitIntInsn(value == (byte) value ? Opcodes.BIPUSH : Opcodes.SIPUSH, value);
        } else {
            out.visitLdcInsn(value);
        }
    }

    void constant(Object value, Class<?> type) {
        self();
        constants.load(out, value, type);
    }

    void callStatic(Class<?> owner, String name, String descriptor) {
        out.visitMethodInsn(Opcodes.INVOKESTATIC, Type.getInternalName(owner), name, descriptor, false);
    }

    void call(Class<?> owner, String name, String descriptor) {
        out.visitMethodInsn(Opcodes.INVOKEVIRTUAL, Type.getInternalName(owner), name, descriptor, false);
    }

    void turn() {
        machine();
        call(Machine.class, "turn", "()V");
    }

    /** Starts an array, for {@link #startItem} and {@link #endItem} to fill. */
    void array(int length) {
        integer(length);
        out.visitTypeInsn(Opcodes.ANEWARRAY, "java/lang/Object");
    }

    void startItem(int index) {
        op(Opcodes.DUP);
        integer(index);
    }

    void endItem() {
        op(Opcodes.AASTORE);
    }

    /** Stores the top of the stack in a new slot. */
    int keep(Rep rep) {
        int slot = slots;
        slots += size(rep);
        store(rep, slot);
        return slot;
    }

    void store(Rep rep, int slot) {
        if (rep == Rep.DUAL) {
            out.visitVarInsn(Opcodes.FSTORE, slot + 1);
        }
        out.visitVarInsn(typed(rep, Opcodes.ISTORE), slot);
    }

    void load(Rep rep, int slot) {
        out.visitVarInsn(typed(rep, Opcodes.ILOAD), slot);
        if (rep == Rep.DUAL) {
            out.visitVarInsn(Opcodes.FLOAD, slot + 1);
        }
    }

    void leave(Rep rep) {
        op(typed(rep, Opcodes.IRETURN));
    }

    /** The JVM's typed instructions come in the order int, long, float, double, reference. */
    private static int typed(Rep rep, int intOpcode) {
        return switch (rep) {
            case INT, BOOL -> intOpcode;
            case FLOAT -> intOpcode + 2;
            default -> intOpcode + 4;
        };
    }

    /** Converts the top of the stack. Asking for a number raises if the value is not one. */
    void convert(Rep from, Rep to) {
        if (from == to) {
            return;
        }
        switch (to) {
            case VOID -> op(from == Rep.DUAL ? Opcodes.POP2 : Opcodes.POP);
            case OBJECT -> box(from);
            case FLOAT -> toFloat(from);
            case DUAL -> toDual(from);
            case SHAPE -> toShape(from);
            case BOOL -> toTruth(from);
            case WHOLE -> toWhole(from);
            case INT -> {
                toFloat(from);
                op(Opcodes.F2I);
            }
        }
    }

    private void box(Rep from) {
        if (from == Rep.BOOL) {
            machine();
            op(Opcodes.SWAP);
            call(Machine.class, "bool", "(Z)" + OBJECT);
        } else if (from != Rep.OBJECT) {
            callStatic(Ops.class, "box", descriptor(List.of(from), "", Rep.OBJECT));
        }
    }

    private void toFloat(Rep from) {
        if (from == Rep.INT) {
            op(Opcodes.I2F);
        } else if (from == Rep.DUAL) {
            callStatic(Ops.class, "number", descriptor(List.of(from), "", Rep.FLOAT));
        } else if (from != Rep.FLOAT) {
            box(from);
            callStatic(Values.class, "number", descriptor(List.of(Rep.OBJECT), "", Rep.FLOAT));
        }
    }

    private void toDual(Rep from) {
        if (from.isNumber()) {
            toFloat(from);
            unboxedTag();
            op(Opcodes.SWAP);
        } else {
            box(from);
            op(Opcodes.FCONST_0);
        }
    }

    private void toShape(Rep from) {
        if (from == Rep.DUAL) {
            op(Opcodes.POP);
        } else if (from.isNumber()) {
            op(Opcodes.POP);
            unboxedTag();
        } else {
            box(from);
        }
    }

    private void toTruth(Rep from) {
        toShape(from);
        callStatic(Values.class, "isTrue", descriptor(List.of(Rep.OBJECT), "", Rep.BOOL));
    }

    private void toWhole(Rep from) {
        if (from == Rep.BOOL) {
            box(from);
        }
        if (from != Rep.INT) {
            callStatic(Whole.class, "of", descriptor(List.of(from == Rep.BOOL ? Rep.OBJECT : from), "", Rep.WHOLE));
        }
    }

    private void unboxedTag() {
        out.visitFieldInsn(Opcodes.GETSTATIC, Type.getInternalName(Cell.class), "UNBOXED", OBJECT);
    }
}
