package deckline.exporters.picture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.asset.Validation;
import deckline.content.cart.Cart;
import deckline.content.game.GameFile;
import deckline.content.json.Records;
import deckline.content.picture.Picture;
import deckline.content.picture.Sheet;
import deckline.engine.deck.Deck;
import deckline.engine.deck.Input;
import deckline.engine.deck.Launch;
import deckline.engine.display.CodePage;
import deckline.engine.display.Font;
import deckline.engine.display.Frame;
import deckline.exporters.cart.CartBuilder;
import deckline.exporters.imports.Imports;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PicturesTest {
    private static final CartBuilder BUILDER = new CartBuilder();
    private static final Project GAME = Project.empty()
            .with(GameFile.ref("art", "game.json"), new GameFile("""
                    {"name": "Art", "pictures": {"scene": {"standard": ["#.", ".#"]}, "badge": {"width": 2, "height": 1}}}"""))
            .with(GameFile.ref("art", "main.lsp"), new GameFile("""
                    (include "lib/picture.lsp")
                    (defn cart-init () (keys-start))
                    (defn game-key (key gesture) (draw-picture 0 1 (picture scene)))
                    (export cart-init)"""))
            .with("art", Cart.of("Art", "art", List.of()));

    private static Project showing(String slot, Picture picture) {
        return GAME.with("own", picture)
                .with("art", Records.with(GAME.get(Cart.class, "art"), "/pictures/" + slot, "own"));
    }

    private static Deck drawn(Project project) {
        Deck deck = Deck.start(BUILDER.build(project, "art").container(), project.profile(), Launch.DEFAULT);
        deck.play(Input.parse("eval"));
        return deck;
    }

    private static void assertShows(Frame frame, Sheet sheet) {
        Font font = Font.orStandard("");
        byte[] bits = frame.bits();
        for (int y = 0; y < 8 * sheet.height(); y++) {
            for (int x = 0; x < sheet.width(); x++) {
                int cell = sheet.get(x, y / 8);
                int wanted = font.row(cell % Sheet.INVERSE, y % 8) ^ (cell >= Sheet.INVERSE ? 255 : 0);
                if ((bits[(y + 8) * Frame.COLUMNS + x] & 255) != (wanted & 255)) {
                    throw new AssertionError("the cell at column " + x + ", row " + y / 8 + " differs");
                }
            }
        }
    }

    @Property(seed = "86", tries = 25)
    void theDeckDrawsEveryCellOfAnyPicture(@ForAll long seed) {
        Random random = new Random(seed);
        Sheet sheet = new Sheet(random.nextInt(1, 129), random.nextInt(1, 20));
        for (int at = 0; at < sheet.width() * sheet.height(); ) {
            int sort = random.nextInt(5);
            int same = random.nextBoolean() ? Sheet.BLANK : 'A' + Sheet.INVERSE * random.nextInt(2);
            for (int left = random.nextInt(1, random.nextBoolean() ? 8 : 140); left > 0; left--, at++) {
                int glyph = CodePage.code("ab░─ ".charAt(random.nextInt(5))) + (sort == 4 ? Sheet.INVERSE : 0);
                sheet.set(
                        at % sheet.width(),
                        at / sheet.width(),
                        sort == 0 ? same : sort < 3 ? Sheet.HALVES.get(random.nextInt(4)) : glyph);
            }
        }
        assertShows(drawn(showing("scene", sheet.picture("Any"))).frame(), sheet);
    }

    @Test
    void aFullScreenOfNoiseIsSmallAndDrawsInTheTimeOfANewScreen() {
        Sheet noise = new Sheet(Picture.WIDEST, Picture.TALLEST);
        Random random = new Random(1);
        IntStream.range(0, 128 * 146).forEach(i -> noise.setHalf(i % 128, i / 128, random.nextBoolean()));
        assertThat(PictureBytes.of(noise).length).isLessThan(2600);
        assertThat(drawn(showing("scene", noise.picture("Noise"))).lastCost().millis())
                .isLessThan(100);
    }

    @Test
    void theGamesOwnPictureShowsUntilACartReplacesItWithOneThatFits() {
        assertShows(drawn(GAME).frame(), Sheet.of(Picture.ofLines("", List.of("█ ", " █"))));
        assertThat(Validation.blocking(
                        showing("badge", Picture.ofLines("Wide", List.of("abc"))), AssetRef.of(Cart.class, "art")))
                .singleElement()
                .asString()
                .contains("\"Wide\" is 3 by 1 cells, and there is room for 2 by 1");
    }

    private static Picture imported(BufferedImage image, Path folder) throws IOException {
        Path file = folder.resolve("Night sky.png");
        ImageIO.write(image, "png", file.toFile());
        return (Picture) Imports.read(Project.empty(), List.of(file), null, note -> {})
                .assets()
                .get(AssetRef.of(Picture.class, "night-sky"))
                .orElseThrow();
    }

    @Test
    void pixelArtKeepsItsPixelsAndDarkArtOnNothingIsLit(@TempDir Path folder) throws IOException {
        BufferedImage art = new BufferedImage(3, 2, BufferedImage.TYPE_INT_ARGB);
        art.setRGB(0, 0, 0xFF000000);
        art.setRGB(2, 1, 0xFF000000);
        assertThat(imported(art, folder).rows()).containsExactly("█", "  █");
    }

    @Test
    void aPhotoKeepsItsShapeAndItsBrightness(@TempDir Path folder) throws IOException {
        BufferedImage ramp = new BufferedImage(512, 128, BufferedImage.TYPE_BYTE_GRAY);
        IntStream.range(0, 512 * 128).forEach(i -> ramp.getRaster().setSample(i % 512, i / 512, 0, i % 512 / 2));
        Sheet sheet = Sheet.of(imported(ramp, folder));
        assertThat(List.of(sheet.width(), sheet.height())).containsExactly(128, 32);
        assertThat(IntStream.range(0, 64 * 64)
                        .map(i -> sheet.half(i % 64, i / 64))
                        .average()
                        .orElseThrow())
                .isBetween(0.22, 0.28);
    }

    @Test
    void anImageThatIsTooLargeOrDamagedIsRefusedByName(@TempDir Path folder) throws IOException {
        assertThatThrownBy(() -> imported(new BufferedImage(4097, 1, BufferedImage.TYPE_BYTE_GRAY), folder))
                .hasMessageContainingAll("Night sky.png", "the limit is 4096");
        imported(new BufferedImage(64, 64, BufferedImage.TYPE_INT_RGB), folder);
        Path file = folder.resolve("Night sky.png");
        Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 45));
        assertThatThrownBy(() -> Photo.read(file)).hasMessageContaining("Night sky.png: the image is damaged");
    }

    @Test
    void shadesFollowAnEdgeWithABarAndAFlatGreyWithAShade(@TempDir Path folder) throws IOException {
        BufferedImage image = new BufferedImage(32, 8, BufferedImage.TYPE_INT_RGB);
        for (int at = 0; at < 32 * 8; at++) {
            image.setRGB(at % 32, at / 32, at % 32 < 11 ? 0xFFFFFF : at % 32 < 24 ? 0 : 0x808080);
        }
        Path file = folder.resolve("edge.png");
        ImageIO.write(image, "png", file.toFile());

        assertThat(Photo.read(file)
                        .picture("", new Photo.Settings(4, Photo.Method.SHADES, 50, false))
                        .rows())
                .containsExactly("█▍ ▒");
    }
}
