package deckline.exporters.machine;

import deckline.content.files.AtomicFiles;
import deckline.content.json.BadInputException;
import deckline.psg.dump.AudioFormat;
import deckline.psg.dump.BadDumpException;
import deckline.psg.dump.Dump;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Register dumps and renderings on disk. Whatever goes wrong is a {@link BadInputException} that names the file. */
public final class DumpFiles {
    public static final List<String> EXTENSIONS = List.of("ym", "vgm", "vgz", "psg");

    private DumpFiles() {}

    public static Dump read(Path file) {
        try {
            if (Files.exists(file) && !Files.isRegularFile(file)) {
                throw new BadInputException(file + ": it is not a file");
            } else if (Files.size(file) > Dump.MAX_BYTES) {
                throw new BadInputException(
                        file + ": it is larger than " + (Dump.MAX_BYTES >> 20) + " MiB, the limit for a register dump");
            }
            return Dump.read(Files.readAllBytes(file));
        } catch (IOException e) {
            throw BadInputException.of("cannot read", file, e);
        } catch (BadDumpException e) {
            throw new BadInputException(file + ": " + e.getMessage(), e);
        }
    }

    /** Writes in the format that the name asks for, and returns what that format could not keep. */
    public static Optional<String> write(Dump dump, Path file) {
        AudioFormat format =
                AudioFormat.ofName(file.toString()).orElseThrow(() -> new BadInputException(unknownFormat(file)));
        AtomicFiles.save(file, out -> format.write(dump, out));
        return format.loss(dump);
    }

    public static String unknownFormat(Path file) {
        return file + ": the extension gives the format; use .wav, .vgm, .vgz, .ym or .psg";
    }
}
