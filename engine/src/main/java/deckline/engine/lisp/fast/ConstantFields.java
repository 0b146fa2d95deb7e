package deckline.engine.lisp.fast;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** The values that a unit's code refers to. They are fields of the instance, so that the class suits any context. */
final class ConstantFields {
    private final List<Object> values = new ArrayList<>();
    private final List<Class<?>> types = new ArrayList<>();
    private final Map<Class<?>, IdentityHashMap<Object, Integer>> indexes = new HashMap<>();

    /** Replaces the unit on the stack with the value. */
    void load(MethodVisitor out, Object value, Class<?> type) {
        int index = indexes.computeIfAbsent(type, unseen -> new IdentityHashMap<>())
                .computeIfAbsent(value, unseen -> {
                    values.add(value);
                    types.add(type);
                    return values.size() - 1;
                });
        access(out, Opcodes.GETFIELD, index);
    }

    Object[] values() {
        return values.toArray();
    }

    /** Declares the fields, and a constructor that takes the compiler and {@link #values}. */
    void write(ClassWriter unit) {
        String compiler = Type.getDescriptor(Compiler.class);
        Code code = new Code(unit.visitMethod(0, "<init>", "(" + compiler + Code.OBJECTS + ")V", null, null), this, 2);
        code.self();
        code.load(Rep.OBJECT, 1);
        code.out.visitMethodInsn(Opcodes.INVOKESPECIAL, Code.UNIT, "<init>", "(" + compiler + ")V", false);
        for (int i = 0; i < values.size(); i++) {
            unit.visitField(Opcodes.ACC_FINAL, "k" + i, Type.getDescriptor(types.get(i)), null, null);
            code.self();
            code.load(Rep.OBJECT, 2);
            code.integer(i);
            code.op(Opcodes.AALOAD);
            code.out.visitTypeInsn(Opcodes.CHECKCAST, Type.getInternalName(types.get(i)));
            access(code.out, Opcodes.PUTFIELD, i);
        }
        code.op(Opcodes.RETURN);
        code.end();
    }

    private void access(MethodVisitor out, int opcode, int index) {
        out.visitFieldInsn(opcode, UnitWriter.NAME, "k" + index, Type.getDescriptor(types.get(index)));
    }
}
