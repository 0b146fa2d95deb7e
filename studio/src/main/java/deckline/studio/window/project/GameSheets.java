package deckline.studio.window.project;

import deckline.content.asset.AssetIds;
import deckline.content.asset.AssetKind;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.cart.Game;
import deckline.content.game.GameFile;
import deckline.content.game.GameFolder;
import deckline.content.game.Stock;
import deckline.content.history.Edit;
import deckline.content.project.NewGame;
import deckline.editors.kit.bench.Workbench;
import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Labels;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;

/** The dialogs that make a game, and that make and rename its files. Each is one undo step. */
public record GameSheets(Workbench bench) {
    private static final String FIRST_TEST = """
            ;;; Each test runs on a deck that has just started the game.

            (deftest "one and one make two"
              (check-is (+ 1 1) 2))
            """;

    public void newGame() {
        Project project = bench.project().getValue();
        AssetKind<Cart> carts = AssetKind.of(Cart.class);
        NameForm form =
                new NameForm(project, new AssetRef(carts, AssetIds.suggest(project, carts, "My game")), "My game");
        form.note("It starts as a small game that works, with a test and a cart of its own.");
        form.ask(
                bench.window(),
                "New game",
                () -> NewGame.refusal(project, form.ref().id()),
                () -> "Saved in games/" + form.ref().id() + "/",
                Action.of("Create", () -> {
                    bench.edit(
                            "New game " + form.ref().id(),
                            null,
                            now -> NewGame.add(now, form.ref().id(), form.name()));
                    bench.open(GameFile.ref(form.ref().id(), GameFile.MAIN), "");
                }));
    }

    /** In the game of the tab in front, or of the cart on the deck. */
    public void newFile() {
        Project project = bench.project().getValue();
        Optional<String> inFront = bench.active()
                .getValue()
                .filter(ref -> ref.kind().type() == GameFile.class)
                .map(GameFile::gameOf);
        Optional<String> onDeck = bench.deck()
                .request()
                .getValue()
                .flatMap(run -> project.find(Cart.class, run.cartId()))
                .map(Cart::game);
        newFile(inFront.or(() -> onDeck).orElse(""), "");
    }

    /** @param folder inside the game's, ending in a slash, or empty text */
    public void newFile(String gameId, String folder) {
        Project project = bench.project().getValue();
        ComboBox<Game> game = Labels.choice(Game.all(project), Game::title);
        game.setValue(Game.withId(project, gameId).orElse(game.getItems().get(0)));
        TextField name = new TextField(folder + "new.lsp");
        Supplier<AssetRef> ref = () -> named(game.getValue().id(), name);
        Form form = new Form();
        form.add("File", name);
        form.add("Game", game);
        form.note("A name that ends in .test.lsp makes a file of tests. A slash makes a folder.");
        form.ask(
                bench.window(),
                "New Lisp file",
                () -> refusal(project, ref.get()),
                () -> "Saved as " + ref.get().path(),
                Action.of("Create", () -> {
                    Edit made = Edit.create(
                            project,
                            ref.get(),
                            new GameFile(ref.get().id().endsWith(GameFile.TEST_SUFFIX) ? FIRST_TEST : ""));
                    bench.edit(made.label(), null, now -> now.with(made.assets()));
                    bench.open(ref.get(), "");
                }));
        selectStem(name);
    }

    /** The project's includes follow it. */
    void rename(AssetRef ref) {
        Project project = bench.project().getValue();
        String game = GameFile.gameOf(ref);
        String old = GameFile.fileOf(ref);
        if (old.equals(GameFile.MAIN)
                || old.equals(GameFile.DEFINITION)
                || Stock.read(game, old).isPresent()) {
            bench.say(old + " cannot be renamed: the game finds it by this name");
            return;
        }
        TextField name = new TextField(old);
        Form form = new Form();
        form.add("File", name);
        form.note("Each include of it will be kept in step.");
        form.ask(
                bench.window(),
                "Rename " + old,
                () -> refusal(project.without(ref), named(game, name)),
                () -> "Saved as " + named(game, name).path(),
                Action.of("Rename", () -> {
                    AssetRef renamed = named(game, name);
                    bench.edit(
                            "Rename " + old,
                            null,
                            now -> included(now.without(ref).with(renamed, now.get(ref)), old, renamed));
                    bench.open(renamed, "");
                }));
        selectStem(name);
    }

    private static Project included(Project project, String old, AssetRef renamed) {
        Project result = project;
        for (AssetRef ref : GameFolder.refs(project, GameFile.gameOf(renamed))) {
            Optional<GameFile> file = project.find(GameFile.class, ref.id());
            if (file.isPresent()) {
                String text = file.get()
                        .text()
                        .replaceAll(
                                "(\\(include\\s+\")" + Pattern.quote(old + '"'),
                                "$1" + Matcher.quoteReplacement(GameFile.fileOf(renamed) + '"'));
                result = result.with(ref, new GameFile(text));
            }
        }
        return result;
    }

    private static AssetRef named(String game, TextField name) {
        String file = name.getText().strip();
        return GameFile.ref(game, file.endsWith(".lsp") ? file : file + ".lsp");
    }

    private static Optional<String> refusal(Project project, AssetRef ref) {
        return AssetIds.refusal(project, ref)
                .or(() -> GameBranches.files(project, GameFile.gameOf(ref)).stream()
                        .filter(other -> other.id().equalsIgnoreCase(ref.id()))
                        .findFirst()
                        .map(stock ->
                                "that is a stock file's name; to change that file, open it and choose Customise"));
    }

    private static void selectStem(TextField name) {
        name.requestFocus();
        name.selectRange(
                name.getText().lastIndexOf('/') + 1,
                name.getText().indexOf('.', name.getText().lastIndexOf('/') + 1));
    }
}
