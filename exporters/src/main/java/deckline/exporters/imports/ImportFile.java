package deckline.exporters.imports;

import deckline.content.json.BadInputException;
import deckline.content.project.AssetText;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.mozilla.universalchardet.UniversalDetector;

/**
 * A file that the user has saved with another program.
 *
 * @param encoding what the user says that its text is in, if they have said
 */
public record ImportFile(Path path, @Nullable Charset encoding, Excerpt excerpt) {
    private static final int MIB = 1 << 20;
    private static final String GUESS = ": its encoding was guessed to be ";
    private static final String ADVICE = "save it as UTF-8, or name its encoding with --encoding";

    /** Whether a note of {@link #text} says that an encoding was guessed. */
    public static boolean isGuess(String note) {
        return note.contains(GUESS);
    }

    /** The text, without a byte order mark. {@code notes} is told of an encoding that had to be guessed. */
    public String text(Consumer<String> notes) throws IOException {
        return text(notes, AssetText.MAX_BYTES / MIB, "a text file");
    }

    /** The same, for a kind of file that has a limit of its own. */
    public String text(Consumer<String> notes, int mostMib, String kind) throws IOException {
        if (Files.size(path) > (long) mostMib * MIB) {
            throw new BadInputException(path + ": it is larger than " + mostMib + " MiB, the limit for " + kind);
        }
        byte[] bytes = Files.readAllBytes(path);
        Charset charset = encoding == null ? guess(bytes) : encoding;
        String text;
        try {
            text = charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException e) {
            throw new BadInputException(path + ": it is not " + charset + " text; " + ADVICE, e);
        }
        if (text.indexOf(0) >= 0) {
            throw new BadInputException(
                    path + ": it has zero bytes, so it is not plain " + charset + " text; " + ADVICE);
        } else if (encoding == null && !charset.name().startsWith("UTF-")) {
            notes.accept(path + GUESS + charset + "; if letters look wrong, choose another");
        }
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }

    /** Sound UTF-8 is not left to the detector, which takes some short lists for Thai. */
    private static Charset guess(byte[] bytes) throws IOException {
        return Arrays.equals(new String(bytes, StandardCharsets.UTF_8).getBytes(StandardCharsets.UTF_8), bytes)
                ? StandardCharsets.UTF_8
                : Charset.forName(Optional.ofNullable(UniversalDetector.detectCharset(new ByteArrayInputStream(bytes)))
                        .filter(Charset::isSupported)
                        .orElse("windows-1252"));
    }
}
