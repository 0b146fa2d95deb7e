package deckline.psg.chip;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;

/** {@link Math#fma} where the processor has it. Elsewhere the JDK emulates it, a thousand times more slowly. */
final class MultiplyAdd {
    private static final boolean FUSED = processorFuses();

    private MultiplyAdd() {}

    static double of(double factor, double other, double addend) {
        return FUSED ? Math.fma(factor, other, addend) : factor * other + addend;
    }

    private static boolean processorFuses() {
        try {
            HotSpotDiagnosticMXBean machine = ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
            return machine != null
                    && Boolean.parseBoolean(machine.getVMOption("UseFMA").getValue());
        } catch (IllegalArgumentException | LinkageError notHotSpot) {
            return false;
        }
    }
}
