package deckline.content.game;

import com.google.auto.service.AutoService;
import deckline.content.asset.Asset;
import deckline.content.asset.AssetIds;
import deckline.content.asset.AssetKind;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Problems;
import deckline.content.asset.Project;
import deckline.content.json.Spelling;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

@AutoService(AssetKind.class)
public final class GameFileKind extends AssetKind<GameFile> {
    private static final String LISP = ".lsp";

    public GameFileKind() {
        super(GameFile.class, "games", "game", "Game file");
    }

    /** Whether a name is that of a file which a game's folder can hold. None leads out of the folder. */
    static boolean isFileName(String file) {
        return (file.endsWith(LISP) || file.equals(GameFile.DEFINITION) || file.equals(Originals.FILE))
                && Arrays.stream(file.split("/", -1)).allMatch(GameFileKind::isStep);
    }

    private static boolean isStep(String step) {
        return !step.isEmpty() && !step.startsWith(".") && AssetIds.staysInFolder(step);
    }

    @Override
    public String suffix() {
        return "";
    }

    @Override
    public boolean holds(String id) {
        int slash = id.indexOf('/');
        return slash > 0 && isStep(id.substring(0, slash)) && isFileName(id.substring(slash + 1));
    }

    @Override
    public String naming() {
        return "a game's files lie in games/ID, and are its game.json and files whose names end in .lsp";
    }

    @Override
    public Optional<String> unportable(String id) {
        if (!holds(id)) {
            return Optional.of(naming());
        }
        String game = id.substring(0, id.indexOf('/'));
        if (!game.equals(game.toLowerCase(Locale.ROOT))) {
            return Optional.of("a game's folder is named in lower case; rename " + Spelling.quote(game));
        }
        return Arrays.stream(id.split("/", -1))
                .flatMap(step -> super.unportable(step).stream())
                .findFirst();
    }

    @Override
    public String copyId(Project project, String id) {
        String stem = id.replaceFirst("(\\.test)?\\.[a-z]+$", "");
        List<String> taken = project.ids(this);
        return Stream.iterate(1, n -> n + 1)
                .map(n -> stem + "-copy" + (n == 1 ? "" : "-" + n) + id.substring(stem.length()))
                .filter(Predicate.not(taken::contains))
                .findFirst()
                .orElseThrow();
    }

    @Override
    public GameFile blank(String name) {
        return new GameFile("");
    }

    @Override
    public GameFile copy(Asset original, Project project, String id) {
        return (GameFile) original;
    }

    @Override
    public void validate(GameFile file, Project project, Problems problems) {
        AssetRef ref = problems.asset();
        String game = GameFile.gameOf(ref);
        if (GameFile.fileOf(ref).equals(GameFile.DEFINITION)) {
            Definitions.validate(file.text(), problems);
            if (Stock.read(game, GameFile.MAIN).isEmpty() && !project.ids(this).contains(game + "/" + GameFile.MAIN)) {
                problems.error("", "the game has no code; write it in games/" + game + "/" + GameFile.MAIN);
            }
        } else if (!GameFolder.ids(project).contains(game)
                && GameFolder.refs(project, game).indexOf(ref) == 0) {
            problems.warning(
                    "",
                    "games/" + game + " is not a game, since it has no game.json and is not the id of a stock game"
                            + Spelling.advice(game, GameFolder.ids(project)));
        }
        Originals.drift(project, ref)
                .ifPresent(drift -> problems.warning(
                        "",
                        "the stock file beneath this one has " + (drift.now().isEmpty() ? "gone" : "changed")
                                + " since it was copied; open this file, or run 'deckline eject DIR " + game
                                + " --diff', to see the difference"));
    }
}
