package deckline.content.game;

import deckline.content.asset.AssetKind;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * A game's files as one project has them. Equal folders link to equal code.
 *
 * @param changes the project's files that differ from the stock ones beneath them, by name
 */
public record GameFolder(String id, SortedMap<String, String> changes) {
    public GameFolder {
        changes = Collections.unmodifiableSortedMap(new TreeMap<>(changes));
    }

    public static GameFolder stock(String id) {
        return new GameFolder(id, new TreeMap<>());
    }

    public static GameFolder of(Project project, String id) {
        SortedMap<String, String> changes = new TreeMap<>();
        for (AssetRef ref : refs(project, id)) {
            String name = GameFile.fileOf(ref);
            project.find(GameFile.class, ref.id())
                    .map(file -> GameFile.plain(file.text()))
                    .filter(text -> !name.equals(Originals.FILE))
                    .filter(text -> !Stock.read(id, name).equals(Optional.of(text)))
                    .ifPresent(text -> changes.put(name, text));
        }
        return new GameFolder(id, changes);
    }

    /** The project's own files of a game, those that cannot be read included. */
    public static List<AssetRef> refs(Project project, String id) {
        return project.ids(AssetKind.of(GameFile.class)).stream()
                .filter(path -> path.startsWith(id + "/"))
                .map(path -> AssetRef.of(GameFile.class, path))
                .toList();
    }

    /** The stock games, and then each folder of the project's that has a definition. */
    public static List<String> ids(Project project) {
        Stream<String> own = project.ids(AssetKind.of(GameFile.class)).stream()
                .map(path -> AssetRef.of(GameFile.class, path))
                .filter(ref -> GameFile.fileOf(ref).equals(GameFile.DEFINITION))
                .map(GameFile::gameOf);
        return Stream.concat(StockGame.all().stream().map(StockGame::id), own)
                .distinct()
                .toList();
    }

    /** A file by the name that {@code include} gives: the project's, or else the stock one. */
    public Optional<String> read(String file) {
        return Optional.ofNullable(changes.get(file)).or(() -> Stock.read(id, file));
    }

    /** The game's files, the project's and the stock ones together. Library files are listed only if changed. */
    public SortedSet<String> files() {
        SortedSet<String> files = Stock.files(id);
        files.addAll(changes.keySet());
        return files;
    }

    public boolean isStock() {
        return changes.isEmpty();
    }
}
