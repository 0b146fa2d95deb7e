package deckline.exporters.game;

import deckline.content.asset.Problem;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.cart.Game;
import deckline.content.game.GameFile;
import deckline.content.game.GameFolder;
import deckline.content.json.Spelling;
import deckline.engine.deck.CartFault;
import deckline.engine.deck.Deck;
import deckline.engine.deck.DeckListener;
import deckline.engine.deck.Engine;
import deckline.engine.deck.Launch;
import deckline.engine.lisp.value.LispError;
import deckline.engine.lisp.value.Values;
import deckline.engine.symbols.Place;
import deckline.exporters.cart.BuiltCart;
import deckline.exporters.cart.CartBuilder;
import deckline.exporters.cart.GameCode;
import deckline.linker.Target;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Runs the tests in a game's {@code *.test.lsp} files, each on a deck of its own that has just booted the game. */
public final class GameTests {
    private static final String LIBRARY = "lib/testing.lsp";
    private static final String ALL_TESTS = "all-tests";

    /**
     * @param file the test's file in its game's folder
     * @param line where it failed, or else where it starts
     * @param failure why it failed, or null if it passed
     */
    public record Result(
            String file, int line, String name, @Nullable String failure) {}

    /** @param problems the tests that failed, and the mistakes that kept others from being run */
    public record Report(List<Result> results, List<Problem> problems) {}

    private final CartBuilder builder;
    private final Project project;
    private final Game game;
    private final Consumer<Deck> started;
    private final List<Result> results = new ArrayList<>();
    private final List<Problem> problems = new ArrayList<>();

    private GameTests(CartBuilder builder, Project project, Game game, Consumer<Deck> started) {
        this.builder = builder;
        this.project = project;
        this.game = game;
        this.started = started;
    }

    /** The names of the project's own test files for a game. */
    public static List<String> files(Project project, String game) {
        return GameFolder.refs(project, game).stream()
                .map(GameFile::fileOf)
                .filter(file -> file.endsWith(GameFile.TEST_SUFFIX))
                .toList();
    }

    /** The cart whose missions, tuning and sound the tests see: the game's first, or else an empty one. */
    static Cart cart(Project project, Game game) {
        return project.all(Cart.class).values().stream()
                .filter(cart -> cart.game().equals(game.id()))
                .findFirst()
                .orElseGet(game::standardCart);
    }

    /**
     * The game must link, and its first cart must have no errors.
     *
     * @param started is given each deck before it runs, so as to be able to cancel it
     */
    public static Report run(CartBuilder builder, Project project, Game game, Consumer<Deck> started) {
        GameTests tests = new GameTests(builder, project, game, started);
        files(project, game.id()).forEach(tests::runFile);
        return new Report(List.copyOf(tests.results), List.copyOf(tests.problems));
    }

    /** The game's Lisp with one file of tests after it. */
    public static GameCode code(CartBuilder builder, Project project, Game game, String file) {
        return builder.gameWith(game, project.profile(), List.of(LIBRARY, file));
    }

    private void runFile(String file) {
        GameCode code = code(builder, project, game, file);
        problems.addAll(code.problems());
        if (!code.problems().isEmpty()) {
            return;
        }
        BuiltCart cart = builder.build(project, game.id(), cart(project, game), code.link(Target.UNPAGED));
        try {
            int count = tests(boot(cart)).size();
            for (int i = 0; i < count; i++) {
                runTest(file, cart, i);
            }
        } catch (CartFault fault) {
            problems.add(GameCode.problem(
                    game,
                    file,
                    1,
                    "its tests cannot be run, as the game does not start: " + fault.describe(cart.symbols())));
        }
    }

    private void runTest(String file, BuiltCart cart, int index) {
        Deck deck = boot(cart);
        Object test = tests(deck).get(index);
        String name = String.valueOf(Values.car(test));
        try {
            deck.lisp().call(Values.cdr(test));
            results.add(new Result(file, lineOf(file, name), name, null));
        } catch (LispError error) {
            int line = error.backtrace().stream()
                    .flatMap(origin -> cart.symbols().locate(origin).stream())
                    .filter(place -> place.file().equals(file))
                    .map(Place::line)
                    .findFirst()
                    .orElseGet(() -> lineOf(file, name));
            results.add(new Result(file, line, name, error.getMessage()));
            problems.add(GameCode.problem(
                    game, file, line, "the test " + Spelling.quote(name) + " fails: " + error.getMessage()));
        }
    }

    private int lineOf(String file, String name) {
        String text = game.folder().read(file).orElse("");
        return (int)
                text.substring(0, text.indexOf('"' + name + '"') + 1).lines().count();
    }

    private Deck boot(BuiltCart cart) {
        Deck deck = new Deck(cart.container(), project.profile(), Launch.DEFAULT, Engine.ROOMY, DeckListener.NONE);
        started.accept(deck);
        deck.boot();
        return deck;
    }

    private static List<Object> tests(Deck deck) {
        return Values.items(deck.lisp().call(deck.lisp().global(ALL_TESTS)));
    }
}
