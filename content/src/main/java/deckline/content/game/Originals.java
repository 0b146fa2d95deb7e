package deckline.content.game;

import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.json.BadInputException;
import deckline.content.json.Spelling;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/**
 * Copies stock files into a project, and remembers each as it was then, so that a later studio can show what it has
 * changed beneath it. The record is a file of the game, with a line for each copy: its name, then its text, packed.
 */
public final class Originals {
    public static final String FILE = "stock.lock";

    private static final String HEADING =
            "# The stock files as they were when they were copied here. The studio writes this file.\n";
    private static final int LONGEST = 4 << 20;

    /** A stock file that is no longer as it was copied. It is now empty if the studio has dropped it. */
    public record Drift(AssetRef file, String was, String now) {}

    private Originals() {}

    public static boolean isRecord(AssetRef ref) {
        return ref.kind().type() == GameFile.class && GameFile.fileOf(ref).equals(FILE);
    }

    /**
     * The project with its own copy of these files. One that it has already is left as it is.
     *
     * @throws BadInputException if one of them is not a stock file
     */
    public static Project eject(Project project, String game, Collection<String> files) {
        Project result = project;
        List<AssetRef> present = GameFolder.refs(project, game);
        List<String> copied = new ArrayList<>();
        for (String file : files) {
            String text = Stock.read(game, file).orElseThrow(() -> unknown(game, file));
            if (!present.contains(GameFile.ref(game, file))) {
                result = result.with(GameFile.ref(game, file), new GameFile(text));
                copied.add(file);
            }
        }
        return copied.isEmpty() ? project : seen(result, game, copied);
    }

    private static BadInputException unknown(String game, String file) {
        List<String> known = Stream.concat(Stock.files(game).stream(), Stock.library().stream())
                .toList();
        return new BadInputException("there is no stock file " + Spelling.quote(file) + Spelling.advice(file, known));
    }

    /** The project with these copies marked as up to date with today's stock files. */
    public static Project seen(Project project, String game, Collection<String> files) {
        Map<String, String> lines = lines(project, game);
        files.forEach(file -> lines.compute(
                file, (name, old) -> Stock.read(game, name).map(Originals::pack).orElse(null)));
        StringBuilder text = new StringBuilder(HEADING);
        lines.forEach((file, packed) -> {
            if (project.find(GameFile.ref(game, file)).isPresent()) {
                text.append(file).append(' ').append(packed).append('\n');
            }
        });
        return project.with(GameFile.ref(game, FILE), new GameFile(text.toString()));
    }

    /** How the stock file beneath one of the project's has changed since it was copied, if it has. */
    public static Optional<Drift> drift(Project project, AssetRef ref) {
        String game = GameFile.gameOf(ref);
        String file = GameFile.fileOf(ref);
        String now = Stock.read(game, file).orElse("");
        boolean matches = project.find(GameFile.class, ref.id())
                .filter(own -> GameFile.plain(own.text()).equals(now))
                .isPresent();
        return Optional.ofNullable(matches ? null : lines(project, game).get(file))
                .flatMap(Originals::unpack)
                .filter(was -> !was.equals(now))
                .map(was -> new Drift(ref, was, now));
    }

    private static Map<String, String> lines(Project project, String game) {
        Map<String, String> lines = new TreeMap<>();
        project.find(GameFile.class, game + "/" + FILE).stream()
                .flatMap(file -> GameFile.plain(file.text()).lines())
                .filter(line -> !line.startsWith("#") && line.contains(" "))
                .forEach(line ->
                        lines.put(line.substring(0, line.lastIndexOf(' ')), line.substring(line.lastIndexOf(' ') + 1)));
        return lines;
    }

    private static String pack(String text) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(bytes)) {
            out.write(text.getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Base64.getEncoder().encodeToString(bytes.toByteArray());
    }

    /** A line that has been damaged, as by a merge, says nothing about its file. */
    private static Optional<String> unpack(String packed) {
        try (InputStream in =
                new GZIPInputStream(new ByteArrayInputStream(Base64.getDecoder().decode(packed)))) {
            return Optional.of(new String(in.readNBytes(LONGEST), StandardCharsets.UTF_8));
        } catch (IOException | IllegalArgumentException damaged) {
            return Optional.empty();
        }
    }
}
