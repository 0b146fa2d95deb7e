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
import org.teavm.model.instructions.BinaryInstruction;
import org.teavm.model.instructions.BinaryOperation;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.NumericOperandType;

/** Makes our classes compute in a browser exactly what they do in Java, where TeaVM would differ. */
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
                        mend(step);
                        step = next;
                    }
                }
            }
        }
    }

    private static void mend(Instruction step) {
        if (step instanceof InvokeInstruction call) {
            MethodReference method = call.getMethod();
            if (REPLACED.contains(method.getClassName() + "." + method.getName())) {
                call.setMethod(new MethodReference(STAND_INS, method.getDescriptor()));
            }
        } else if (step instanceof BinaryInstruction sum && sum.getOperation() == BinaryOperation.MODULO) {
            if (sum.getOperandType() == NumericOperandType.FLOAT) {
                sum.replace(remainder(sum, float.class));
            } else if (sum.getOperandType() == NumericOperandType.DOUBLE) {
                sum.replace(remainder(sum, double.class));
            }
        }
    }

    private static Instruction remainder(BinaryInstruction sum, Class<?> type) {
        InvokeInstruction call = new InvokeInstruction();
        call.setType(InvocationType.SPECIAL);
        call.setMethod(new MethodReference(StandIns.class, "remainder", type, type, type));
        call.setArguments(sum.getFirstOperand(), sum.getSecondOperand());
        call.setReceiver(sum.getReceiver());
        call.setLocation(sum.getLocation());
        return call;
    }
}
