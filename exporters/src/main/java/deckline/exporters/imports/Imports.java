package deckline.exporters.imports;

import deckline.content.asset.Asset;
import deckline.content.asset.AssetIds;
import deckline.content.asset.AssetKind;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.files.Folders;
import deckline.content.game.GameFile;
import deckline.content.history.Batch;
import deckline.content.history.Edit;
import deckline.content.json.BadInputException;
import deckline.content.json.JsonMistake;
import deckline.content.project.ProjectStore;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Hands each file to the importer for its extension. */
public final class Imports {
    private Imports() {}

    public static List<Importer> importers() {
        return ServiceLoader.load(Importer.class).stream()
                .map(ServiceLoader.Provider::get)
                .sorted(Comparator.comparing(Importer::description))
                .toList();
    }

    /**
     * One edit that adds an asset for each file, under a free id made from its name. If one file fails, all do.
     *
     * @param encoding that of the text files, or null to work it out
     */
    public static Edit read(Project project, List<Path> files, @Nullable Charset encoding, Consumer<String> notes) {
        return read(project, files, encoding, Excerpt.ANY, notes);
    }

    /** The same, taking only an excerpt of any music. */
    public static Edit read(
            Project project, List<Path> files, @Nullable Charset encoding, Excerpt excerpt, Consumer<String> notes) {
        Map<AssetRef, Optional<Asset>> assets = new HashMap<>();
        Map<AssetRef, String> ids = new HashMap<>();
        for (Path file : files) {
            Project soFar = project.with(assets);
            Asset asset = read(soFar, new ImportFile(file, encoding, excerpt), notes);
            Optional<AssetRef> gameFile = gameFile(file);
            if (gameFile.isPresent()) {
                // Other files include it by its name, so it cannot take another.
                assets.putAll(Edit.create(soFar, gameFile.get(), asset).assets());
                continue;
            }
            AssetKind<?> kind = AssetKind.of(asset.getClass());
            AssetRef wanted = new AssetRef(kind, AssetFiles.stem(file, kind));
            String id = AssetIds.suggest(soFar, kind, wanted.id());
            assets.putAll(Edit.create(soFar, wanted.withId(id), asset).assets());
            ids.putIfAbsent(wanted, id);
        }
        return new Edit(
                "Import " + (files.size() == 1 ? Folders.name(files.get(0)) : files.size() + " files"),
                Batch.together(project, assets, ids));
    }

    private static Asset read(Project project, ImportFile source, Consumer<String> notes) {
        Path file = source.path();
        if (!Files.isRegularFile(file)) {
            throw new BadInputException(
                    "cannot import " + file + ": " + (Files.exists(file) ? "it is not a plain file" : "no such file"));
        }
        try {
            return gameFile(file).isPresent()
                    ? new GameFile(source.text(notes))
                    : importerFor(file).read(source, project, notes);
        } catch (JsonMistake e) {
            throw new BadInputException(file + (e.line() > 0 ? ":" + e.line() : "") + ": " + e.getMessage(), e);
        } catch (IOException e) {
            throw BadInputException.of("cannot import", file, e);
        }
    }

    /** A game's Lisp is told from a grammar block by lying in a project's folder of games. */
    private static Optional<AssetRef> gameFile(Path file) {
        return ProjectStore.assetAt(file).filter(ref -> ref.kind().type() == GameFile.class);
    }

    private static Importer importerFor(Path file) {
        String name = Folders.name(file).toLowerCase(Locale.ROOT);
        List<Importer> importers = importers();
        return importers.stream()
                .filter(importer ->
                        importer.extensions().stream().anyMatch(extension -> name.endsWith("." + extension)))
                .findFirst()
                .orElseThrow(() -> new BadInputException("cannot import " + file
                        + ": its extension is not one that the studio reads. It reads "
                        + importers.stream()
                                .map(importer -> importer.description() + " (."
                                        + String.join(", .", importer.extensions()) + ")")
                                .collect(Collectors.joining("; "))));
    }
}
