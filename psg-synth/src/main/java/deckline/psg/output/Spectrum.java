package deckline.psg.output;

/** The power at each frequency of a block of samples. Not thread-safe. */
public final class Spectrum {
    /** A sine spreads over this many bins on each side of its own. */
    public static final int LOBE = 7;

    /** The seven-term Blackman-Harris window, whose leakage is 180 dB down. */
    private static final double[] WINDOW = {
        0.27105140069342,
        -0.43329793923448,
        0.21812299954311,
        -0.06592544638803,
        0.01081174209837,
        -0.00077658482522,
        0.00001388721735
    };

    private final int size;
    private final double[] window;
    private final double[] cosines;
    private final double[] real;
    private final double[] imaginary;

    /** The size is a power of two. */
    public Spectrum(int size) {
        this.size = size;
        window = new double[size];
        cosines = new double[size];
        real = new double[size];
        imaginary = new double[size];
        for (int i = 0; i < size; i++) {
            cosines[i] = Math.cos(2 * Math.PI * i / size);
        }
        for (int i = 0; i < size; i++) {
            for (int term = 0; term < WINDOW.length; term++) {
                window[i] += WINDOW[term] * cosines[term * i % size] * 2 / (size * WINDOW[0]);
            }
        }
    }

    /** One bin for each 44,100 / size hertz, up to half that rate. A sine of amplitude 1 peaks at 1. */
    public double[] power(float[] samples, int from) {
        int shift = Integer.numberOfLeadingZeros(size) + 1;
        for (int i = 0; i < size; i++) {
            real[Integer.reverse(i) >>> shift] = samples[from + i] * window[i];
            imaginary[i] = 0;
        }
        for (int half = 1; half < size; half *= 2) {
            for (int start = 0; start < size; start += 2 * half) {
                for (int k = 0; k < half; k++) {
                    butterfly(start + k, start + k + half, k * (size / (2 * half)));
                }
            }
        }
        double[] power = new double[size / 2];
        for (int bin = 0; bin < power.length; bin++) {
            power[bin] = real[bin] * real[bin] + imaginary[bin] * imaginary[bin];
        }
        return power;
    }

    private void butterfly(int low, int high, int angle) {
        double cosine = cosines[angle];
        double minusSine = cosines[angle + size / 4];
        double turnedReal = real[high] * cosine - imaginary[high] * minusSine;
        double turnedImaginary = real[high] * minusSine + imaginary[high] * cosine;
        real[high] = real[low] - turnedReal;
        imaginary[high] = imaginary[low] - turnedImaginary;
        real[low] += turnedReal;
        imaginary[low] += turnedImaginary;
    }
}
