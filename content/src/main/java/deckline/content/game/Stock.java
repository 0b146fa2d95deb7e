package deckline.content.game;

import deckline.content.files.Bundled;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;

/** The files that the studio ships: each stock game's folder, and the library that every game finds under lib/. */
public final class Stock {
    static final List<StockGame> GAMES = ServiceLoader.load(StockGame.class).stream()
            .map(ServiceLoader.Provider::get)
            .sorted(Comparator.comparing(StockGame::id))
            .toList();

    private static final String LIBRARY = "lib/";
    private static final String SHARED = "deckline/lisp/";
    private static final Map<String, String> READ = new ConcurrentHashMap<>();

    private Stock() {}

    /** The file of this name that lies beneath a game's own. */
    public static Optional<String> read(String game, String file) {
        if (!GameFileKind.isFileName(file)
                || !(file.startsWith(LIBRARY) || StockGame.withId(game).isPresent())) {
            return Optional.empty();
        }
        String resource = (file.startsWith(LIBRARY) ? SHARED : folder(game)) + file;
        return Optional.ofNullable(READ.computeIfAbsent(
                resource, name -> Bundled.read(name).map(GameFile::plain).orElse(null)));
    }

    /** The files of a stock game's folder. Any other game has none. */
    public static SortedSet<String> files(String game) {
        return StockGame.withId(game).isPresent() ? Bundled.names(folder(game)) : new TreeSet<>();
    }

    /** The library's files, as {@code include} names them. */
    public static List<String> library() {
        return Bundled.names(SHARED + LIBRARY).stream()
                .map(name -> LIBRARY + name)
                .toList();
    }

    private static String folder(String game) {
        return "deckline/stock/" + game + "/";
    }
}
