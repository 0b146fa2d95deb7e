package deckline.benchmarks.window;

import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javax.imageio.ImageIO;

/** Writes a screenshot with a palette of its 256 commonest distinct colours, which makes the file a third of the size. */
final class IndexedPng {
    /** Colours closer than this, summed over the channels, share an entry. */
    private static final int NEAR = 10;

    private IndexedPng() {}

    static void write(Image image, Path file) throws IOException {
        int width = (int) image.getWidth();
        int height = (int) image.getHeight();
        int[] pixels = new int[width * height];
        image.getPixelReader().getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
        Map<Integer, Integer> counts = new HashMap<>();
        Arrays.stream(pixels).forEach(colour -> counts.merge(colour, 1, Integer::sum));
        List<Integer> palette = new ArrayList<>();
        counts.entrySet().stream()
                .sorted(Map.Entry.<Integer, Integer>comparingByValue().reversed())
                .forEach(entry -> {
                    // The large flat areas keep their exact colours; rare shades must be far from the rest to earn a
                    // place.
                    int apart = entry.getValue() > 2000 ? 0 : entry.getValue() > 100 ? NEAR : 3 * NEAR;
                    if (palette.size() < 256
                            && palette.stream().allMatch(colour -> distance(colour, entry.getKey()) > apart)) {
                        palette.add(entry.getKey());
                    }
                });
        int[] colours = palette.stream().mapToInt(Integer::intValue).toArray();
        IndexColorModel model = new IndexColorModel(8, colours.length, colours, 0, false, -1, DataBuffer.TYPE_BYTE);
        BufferedImage indexed = new BufferedImage(width, height, BufferedImage.TYPE_BYTE_INDEXED, model);
        indexed.setRGB(0, 0, width, height, pixels, 0, width);
        ImageIO.write(indexed, "png", file.toFile());
    }

    private static int distance(int one, int other) {
        return IntStream.of(0, 8, 16)
                .map(shift -> Math.abs((one >> shift & 255) - (other >> shift & 255)))
                .sum();
    }
}
