package deckline.engine.symbols;

/**
 * A named run of numbers in one of a game's state blobs.
 *
 * @param blob the source name of the global that holds the blob
 * @param width bytes for each number: 1, or 2 with the low byte first
 */
public record StateField(String blob, String name, int offset, int count, int width) {
    public int read(byte[] state, int index) {
        int at = offset + index * width;
        int low = state[at] & 0xFF;
        return width == 1 ? low : low | (state[at + 1] & 0xFF) << 8;
    }
}
