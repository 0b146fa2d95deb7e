package deckline.psg.chip;

/**
 * A tenth-order elliptic low-pass in continuous time (0.1 dB of ripple to 18.2 kHz, 100 dB down
 * from 24.3 kHz), split into five resonators. They are fed at the input's rate and can be read at
 * any instant between two inputs, so one pass both filters and resamples.
 */
final class LowPass {
    static final int RESONATORS = 5;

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

    /** For each resonator, the weights of its last value and of the one before. */
    static double[] feedback(double inputRate) {
        double step = 2 * Math.PI * EDGE_HERTZ / inputRate;
        double[] weights = new double[2 * RESONATORS];
        for (int k = 0; k < RESONATORS; k++) {
            double radius = StrictMath.exp(PROTOTYPE[k][0] * step);
            weights[2 * k] = 2 * radius * StrictMath.cos(PROTOTYPE[k][1] * step);
            weights[2 * k + 1] = -radius * radius;
        }
        return weights;
    }

    /** The same two weights, for reading the output that fraction of an input after the last one. */
    static double[] reading(double inputRate, double fraction) {
        double step = 2 * Math.PI * EDGE_HERTZ / inputRate;
        double[] weights = new double[2 * RESONATORS];
        for (int k = 0; k < RESONATORS; k++) {
            double[] mode = PROTOTYPE[k];
            double radiusSquared = StrictMath.exp(2 * mode[0] * step);
            weights[2 * k] = step * response(mode, fraction * step);
            weights[2 * k + 1] = -step * radiusSquared * response(mode, (fraction - 1) * step);
        }
        return weights;
    }

    private static double response(double[] mode, double time) {
        double angle = mode[1] * time;
        return 2 * StrictMath.exp(mode[0] * time) * (mode[2] * StrictMath.cos(angle) - mode[3] * StrictMath.sin(angle));
    }
}
