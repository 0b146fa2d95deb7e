package deckline.exporters.picture;

import deckline.content.json.BadInputException;
import deckline.content.picture.Picture;
import deckline.content.picture.Sheet;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Iterator;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** An image from a file, as how bright each pixel is, from which pictures are made. */
public final class Photo {
    public static final int LARGEST = 4096;

    /** An image with no more shades than this is line art, which dithering would only roughen. */
    private static final int FEW_SHADES = 4;

    /** How shades become lit and dark half blocks. */
    public enum Method {
        THRESHOLD,
        ORDERED_DITHER,
        DIFFUSED_DITHER,
        /** In place of half blocks, the font's shades and bars. */
        SHADES
    }

    /**
     * @param width in cells. The height follows from the image's shape
     * @param level from 1 to 99: the brightness, in percent, at which a half block is lit
     */
    public record Settings(int width, Method method, int level, boolean inverted) {}

    private static final int[] BAYER = {0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};

    private final int width;
    private final int height;
    private final byte[] light;
    private final byte[] cover;

    private Photo(BufferedImage image) {
        width = image.getWidth();
        height = image.getHeight();
        light = new byte[width * height];
        cover = new byte[width * height];
        boolean grey = image.getColorModel().getNumColorComponents() == 1;
        int[] row = new int[width];
        for (int y = 0; y < height; y++) {
            image.getRGB(0, y, width, 1, row, 0, width);
            for (int x = 0; x < width; x++) {
                int rgb = row[x];
                // getRGB would take a grey file's samples as linear, and brighten them.
                light[y * width + x] = (byte)
                        (grey
                                ? 255
                                        * image.getRaster().getSample(x, y, 0)
                                        / ((1 << image.getColorModel().getComponentSize(0)) - 1)
                                : (299 * (rgb >> 16 & 255) + 587 * (rgb >> 8 & 255) + 114 * (rgb & 255)) / 1000);
                cover[y * width + x] = (byte) (rgb >>> 24);
            }
        }
    }

    /** @throws BadInputException if it is not an image, or is too large */
    public static Photo read(Path file) throws IOException {
        try (InputStream bytes = Files.newInputStream(file);
                ImageInputStream in = new MemoryCacheImageInputStream(bytes)) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
            if (!readers.hasNext()) {
                throw new BadInputException(file + ": it is not a PNG image");
            }
            ImageReader reader = readers.next();
            reader.setInput(in, true, true);
            try {
                if (Math.max(reader.getWidth(0), reader.getHeight(0)) > LARGEST) {
                    throw new BadInputException(file + ": the image is " + reader.getWidth(0) + " by "
                            + reader.getHeight(0) + " pixels; the limit is " + LARGEST + " a side");
                }
                return new Photo(reader.read(0));
            } catch (IOException | IllegalArgumentException | IndexOutOfBoundsException e) {
                throw new BadInputException(file + ": the image is damaged (" + e.getMessage() + ")", e);
            } finally {
                reader.dispose();
            }
        }
    }

    /** The most cells across at which the image still fits a box. */
    public int widestIn(int across, int down) {
        return (int) Math.max(1, Math.min(across, (long) down * width / height));
    }

    /** As large as the screen allows, but never more than a cell for a pixel. Dark art on nothing is inverted, to be seen. */
    public Settings suggested() {
        BitSet shades = new BitSet();
        IntStream.range(0, light.length)
                .filter(i -> cover[i] < 0)
                .forEach(i -> shades.set(Byte.toUnsignedInt(light[i])));
        return new Settings(
                Math.min(width, widestIn(Picture.WIDEST, Picture.TALLEST)),
                shades.cardinality() <= FEW_SHADES ? Method.THRESHOLD : Method.DIFFUSED_DITHER,
                50,
                shades.length() <= Byte.MAX_VALUE
                        && IntStream.range(0, cover.length).anyMatch(i -> cover[i] == 0));
    }

    /** A cell is square, and holds two half blocks, one above the other. */
    public Picture picture(String name, Settings settings) {
        Sheet sheet = new Sheet(settings.width(), (int) Math.round((double) settings.width() * height / width));
        if (settings.method() == Method.SHADES) {
            shade(sheet, settings);
        } else {
            dither(sheet, settings);
        }
        return sheet.picture(name);
    }

    private void shade(Sheet sheet, Settings settings) {
        int side = Shading.SIDE;
        double[] square = new double[side * side];
        for (int cell = 0; cell < sheet.width() * sheet.height(); cell++) {
            int x = cell % sheet.width();
            int y = cell / sheet.width();
            Arrays.setAll(
                    square,
                    i -> brightness(
                            x * side + i % side,
                            side * sheet.width(),
                            y * side + i / side,
                            side * sheet.height(),
                            settings));
            sheet.set(x, y, Shading.cell(square));
        }
    }

    /** Of one box in a grid that is laid over the image. The level bends it, so that black stays black and white stays white. */
    private double brightness(int x, int across, int y, int down, Settings settings) {
        double mean = mean(
                x * width / across,
                (x + 1) * width / across,
                y * height / down,
                (y + 1) * height / down,
                settings.inverted());
        return Math.pow(mean, Math.log(0.5) / Math.log(settings.level() / 100.0));
    }

    private void dither(Sheet sheet, Settings settings) {
        int across = sheet.width();
        int lines = 2 * sheet.height();
        double[][] carried = new double[lines + 1][across + 2];
        for (int line = 0; line < lines; line++) {
            for (int x = 0; x < across; x++) {
                double shade = brightness(x, across, line, lines, settings) + carried[line][x + 1];
                boolean lit = shade
                        >= (settings.method() == Method.ORDERED_DITHER
                                ? (BAYER[line % 4 * 4 + x % 4] + 0.5) / BAYER.length
                                : 0.5);
                sheet.setHalf(x, line, lit);
                if (settings.method() == Method.DIFFUSED_DITHER) {
                    // Floyd and Steinberg's weights.
                    double error = (shade - (lit ? 1 : 0)) / 16;
                    carried[line][x + 2] += 7 * error;
                    carried[line + 1][x] += 3 * error;
                    carried[line + 1][x + 1] += 5 * error;
                    carried[line + 1][x + 2] += error;
                }
            }
        }
    }

    /** From 0 to 1, over a box of at least one pixel. What is transparent is dark, inverted or not. */
    private double mean(int left, int right, int top, int bottom, boolean inverted) {
        long sum = 0;
        int count = 0;
        for (int y = top; y < Math.max(bottom, top + 1); y++) {
            for (int x = left; x < Math.max(right, left + 1); x++) {
                int value = Byte.toUnsignedInt(light[y * width + x]);
                sum += (long) (inverted ? 255 - value : value) * Byte.toUnsignedInt(cover[y * width + x]);
                count++;
            }
        }
        return sum / (255.0 * 255 * count);
    }
}
