package deckline.exporters.picture;

import deckline.engine.display.Frame;
import deckline.engine.display.Phosphor;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Writes a film as a looping GIF. After the first frame, each holds only the band of lines that changed. */
public final class Gif {
    private static final String METADATA = "javax_imageio_gif_image_1.0";

    /** Browsers slow down a frame that is shorter than this. */
    private static final int SHORTEST_CENTISECONDS = 2;

    private static final int LONGEST_CENTISECONDS = 0xFFFF;

    private final ImageWriter writer =
            ImageIO.getImageWritersByFormatName("gif").next();
    private final IndexColorModel colours;
    private byte[] shown = new byte[0];

    private Gif(Phosphor phosphor) {
        colours = new IndexColorModel(
                2, 4, Arrays.copyOf(Still.colours(phosphor), 4), 0, false, -1, DataBufferByte.TYPE_BYTE);
    }

    public static byte[] of(List<Film.Shot> film, Phosphor phosphor) throws IOException {
        Gif gif = new Gif(phosphor);
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(file)) {
            gif.writer.setOutput(out);
            gif.writer.prepareWriteSequence(null);
            for (Film.Shot shot : film) {
                gif.add(shot);
            }
            gif.writer.endWriteSequence();
        } finally {
            gif.writer.dispose();
        }
        return file.toByteArray();
    }

    private void add(Film.Shot shot) throws IOException {
        byte[] bits = shot.still().bits();
        int top = Math.max(0, Arrays.mismatch(bits, shown)) / Frame.COLUMNS;
        int bottom = shot.still().height();
        while (shown.length > 0 && bottom > top + 1 && sameLine(bits, bottom - 1)) {
            bottom--;
        }
        BufferedImage band = new BufferedImage(Frame.WIDTH, bottom - top, BufferedImage.TYPE_BYTE_INDEXED, colours);
        byte[] pixels = ((DataBufferByte) band.getRaster().getDataBuffer()).getData();
        for (int at = 0; at < pixels.length; at++) {
            pixels[at] = (byte) Still.colourAt(bits, top * Frame.WIDTH + at);
        }
        ImageWriteParam inOrder = writer.getDefaultWriteParam();
        inOrder.setProgressiveMode(ImageWriteParam.MODE_DISABLED);
        writer.writeToSequence(new IIOImage(band, null, metadata(band, top, shot.millis())), inOrder);
        shown = bits;
    }

    private boolean sameLine(byte[] bits, int line) {
        int from = line * Frame.COLUMNS;
        return Arrays.equals(bits, from, from + Frame.COLUMNS, shown, from, from + Frame.COLUMNS);
    }

    private IIOMetadata metadata(BufferedImage band, int top, long millis) throws IOException {
        IIOMetadataNode root = new IIOMetadataNode(METADATA);
        root.appendChild(node(
                "ImageDescriptor",
                Map.of(
                        "imageLeftPosition",
                        0,
                        "imageTopPosition",
                        top,
                        "imageWidth",
                        band.getWidth(),
                        "imageHeight",
                        band.getHeight(),
                        "interlaceFlag",
                        "FALSE")));
        root.appendChild(node(
                "GraphicControlExtension",
                Map.of(
                        "disposalMethod",
                        "doNotDispose",
                        "userInputFlag",
                        "FALSE",
                        "transparentColorFlag",
                        "FALSE",
                        "transparentColorIndex",
                        0,
                        "delayTime",
                        Math.max(SHORTEST_CENTISECONDS, Math.min(LONGEST_CENTISECONDS, millis / 10)))));
        if (shown.length == 0) {
            IIOMetadataNode loop =
                    node("ApplicationExtension", Map.of("applicationID", "NETSCAPE", "authenticationCode", "2.0"));
            loop.setUserObject(new byte[] {1, 0, 0});
            root.appendChild(node("ApplicationExtensions", Map.of())).appendChild(loop);
        }
        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(band), null);
        metadata.mergeTree(METADATA, root);
        return metadata;
    }

    private static IIOMetadataNode node(String name, Map<String, Object> attributes) {
        IIOMetadataNode node = new IIOMetadataNode(name);
        attributes.forEach((key, value) -> node.setAttribute(key, value.toString()));
        return node;
    }
}
