package deckline.exporters.cart;

import deckline.content.asset.Problem;
import deckline.content.cart.Game;
import deckline.content.game.GameFile;
import deckline.content.json.BadInputException;
import deckline.engine.form.Form;
import deckline.engine.symbols.SymbolTable;
import deckline.exporters.cache.DiskCache;
import deckline.linker.LinkedCode;
import deckline.linker.LinkedFile;
import deckline.linker.Linker;
import deckline.linker.Target;
import deckline.linker.problem.LinkException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A game's Lisp, linked for one set of firmware names. Its source is read only if that is needed. */
public final class GameCode {
    private final DiskCache cache;
    private final Game game;
    private final Map<String, String> renames;
    private final List<CartPart> parts;
    private final List<String> firstFiles;
    private final Map<Target, LinkedCode> linked = new ConcurrentHashMap<>();
    private @Nullable Linker linker;
    private volatile @Nullable List<Problem> problems;

    /** @param firstFiles the game's main.lsp, and any of its tests */
    GameCode(DiskCache cache, Game game, Map<String, String> renames, List<CartPart> parts, List<String> firstFiles) {
        this.cache = cache;
        this.game = game;
        this.renames = renames;
        this.parts = parts;
        this.firstFiles = firstFiles;
    }

    /** @throws BadInputException naming the file and line of the first mistake in the source */
    public LinkedCode link(Target target) {
        try {
            return linked(target);
        } catch (LinkException e) {
            throw new BadInputException(problems(e).get(0).toString(), e);
        }
    }

    private LinkedCode linked(Target target) {
        return linked.computeIfAbsent(
                target,
                wanted -> seed(wanted)
                        .orElseGet(() -> cache.get(
                                List.of(LinkedCode.class, game, renames, firstFiles, wanted),
                                bytes -> LinkedFile.read(wanted, bytes),
                                () -> linker().link(wanted),
                                code -> Optional.of(LinkedFile.write(code)))));
    }

    /** What the studio's build linked from these very inputs, if it did. */
    private Optional<LinkedCode> seed(Target target) {
        return isStock() && renames.isEmpty() ? Prelinked.find(game, target) : Optional.empty();
    }

    private boolean isStock() {
        return game.folder().isStock() && firstFiles.equals(List.of(GameFile.MAIN));
    }

    /** The mistakes that keep the source from being linked. */
    public List<Problem> problems() {
        List<Problem> found = problems;
        if (found == null) {
            try {
                if (!isStock()) {
                    SymbolTable rules = linked(Target.RULES).symbols();
                    parts.forEach(part -> part.verify(game, rules));
                    linked(firstFiles.size() == 1 ? Target.CART : Target.UNPAGED);
                }
                found = List.of();
            } catch (LinkException e) {
                found = problems(e);
            } catch (BadInputException lacking) {
                found = List.of(problem(game, GameFile.MAIN, 1, String.valueOf(lacking.getMessage())));
            }
            problems = found;
        }
        return found;
    }

    private List<Problem> problems(LinkException failure) {
        return failure.problems().stream()
                .map(found -> problem(game, found.file(), found.line(), found.message()))
                .toList();
    }

    /** An error at a line of a game's file, which may be a stock file that the project has no copy of. */
    public static Problem problem(Game game, String file, int line, String message) {
        boolean known = game.folder().read(file).isPresent();
        int at = known ? line : 0;
        return Problem.error(GameFile.ref(game.id(), known ? file : GameFile.MAIN), GameFile.pointer(at), message)
                .atLine(at);
    }

    public synchronized Linker linker() {
        if (linker == null) {
            List<String> files = new ArrayList<>(firstFiles);
            Map<String, Form> constants = new HashMap<>();
            for (CartPart part : parts) {
                files.addAll(part.sources(game));
                constants.putAll(part.constants(game));
            }
            linker = new Linker(game.folder()::read, files, constants, renames);
        }
        return linker;
    }
}
