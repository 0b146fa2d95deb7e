package deckline.engine.symbols;

import java.util.List;

/**
 * A named run of numbers in one of a game's state blobs.
 *
 * @param blob the source name of the global that holds the blob
 * @param width bytes for each number: 1, or 2 with the low byte first
 * @param names of the numbers from 0, if the field holds an enum
 */
public record StateField(String blob, String name, int offset, int count, int width, List<String> names) {
    public int read(byte[] state, int index) {
        int at = offset + index * width;
        int low = state[at] & 0xFF;
        return width == 1 ? low : low | (state[at + 1] & 0xFF) << 8;
    }

    public void write(byte[] state, int index, int value) {
        for (int i = 0; i < width; i++) {
            state[offset + index * width + i] = (byte) (value >> (8 * i));
        }
    }

    /** A value by its name, or else as a number. */
    public String show(int value) {
        return value < names.size() ? names.get(value) : Integer.toString(value);
    }
}
