package deckline.preview.display;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/** A one-bit picture on black, with the high bit on the left, and the colour of each of its lines. */
final class Bitmap {
    private static final int OPAQUE = 0xFF000000;

    private final int width;
    private final int height;
    private final byte[] bits;
    private final IntUnaryOperator rgbOfLine;

    Bitmap(int width, int height, byte[] bits, IntUnaryOperator rgbOfLine) {
        this.width = width;
        this.height = height;
        this.bits = bits;
        this.rgbOfLine = rgbOfLine;
    }

    /** Fills ARGB pixels whose size is a whole multiple of the picture's, or smaller than it. */
    void paint(int[] argb, int outWidth, int outHeight) {
        if (outWidth >= width && outHeight >= height) {
            enlarge(argb, outWidth / width);
        } else {
            shrink(argb, outWidth, outHeight);
        }
    }

    private void enlarge(int[] argb, int factor) {
        int stride = width * factor;
        for (int y = 0; y < height; y++) {
            int lit = OPAQUE | rgbOfLine.applyAsInt(y);
            int start = y * factor * stride;
            Arrays.fill(argb, start, start + stride, OPAQUE);
            for (int x = nextLit(y, 0); x < width; x = nextLit(y, x + 1)) {
                for (int copy = 0; copy < factor; copy++) {
                    argb[start + x * factor + copy] = lit;
                }
            }
            for (int copy = 1; copy < factor; copy++) {
                System.arraycopy(argb, start, argb, start + copy * stride, stride);
            }
        }
    }

    /** Averages light by area: each lit pixel is shared among the four that it may overlap. */
    private void shrink(int[] argb, int outWidth, int outHeight) {
        float across = (float) outWidth / width;
        float down = (float) outHeight / height;
        int stride = outWidth + 1;
        float[] light = new float[stride * (outHeight + 1)];
        for (int y = 0; y < height; y++) {
            int row = (int) (y * down);
            float upper = Math.min(down, row + 1 - y * down);
            for (int x = nextLit(y, 0); x < width; x = nextLit(y, x + 1)) {
                int column = (int) (x * across);
                float left = Math.min(across, column + 1 - x * across);
                int at = row * stride + column;
                light[at] += left * upper;
                light[at + 1] += (across - left) * upper;
                light[at + stride] += left * (down - upper);
                light[at + stride + 1] += (across - left) * (down - upper);
            }
        }
        for (int row = 0; row < outHeight; row++) {
            int rgb = rgbOfLine.applyAsInt(Math.min(height - 1, (int) ((row + 0.5f) / down)));
            for (int column = 0; column < outWidth; column++) {
                // The root stands in for the display's gamma, without which thin strokes go dim.
                argb[row * outWidth + column] = OPAQUE | dimmed(rgb, Math.sqrt(light[row * stride + column]));
            }
        }
    }

    /** The first lit pixel of a line from {@code from} on, or the width. */
    private int nextLit(int y, int from) {
        int line = y * (width / Byte.SIZE);
        for (int x = from; x < width; x = (x | 7) + 1) {
            int rest = bits[line + (x >> 3)] & (0xFF >> (x & 7));
            if (rest != 0) {
                return (x & ~7) + Integer.numberOfLeadingZeros(rest) - 24;
            }
        }
        return width;
    }

    static int dimmed(int rgb, double brightness) {
        int level = (int) (Math.min(1, brightness) * 256 + 0.5);
        return ((((rgb & 0xFF00FF) * level) & 0xFF00FF00) | (((rgb & 0xFF00) * level) & 0xFF0000)) >>> 8;
    }
}
