package deckline.content.cart;

import deckline.content.asset.Asset;
import deckline.content.asset.Project;
import deckline.content.event.Signals;
import deckline.content.game.Definition;
import deckline.content.game.Definitions;
import deckline.content.game.Figures;
import deckline.content.game.GameFolder;
import deckline.content.game.Level;
import deckline.content.game.StockGame;
import deckline.content.game.Threats;
import deckline.content.game.TuningField;
import deckline.content.game.TuningTable;
import deckline.content.json.BadInputException;
import deckline.content.json.Spelling;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * A game as one project has it: a stock game with the project's changes, or a game of the project's own. Games are
 * equal if their folders are.
 */
public record Game(GameFolder folder) {
    /** The stock games, and then the project's own. */
    public static List<Game> all(Project project) {
        return GameFolder.ids(project).stream()
                .map(id -> new Game(GameFolder.of(project, id)))
                .toList();
    }

    public static Optional<Game> withId(Project project, String id) {
        return GameFolder.ids(project).stream()
                .filter(id::equalsIgnoreCase)
                .findFirst()
                .map(found -> new Game(GameFolder.of(project, found)));
    }

    /** @throws BadInputException if the project has no such game */
    public static Game of(Project project, String id) {
        return withId(project, id).orElseThrow(() -> new BadInputException(whyMissing(project, id)));
    }

    public static String whyMissing(Project project, String id) {
        return "unknown game " + Spelling.quote(id) + Spelling.advice(id, GameFolder.ids(project));
    }

    /** A stock game as it is shipped. Whatever works on a project asks that project for its game. */
    public static Game stock(String id) {
        return new Game(GameFolder.stock(id));
    }

    /** The games of some of a project's carts, each once. */
    public static List<Game> ofCarts(Project project, Predicate<Cart> chosen) {
        return project.all(Cart.class).values().stream()
                .filter(chosen)
                .map(Cart::game)
                .distinct()
                .flatMap(id -> withId(project, id).stream())
                .toList();
    }

    /** As a cart's file names it. */
    public String id() {
        return folder.id();
    }

    public Figures figures() {
        return Definitions.of(folder);
    }

    public Definition definition() {
        return figures().definition();
    }

    public String title() {
        return definition().name();
    }

    public int rulesVersion() {
        return definition().rulesVersion();
    }

    /** Whether its carts carry missions. */
    public boolean hasMissions() {
        return StockGame.withId(id()).isPresent() || definition().missions() != null;
    }

    /** Whether an asset is a mission of this game. */
    public boolean plays(Asset asset) {
        return asset instanceof Level level
                ? missionType() == Level.class && level.game().equals(id())
                : missionType().isInstance(asset);
    }

    public Class<? extends Asset> missionType() {
        return missionType(id());
    }

    /** A stock game has its own kind of mission. Those of any other game are levels. */
    public static Class<? extends Asset> missionType(String id) {
        return StockGame.withId(id)
                .<Class<? extends Asset>>map(StockGame::missionType)
                .orElse(Level.class);
    }

    public Optional<Threats> threats() {
        return StockGame.withId(id()).map(StockGame::threats);
    }

    public List<TuningField> tuning() {
        return figures().numbers();
    }

    public List<TuningTable> tables() {
        return figures().crossTables();
    }

    public Signals signals() {
        return figures().signals();
    }

    /** What is open to an asset that these games use: their events and values, or with no game those of every game. */
    public static Signals signals(Project project, List<Game> users) {
        return Signals.union((users.isEmpty() ? all(project) : users)
                .stream().map(Game::signals).toList());
    }

    /** The id of the first cart that carries a mission, or failing that of this game's first cart. */
    public Optional<String> cartIdFor(Project project, String missionId) {
        List<Map.Entry<String, Cart>> carts = project.all(Cart.class).entrySet().stream()
                .filter(cart -> cart.getValue().game().equals(id()))
                .toList();
        return carts.stream()
                .filter(cart -> cart.getValue().missions().contains(missionId))
                .findFirst()
                .or(() -> carts.stream().findFirst())
                .map(Map.Entry::getKey);
    }

    /** The cart whose tuning a mission is judged under. A project with no cart of this game gets the standard one. */
    public Cart cartFor(Project project, String missionId) {
        return cartIdFor(project, missionId)
                .map(id -> project.get(Cart.class, id))
                .orElseGet(this::standardCart);
    }

    /** A cart with no missions and no changes to the tuning. */
    public Cart standardCart() {
        return Cart.of(title(), id(), List.of());
    }
}
