package deckline.content.cart;

import deckline.content.asset.Asset;
import deckline.content.asset.AssetRef;
import deckline.content.asset.DeckText;
import deckline.content.asset.Project;
import deckline.content.asset.Ref;
import deckline.content.game.Row;
import deckline.content.game.TuningField;
import deckline.content.game.TuningTable;
import deckline.content.json.BadInputException;
import deckline.content.json.Default;
import deckline.content.json.Help;
import deckline.content.json.Pointers;
import deckline.content.json.Range;
import deckline.content.json.Records;
import deckline.content.json.Spelling;
import deckline.content.picture.Picture;
import deckline.content.picture.PictureSlot;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** One cartridge: a game, the missions that it carries, and everything else that is linked into it. */
public record Cart(
        @DeckText @Help("The cart's title, which its first screen shows.")
        String name,

        @DeckText @Default("") @Help("A line under the title.")
        String tagline,

        @DeckText
        @Default("")
        @Help("Who made the cart. It stands under the title, and on a splash screen as the cart starts.")
        String publisher,

        @Default("1")
        @Range(min = 0, max = 5)
        @Help("How long the publisher's splash stays, in seconds. At 0 there is none.")
        double splashSeconds,

        @Help("The game whose rules and screens the cart runs.")
        String game,

        @Help("The number by which the deck knows the cart. Saves belong to it, so keep it once players have the cart.")
        CartId cartId,

        @Default("")
        @Help(
                "The capability in the cart's header, such as NETWORK_INTRUSION: up to 31 capitals, digits and _. The deck shows it in its top row. Left empty, it is made from the name.")
        String capability,

        @Help("The ids of the missions, in the order of the mission board.")
        List<String> missions,

        @Ref("campaign")
        @Help("The id of the campaign. Without one, every mission is open and there is no story.")
        @Nullable
        String campaign,

        @Ref("grammar") @Help("The id of the CIPHER-LINE grammar. Without one, the cart has no voice.") @Nullable
        String grammar,

        @Ref("psg") @Help("The id of the PSG machine. Without one, the cart is silent.") @Nullable
        String machine,

        @Help("The game's numbers that this cart changes.") Map<String, Integer> tuning,

        @Help("The cells of the game's tables that this cart changes, by table, row and column.")
        Map<String, Map<String, Map<String, String>>> tables,

        @Ref("picture") @Help("The game's pictures that this cart replaces, each with the id of its own.")
        Map<String, String> pictures,

        @DeckText
        @Help("The game's texts that this cart rewords, by key. {name} stands for a value that the game fills in.")
        Map<String, String> words,

        @Default("{}") @Help("What the cart tells the firmware about itself.")
        Declarations declarations)
        implements Asset {
    /** The header's field is 32 bytes, and the firmware may expect a zero at its end. */
    static final int LONGEST_CAPABILITY = 31;

    public Cart {
        game = game.toLowerCase(Locale.ROOT);
        missions = List.copyOf(missions);
        tuning = CartTuning.canonical(tuning, UnaryOperator.identity());
        pictures = CartTuning.canonical(pictures, UnaryOperator.identity());
        words = CartTuning.canonical(words, UnaryOperator.identity());
        tables = CartTuning.canonical(
                tables,
                rows -> CartTuning.canonical(
                        rows, cells -> CartTuning.canonical(cells, choice -> choice.toLowerCase(Locale.ROOT))));
    }

    /** A cart with standard tuning and no voice, sound or declarations. Its id is drawn from its name. */
    public static Cart of(String name, String game, List<String> missions) {
        return new Cart(
                name,
                "",
                "",
                1,
                game,
                new CartId(name.hashCode()),
                "",
                missions,
                null,
                null,
                null,
                Map.of(),
                Map.of(),
                Map.of(),
                Map.of(),
                Declarations.NONE);
    }

    /** @throws BadInputException if the cart names no game that the project has */
    public Game rules(Project project) {
        return Game.of(project, game);
    }

    /** The capability that goes into the header. */
    public String header() {
        String made = Spelling.unaccented(name).toUpperCase(Locale.ROOT).replaceAll("[^A-Z0-9]+", "_");
        return capability.isEmpty()
                ? made.substring(0, Math.min(LONGEST_CAPABILITY, made.length())).replaceAll("^_|_$", "")
                : capability;
    }

    /** The mission of this id, which need not be on the cart. */
    public AssetRef mission(String id) {
        return AssetRef.of(Game.missionType(game), id);
    }

    /** What the cart shows in one of its game's places for a picture. */
    public Picture picture(Project project, PictureSlot slot) {
        return Optional.ofNullable(pictures.get(slot.key()))
                .flatMap(id -> project.find(Picture.class, id))
                .orElse(slot.standard());
    }

    /** What can be won, by id: the missions, or in a game that has none, the game itself. */
    public List<String> stages(Project project) {
        return Game.withId(project, game).filter(rules -> !rules.hasMissions()).isPresent() ? List.of(game) : missions;
    }

    /** The cart as it must be to play a mission, if one is named: with that added at the end if it lacks it. */
    public Cart carrying(@Nullable String mission) {
        return mission == null || missions.contains(mission) ? this : Records.with(this, "/missions/-", mission);
    }

    /** The missions themselves, in order. */
    public <T extends Asset> List<T> missions(Project project, Class<T> type) {
        return missions.stream().map(id -> project.get(type, id)).toList();
    }

    public int tuned(TuningField field) {
        return tuning.getOrDefault(field.key().toLowerCase(Locale.ROOT), field.standard());
    }

    /** The number as it is played. One that is in error is forced into range, so that the preview still runs. */
    public int played(TuningField field) {
        return Math.max(field.min(), Math.min(field.max(), tuned(field)));
    }

    public String tuned(TuningTable table, String row, String column) {
        return cells(table, row).getOrDefault(column, table.standard(row, column));
    }

    /** Missions, the campaign, tuning, pictures, words and nEmacs forms belong to one game, and do not carry over to another. */
    public Cart withGame(String newGame) {
        return newGame.equals(game)
                ? this
                : new Cart(
                        name,
                        tagline,
                        publisher,
                        splashSeconds,
                        newGame,
                        cartId,
                        capability,
                        List.of(),
                        null,
                        grammar,
                        machine,
                        Map.of(),
                        Map.of(),
                        Map.of(),
                        Map.of(),
                        Records.with(declarations, "/emacsGrammar", List.of()));
    }

    /** Setting a number back to its standard value takes it out of the file. */
    public Cart withTuning(TuningField field, int value) {
        return Records.with(
                this,
                Pointers.of("tuning", field.key().toLowerCase(Locale.ROOT)),
                value == field.standard() ? null : value);
    }

    /** One of the game's tables, with the names that this cart gives its rows. */
    public List<Row> rows(Game rules, String table) {
        return rules.figures().rows(table).stream()
                .map(row -> row.reworded(table, words))
                .toList();
    }

    /** Giving a text its standard wording takes it out of the file. */
    public Cart withWord(String key, String wording, String standard) {
        return Records.with(this, "/words", CartTuning.with(words, key, wording, standard));
    }

    public Cart withCell(TuningTable table, String row, String column, String choice) {
        Map<String, String> cells = CartTuning.with(cells(table, row), column, choice, table.standard(row, column));
        Map<String, Map<String, String>> rows =
                CartTuning.with(tables.getOrDefault(table.key(), Map.of()), row, cells, Map.of());
        return Records.with(this, "/tables", CartTuning.with(tables, table.key(), rows, Map.of()));
    }

    private Map<String, String> cells(TuningTable table, String row) {
        return tables.getOrDefault(table.key(), Map.of()).getOrDefault(row, Map.of());
    }
}
