package deckline.player.compiler;

import java.util.Set;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.Variable;
import org.teavm.model.instructions.BinaryInstruction;
import org.teavm.model.instructions.BinaryOperation;
import org.teavm.model.instructions.CastNumberInstruction;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.NumericOperandType;

/**
 * Makes our classes compute in JavaScript exactly what they do in Java. TeaVM works floats out in double precision, so
 * each result is rounded here; for the four operations, that gives the very float that Java does.
 */
public final class JavaSemantics implements ClassHolderTransformer {
    private static final String STAND_INS = StandIns.class.getName();

    /** Static methods that TeaVM lacks or gets wrong. {@link StandIns} has one of the same name for each. */
    private static final Set<String> REPLACED = Set.of(
            "java.lang.Math.round",
            "java.lang.Math.fma",
            "java.lang.Double.parseDouble",
            "java.util.stream.Collectors.joining",
            "deckline.engine.display.CodePage.composed",
            "deckline.psg.chip.MultiplyAdd.processorFuses");

    private static final Set<BinaryOperation> INEXACT =
            Set.of(BinaryOperation.ADD, BinaryOperation.SUBTRACT, BinaryOperation.MULTIPLY, BinaryOperation.DIVIDE);

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        if (!type.getName().startsWith("deckline.") || type.getName().equals(STAND_INS)) {
            return;
        }
        for (MethodHolder method : type.getMethods()) {
            Program program = method.getProgram();
            if (program != null) {
                for (BasicBlock block : program.getBasicBlocks()) {
                    for (Instruction step = block.getFirstInstruction(); step != null; ) {
                        Instruction next = step.getNext();
                        mend(program, step);
                        step = next;
                    }
                }
            }
        }
    }

    private static void mend(Program program, Instruction step) {
        if (step instanceof InvokeInstruction call) {
            MethodReference method = call.getMethod();
            if (REPLACED.contains(method.getClassName() + "." + method.getName())) {
                call.setMethod(new MethodReference(STAND_INS, method.getDescriptor()));
            }
        } else if (step instanceof BinaryInstruction sum) {
            if (sum.getOperandType() == NumericOperandType.FLOAT && INEXACT.contains(sum.getOperation())) {
                Variable wide = program.createVariable();
                step.insertNext(call(step, "toFloat", float.class, wide, sum.getReceiver()));
                sum.setReceiver(wide);
            }
        } else if (step instanceof CastNumberInstruction cast) {
            mendCast(program, cast);
        }
    }

    private static void mendCast(Program program, CastNumberInstruction cast) {
        NumericOperandType from = cast.getSourceType();
        NumericOperandType to = cast.getTargetType();
        if (to == NumericOperandType.FLOAT) {
            Variable wide = program.createVariable();
            cast.insertNext(call(cast, "toFloat", float.class, wide, cast.getReceiver()));
            cast.setReceiver(wide);
        } else if (to != NumericOperandType.DOUBLE
                && (from == NumericOperandType.FLOAT || from == NumericOperandType.DOUBLE)) {
            cast.replace(
                    to == NumericOperandType.INT
                            ? call(cast, "toInt", int.class, cast.getValue(), cast.getReceiver())
                            : call(cast, "toLong", long.class, cast.getValue(), cast.getReceiver()));
        }
    }

    /** In JavaScript a float is a double already, so either will do as the argument. */
    private static Instruction call(Instruction at, String name, Class<?> result, Variable value, Variable receiver) {
        InvokeInstruction call = new InvokeInstruction();
        call.setType(InvocationType.SPECIAL);
        call.setMethod(new MethodReference(StandIns.class, name, double.class, result));
        call.setArguments(value);
        call.setReceiver(receiver);
        call.setLocation(at.getLocation());
        return call;
    }
}
