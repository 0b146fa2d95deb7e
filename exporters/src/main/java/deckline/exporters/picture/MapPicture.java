package deckline.exporters.picture;

import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.game.Level;
import deckline.content.json.BadInputException;
import deckline.content.picture.Picture;
import deckline.content.picture.Sheet;
import deckline.engine.display.Font;
import deckline.engine.display.Phosphor;
import deckline.exporters.map.Mapper;
import deckline.exporters.map.MissionMap;
import deckline.exporters.map.MissionMap.Art;
import deckline.exporters.map.MissionMap.Bounds;
import deckline.exporters.map.MissionMap.Fill;
import deckline.exporters.map.MissionMap.Outline;
import deckline.exporters.map.MissionMap.Shape;
import deckline.exporters.map.MissionMap.Text;
import deckline.exporters.map.MissionMap.Tone;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.List;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** A mission's map under its name, in the deck's own letters, as a PNG for a store page. It needs no display or fonts. */
public final class MapPicture {
    public static final int LARGEST_SCALE = 8;

    /** With no scale given, the picture is as large as fits this. */
    private static final int USUAL_WIDTH = 1600;

    private static final int USUAL_HEIGHT = 1200;
    private static final int MARGIN = 20;
    private static final int HEADING = 24;

    private final BufferedImage image;
    private final Font font;
    private final int scale;
    private final int left;

    private MapPicture(MissionMap map, String title, Font font, @Nullable Integer wanted) {
        int width = Math.max(map.width(), title.length() * Font.SIZE) + 2 * MARGIN;
        int height = map.height() + HEADING + 2 * MARGIN;
        this.font = font;
        scale = wanted != null
                ? wanted
                : Math.max(1, Math.min(LARGEST_SCALE, Math.min(USUAL_WIDTH / width, USUAL_HEIGHT / height)));
        if (Math.max(width, height) * scale > Photo.LARGEST) {
            throw new BadInputException("at a scale of " + scale + " the picture would be more than " + Photo.LARGEST
                    + " pixels a side; choose a smaller one");
        }
        image = new BufferedImage(width * scale, height * scale, BufferedImage.TYPE_INT_RGB);
        left = (width - map.width()) / 2;
    }

    /**
     * @param scale the picture's pixels to each of the deck's, or null for a size that suits a web page
     * @throws BadInputException if the asset is no mission, or its game cannot draw it
     */
    public static byte[] png(Project project, AssetRef mission, @Nullable Integer scale) throws IOException {
        String name = project.get(mission).name().replace('\n', ' ');
        String title = name.substring(0, Math.min(name.length(), Level.LONGEST_NAME));
        MissionMap map = Mapper.mapOf(project, mission)
                .orElseThrow(() -> new BadInputException(mission + " has no chain, board or grid to draw"));
        MapPicture picture = new MapPicture(
                map, title, Font.orStandard(project.profile().display().font()), scale);
        picture.paint(new Text(map.width() / 2, Font.SIZE / 2 - HEADING, title, Tone.TEXT));
        map.shapes().forEach(picture::paint);
        return Png.of(picture.image);
    }

    private void paint(Shape shape) {
        if (shape instanceof Fill fill) {
            paint(fill.bounds(), fill.tone(), (x, y) -> true);
        } else if (shape instanceof Outline outline) {
            Bounds box = outline.bounds();
            paint(box, outline.tone(), (x, y) -> x == 0 || y == 0 || x == box.width() - 1 || y == box.height() - 1);
        } else if (shape instanceof Text text) {
            paint(new Art(
                    text.x(),
                    text.y(),
                    new Picture("", text.text().length(), List.of(text.text()), List.of()),
                    text.tone()));
        } else if (shape instanceof Art art) {
            Sheet sheet = Sheet.of(art.picture());
            paint(art.bounds(), art.tone(), (x, y) -> sheet.isLit(font, x, y));
        }
    }

    private void paint(Bounds box, Tone tone, BiPredicate<Integer, Integer> lit) {
        int rgb = rgb(tone);
        for (int y = 0; y < box.height() * scale; y++) {
            for (int x = 0; x < box.width() * scale; x++) {
                int across = (left + box.x()) * scale + x;
                int down = (MARGIN + HEADING + box.y()) * scale + y;
                if (across >= 0
                        && down >= 0
                        && across < image.getWidth()
                        && down < image.getHeight()
                        && lit.test(x / scale, y / scale)) {
                    image.setRGB(across, down, rgb);
                }
            }
        }
    }

    /** On the deck's black. */
    private static int rgb(Tone tone) {
        return switch (tone) {
            case BACKGROUND -> 0;
            case SURFACE -> 0x1E1A14;
            case LINE -> 0x54483A;
            case MUTED -> 0xA39782;
            case TEXT -> Phosphor.WHITE.rgb();
            case ACCENT -> Phosphor.AMBER.rgb();
            case DANGER -> 0xF2705E;
            case GOOD -> Phosphor.GREEN.rgb();
            case COOL -> 0x6FB4DB;
        };
    }
}
