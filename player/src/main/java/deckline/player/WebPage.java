package deckline.player;

import static java.nio.charset.StandardCharsets.UTF_8;

import deckline.engine.container.Container;
import deckline.engine.display.Font;
import deckline.engine.playtest.RunLog;
import deckline.player.script.Setup;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPOutputStream;

/** One HTML file that holds a cart and the engine, and needs nothing else. */
public final class WebPage {
    /** In the template, a value by its name, or a file of the page's by a name with a dot in it. */
    private static final Pattern SLOT = Pattern.compile("\\{\\{([a-z.-]+)}}");

    private WebPage() {}

    /**
     * @param id what the files that a tester saves are named after
     * @param cart the bytes of the .kn86 file
     */
    public static String of(String id, String title, byte[] cart, Setup setup) {
        Map<String, String> values = Map.of(
                "id", escape(id),
                "title", escape(title),
                "cart-id", Long.toString(Container.read(id, cart).cartId()),
                "cart", Base64.getEncoder().encodeToString(cart),
                "engine", Base64.getEncoder().encodeToString(gzip(bytes(WebPage.class, "engine.wasm"))),
                "setup", setup.encode(),
                "extension", RunLog.EXTENSION,
                "longest-name", Integer.toString(RunLog.LONGEST_NAME),
                "longest-note", Integer.toString(RunLog.LONGEST_NOTE),
                "font-licence", escape(read(Font.class, "OFL.txt")));
        return SLOT.matcher(read(WebPage.class, "page.html")).replaceAll(slot -> {
            String name = slot.group(1);
            return Matcher.quoteReplacement(values.containsKey(name) ? values.get(name) : inline(name));
        });
    }

    /** These would end a script element, or hide its end. They can stand only in a script's strings. */
    private static String inline(String file) {
        return read(WebPage.class, file).replaceAll("(?i)<(?=/script|!--)", "\\\\x3C");
    }

    private static String escape(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }

    private static byte[] gzip(byte[] plain) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write(plain);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return packed.toByteArray();
    }

    private static String read(Class<?> beside, String file) {
        return new String(bytes(beside, file), UTF_8);
    }

    private static byte[] bytes(Class<?> beside, String file) {
        try (InputStream in = Objects.requireNonNull(
                beside.getResourceAsStream(file), () -> "this build of the studio lacks the web player's " + file)) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
