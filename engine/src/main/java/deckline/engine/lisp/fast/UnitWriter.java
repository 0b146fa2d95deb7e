package deckline.engine.lisp.fast;

import deckline.engine.lisp.eval.Closure;
import deckline.engine.lisp.value.Num;
import deckline.engine.lisp.value.Values;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Writes a unit's class: a method for each variant, and the ways in from outside. */
final class UnitWriter {
    static final String NAME = "deckline/engine/lisp/fast/Compiled";

    /** {@link Entry} has a call without an array for up to this many arguments. */
    static final int MOST_DIRECT_ARGUMENTS = 3;

    private final List<Variant> variants;
    private final boolean open;
    private final Map<Variant, String> methodNames = new HashMap<>();
    private final Map<Routine, List<Variant>> routines = new LinkedHashMap<>();
    private final ConstantFields constants = new ConstantFields();
    private final ClassWriter unit = new ClassWriter(ClassWriter.COMPUTE_FRAMES) {
        /** Where branches meet, the code needs no more than an object. */
        @Override
        protected String getCommonSuperClass(String first, String second) {
            return "java/lang/Object";
        }
    };

    UnitWriter(List<Variant> variants, boolean open) {
        this.variants = variants;
        this.open = open;
        for (Variant variant : variants) {
            methodNames.put(variant, "f" + methodNames.size());
            routines.computeIfAbsent(variant.routine, unseen -> new ArrayList<>())
                    .add(variant);
        }
    }

    byte[] write() {
        unit.visit(Opcodes.V17, Opcodes.ACC_FINAL, NAME, null, Code.UNIT, null);
        for (Variant variant : variants) {
            int slots = variant.signature.stream().mapToInt(Code::size).sum() + (variant.routine.shared ? 1 : 0);
            Code code = method(Opcodes.ACC_FINAL, methodNames.get(variant), descriptor(variant), slots);
            new MethodWriter(this, variant, code).write(open);
        }
        writeEnter();
        writeRootCall(variants.get(0));
        constants.write(unit);
        return unit.toByteArray();
    }

    Routine root() {
        return variants.get(0).routine;
    }

    Object[] constants() {
        return constants.values();
    }

    /** Lets the interpreter call the root's callees too. A fixed routine suits only the one closure. */
    void installDoors(Unit instance) {
        int number = 0;
        for (Routine routine : routines.keySet()) {
            Closure function = routine.closure;
            if (number > 0 && function != null && function.lambda.hasOneClosure() && function.lambda.isInterpreted()) {
                function.lambda.entry = instance.door(number);
            }
            number++;
        }
    }

    /** Calls a variant whose unit and arguments are on the stack. */
    void invoke(Code code, Variant variant) {
        code.out.visitMethodInsn(Opcodes.INVOKEVIRTUAL, NAME, methodNames.get(variant), descriptor(variant), false);
    }

    private static String descriptor(Variant variant) {
        String env = variant.routine.shared ? Code.BINDING : "";
        return Code.descriptor(variant.signature, env, variant.returned().rep());
    }

    private Code method(int access, @Nullable String name, String descriptor, int argumentSlots) {
        return new Code(unit.visitMethod(access, name, descriptor, null, null), constants, argumentSlots);
    }

    private void writeEnter() {
        String arguments = Code.BINDING + Code.OBJECTS + ")" + Code.OBJECT;
        Code code = method(0, "enter", "(I" + arguments, 3);
        Label[] cases = Stream.generate(Label::new).limit(routines.size()).toArray(Label[]::new);
        code.load(Rep.INT, 1);
        code.out.visitTableSwitchInsn(0, cases.length - 1, cases[0], cases);
        int number = 0;
        for (List<Variant> ofRoutine : routines.values()) {
            writeDoor(method(Opcodes.ACC_FINAL, "door" + number, "(" + arguments, 2), ofRoutine);
            code.mark(cases[number]);
            code.self();
            code.load(Rep.OBJECT, 2);
            code.load(Rep.OBJECT, 3);
            code.out.visitMethodInsn(Opcodes.INVOKEVIRTUAL, NAME, "door" + number++, "(" + arguments, false);
            code.leave(Rep.OBJECT);
        }
        code.end();
    }

    /** Calls the first variant whose FLOAT parameters are all given numbers, or returns null. */
    private void writeDoor(Code code, List<Variant> ofRoutine) {
        Routine routine = ofRoutine.get(0).routine;
        int[] slots = new int[routine.parameters.size()];
        for (int i = 0; i < slots.length; i++) {
            boolean rest = routine.takesRest && i == slots.length - 1;
            code.load(Rep.OBJECT, 2);
            code.integer(i);
            String descriptor = "(" + Code.OBJECTS + "I)" + Code.OBJECT;
            code.callStatic(rest ? Values.class : Ops.class, rest ? "list" : "argument", descriptor);
            slots[i] = code.keep(Rep.OBJECT);
        }
        for (Variant variant : ofRoutine) {
            Label unsuited = new Label();
            for (int i = 0; i < slots.length; i++) {
                if (variant.signature.get(i) == Rep.FLOAT) {
                    code.load(Rep.OBJECT, slots[i]);
                    code.out.visitTypeInsn(Opcodes.INSTANCEOF, Type.getInternalName(Num.class));
                    code.jump(Opcodes.IFEQ, unsuited);
                }
            }
            code.self();
            for (int i = 0; i < slots.length; i++) {
                code.load(Rep.OBJECT, slots[i]);
                code.convert(Rep.OBJECT, variant.signature.get(i));
            }
            if (routine.shared) {
                code.load(Rep.OBJECT, 1);
            }
            returnResult(code, variant);
            code.mark(unsuited);
        }
        code.op(Opcodes.ACONST_NULL);
        code.leave(Rep.OBJECT);
        code.end();
    }

    private void writeRootCall(Variant root) {
        int count = root.signature.size();
        if (root.routine.closure == null || root.routine.takesRest || count > MOST_DIRECT_ARGUMENTS) {
            return;
        }
        String descriptor = Code.descriptor(Collections.nCopies(count + 1, Rep.OBJECT), "", Rep.OBJECT);
        Code code = method(Opcodes.ACC_PUBLIC, "call" + count, descriptor, count + 1);
        Label stale = new Label();
        code.self();
        code.call(Unit.class, "isStale", "()Z");
        code.jump(Opcodes.IFNE, stale);
        code.self();
        for (int i = 0; i < count; i++) {
            code.load(Rep.OBJECT, i + 2);
        }
        if (root.routine.shared) {
            code.load(Rep.OBJECT, 1);
            code.out.visitTypeInsn(Opcodes.CHECKCAST, Type.getInternalName(Closure.class));
            code.out.visitFieldInsn(Opcodes.GETFIELD, Type.getInternalName(Closure.class), "env", Code.BINDING);
        }
        returnResult(code, root);
        code.mark(stale);
        for (int slot = 0; slot < count + 2; slot++) {
            code.load(Rep.OBJECT, slot);
        }
        code.out.visitMethodInsn(Opcodes.INVOKESPECIAL, Code.UNIT, "call" + count, descriptor, false);
        code.leave(Rep.OBJECT);
        code.end();
    }

    private void returnResult(Code code, Variant variant) {
        invoke(code, variant);
        code.convert(variant.returned().rep(), Rep.OBJECT);
        code.leave(Rep.OBJECT);
    }
}
