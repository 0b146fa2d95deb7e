package deckline.studio.window.project;

import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.game.GameFile;
import deckline.content.game.GameFolder;
import deckline.content.game.Originals;
import deckline.content.game.Stock;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.Stream;

/** What the tree shows under Games: each game's folder, with the project's files and the stock ones together. */
public final class GameBranches {
    /** @param path empty for the game's own folder, and otherwise ending in a slash */
    record Folder(String game, String path) {
        String name() {
            return path.isEmpty()
                    ? game
                    : path.substring(path.lastIndexOf('/', path.length() - 2) + 1, path.length() - 1);
        }

        boolean holds(String file) {
            return file.startsWith(GameFile.ref(game, path).path());
        }
    }

    private GameBranches() {}

    /** A folder with no game.json is listed too, so that its warning can be found. */
    static List<Folder> games(Project project) {
        Stream<String> folders = project.refs()
                .filter(ref -> ref.kind().type() == GameFile.class)
                .map(GameFile::gameOf);
        return Stream.concat(GameFolder.ids(project).stream(), folders)
                .distinct()
                .map(id -> new Folder(id, ""))
                .toList();
    }

    /** Its files, as refs, and then its folders. This lists the stock files, so it waits until a folder is opened. */
    static List<Object> children(Project project, Folder folder) {
        TreeSet<String> files = new TreeSet<>();
        TreeSet<String> folders = new TreeSet<>();
        for (AssetRef ref : files(project, folder.game())) {
            String file = GameFile.fileOf(ref);
            int slash = file.indexOf('/', folder.path().length());
            if (file.startsWith(folder.path())) {
                (slash < 0 ? files : folders).add(slash < 0 ? file : file.substring(0, slash + 1));
            }
        }
        return Stream.<Object>concat(
                        files.stream().map(file -> GameFile.ref(folder.game(), file)),
                        folders.stream().map(path -> new Folder(folder.game(), path)))
                .toList();
    }

    /** The stock files and the project's, of every game. */
    public static Stream<AssetRef> allFiles(Project project) {
        return games(project).stream().flatMap(game -> files(project, game.game()).stream());
    }

    /** Every file that a game can read. */
    static List<AssetRef> files(Project project, String game) {
        Stream<AssetRef> stock = Stream.concat(Stock.files(game).stream(), Stock.library().stream())
                .map(file -> GameFile.ref(game, file));
        return Stream.concat(GameFolder.refs(project, game).stream(), stock)
                .filter(ref -> !Originals.isRecord(ref))
                .distinct()
                .toList();
    }

    /** The folders that lead down to a file. */
    static List<Folder> above(AssetRef ref) {
        String file = "/" + GameFile.fileOf(ref);
        return Stream.iterate(0, slash -> slash >= 0, slash -> file.indexOf('/', slash + 1))
                .map(slash -> new Folder(GameFile.gameOf(ref), file.substring(1, slash + 1)))
                .toList();
    }
}
