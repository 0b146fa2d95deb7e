package deckline.content.files;

import deckline.content.json.BadInputException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.zip.CRC32;

/** A folder of files that the studio writes and people may edit. It keeps their checksums, to tell which is which. */
public final class GeneratedFolder {
    private static final String CHECKSUMS = ".exported";

    private GeneratedFolder() {}

    /**
     * Writes these files, by relative path, and leaves any others alone. A file in the way that has no checksum may or
     * may not be someone's work, so it is first copied to {@code replaced/N}.
     *
     * @throws BadInputException before writing anything, if a file has been edited since it was written
     */
    public static void write(Path folder, Map<String, byte[]> files) {
        try {
            Map<String, String> checksums = checksums(folder.resolve(CHECKSUMS));
            List<String> unknown = new ArrayList<>();
            for (Map.Entry<String, byte[]> entry : new TreeMap<>(files).entrySet()) {
                Path file = folder.resolve(entry.getKey());
                String next = checksum(entry.getValue());
                String last = checksums.put(entry.getKey(), next);
                String now = Files.isRegularFile(file) ? checksum(Files.readAllBytes(file)) : next;
                if (!now.equals(next) && last == null) {
                    unknown.add(entry.getKey());
                } else if (!now.equals(next) && !now.equals(last)) {
                    throw new BadInputException(file + " has been edited since it was exported, so nothing was"
                            + " written; move or delete it, or export to another folder");
                }
            }
            setAside(folder, unknown);
            files.forEach((name, bytes) -> AtomicFiles.save(folder.resolve(name), bytes));
            AtomicFiles.write(
                    folder.resolve(CHECKSUMS),
                    checksums.entrySet().stream()
                            .map(entry -> entry.getValue() + " " + entry.getKey() + "\n")
                            .collect(Collectors.joining()));
        } catch (IOException e) {
            throw BadInputException.of("cannot write", folder, e);
        }
    }

    private static Map<String, String> checksums(Path list) throws IOException {
        Map<String, String> checksums = new TreeMap<>();
        for (String line : Files.exists(list) ? Files.readAllLines(list) : List.<String>of()) {
            String[] parts = line.split(" ", 2);
            checksums.put(parts[parts.length - 1], parts[0]);
        }
        return checksums;
    }

    private static void setAside(Path folder, List<String> names) throws IOException {
        int number = 1;
        while (Files.exists(folder.resolve("replaced/" + number))) {
            number++;
        }
        for (String name : names) {
            AtomicFiles.write(
                    folder.resolve("replaced/" + number + "/" + name), Files.readAllBytes(folder.resolve(name)));
        }
    }

    /** Version control may change line ends, which is no edit. */
    private static String checksum(byte[] bytes) {
        CRC32 crc = new CRC32();
        crc.update(new String(bytes, StandardCharsets.ISO_8859_1)
                .replace("\r\n", "\n")
                .getBytes(StandardCharsets.ISO_8859_1));
        return Long.toHexString(crc.getValue());
    }
}
