package deckline.psg.chip;

/**
 * A tenth-order elliptic low-pass in continuous time (0.1 dB of ripple to 18.2 kHz, 100 dB down
 * from 24.3 kHz), as five decaying modes. Its answer to a step is the step itself plus each mode's ringing, which
 * can be read at any instant.
 */
final class LowPass {
    static final int MODES = 5;

    /** A pole and its residue (real, imaginary; real, imaginary) for an edge of 1 rad/s. */
    private static final double[][] PROTOTYPE = {
        {-0.312936244703759, 0.204658813088429, 0.105043783768861, -0.491267426919130},
        {-0.247040929270392, 0.563071773514789, -0.237655421943517, 0.303772686676426},
        {-0.159338211401679, 0.810815644423619, 0.216322176188473, -0.084285375080719},
        {-0.083810288160774, 0.952153247350793, -0.102570861512788, -0.027608335976234},
        {-0.025605734986922, 1.013834405921739, 0.018852036184886, 0.022985744217951},
    };

    private static final double EDGE_HERTZ = 18_200;

    private LowPass() {}

    /** What each mode's state is multiplied by in that time, as real and imaginary parts. */
    static double[] decay(double seconds) {
        double time = 2 * Math.PI * EDGE_HERTZ * seconds;
        double[] factors = new double[2 * MODES];
        for (int k = 0; k < MODES; k++) {
            double radius = StrictMath.exp(PROTOTYPE[k][0] * time);
            factors[2 * k] = radius * StrictMath.cos(PROTOTYPE[k][1] * time);
            factors[2 * k + 1] = radius * StrictMath.sin(PROTOTYPE[k][1] * time);
        }
        return factors;
    }

    /** The weights of the states' real and imaginary parts in the ringing, that long after they were taken. */
    static double[] ringing(double seconds) {
        double[] weights = decay(seconds);
        double atStep = 0;
        for (int k = 0; k < MODES; k++) {
            double[] mode = PROTOTYPE[k];
            // Integrating the impulse response divides the residue by the pole.
            double norm = mode[0] * mode[0] + mode[1] * mode[1];
            double real = (mode[2] * mode[0] + mode[3] * mode[1]) / norm;
            double imaginary = (mode[3] * mode[0] - mode[2] * mode[1]) / norm;
            double decayed = weights[2 * k];
            weights[2 * k] = real * decayed - imaginary * weights[2 * k + 1];
            weights[2 * k + 1] = -(imaginary * decayed + real * weights[2 * k + 1]);
            atStep += real;
        }
        for (int i = 0; i < weights.length; i++) {
            // At the instant of a step, the ringing cancels it exactly.
            weights[i] /= -atStep;
        }
        return weights;
    }
}
