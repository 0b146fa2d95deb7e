package deckline.editors.cart;

import deckline.content.asset.AssetKind;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Ref;
import deckline.content.cart.Cart;
import deckline.content.cart.CartId;
import deckline.content.cart.Game;
import deckline.content.game.GameFolder;
import deckline.content.json.Field;
import deckline.content.json.Json;
import deckline.content.json.Pointers;
import deckline.content.json.Records;
import deckline.editors.difficulty.CurvePanel;
import deckline.editors.kit.bench.Panel;
import deckline.editors.kit.editor.Editor;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.field.Binding;
import deckline.editors.kit.field.Fields;
import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Controls;
import deckline.editors.kit.look.Inspector;
import deckline.editors.kit.look.Labels;
import deckline.editors.kit.look.Views;
import deckline.editors.words.SheetActions;
import deckline.editors.words.WordsPage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.BorderPane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** A cart's identity in the inspector, beside a page each for its missions, tuning, tables and declarations. */
final class CartEditor implements Editor {
    private static final String WORDS = "/words";

    private final EditorContext<Cart> context;
    private final MissionList missions;
    private final SheetActions sheets;
    private final TabPane pages = Controls.styled(new TabPane(), "cart-pages");

    /** The tab for each part of the file, by the start of its JSON pointers. */
    private final Map<String, Tab> tabs = new LinkedHashMap<>();

    /** The game, and its definition, that the pages were made for. */
    private List<Object> shown = List.of();

    private @Nullable WordsPage words;

    CartEditor(EditorContext<Cart> context) {
        this.context = context;
        missions = new MissionList(context);
        sheets = new SheetActions(context, () -> reveal(WORDS));
        pages.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        pages.getSelectionModel().selectedItemProperty().addListener((tab, before, now) -> {
            fill(now);
            if (words != null && before != null && words.equals(before.getContent())) {
                words.leave();
            }
        });
        context.watch(cart -> followGame());
        context.project().addListener((value, before, now) -> followGame());
        context.problems().addListener((value, before, now) -> markProblems());
    }

    private void followGame() {
        Optional<Game> game =
                Game.withId(context.project().getValue(), context.get().game());
        List<Object> wanted = List.of(context.get().game(), game.map(Game::figures));
        if (!wanted.equals(shown)) {
            shown = wanted;
            showPages(game);
        }
    }

    private void showPages(Optional<Game> game) {
        tabs.clear();
        addPage("/missions", "Missions", () -> missions);
        game.ifPresent(rules -> {
            addPage("/tuning", "Tuning", () -> scrolled(new TuningPage(context, rules)));
            addPage(WORDS, "Words", this::words);
            if (!rules.figures().pictures().isEmpty()) {
                addPage(
                        "/pictures",
                        "Pictures",
                        () -> scrolled(new PicturesPage(context, rules.figures().pictures())));
            }
            rules.tables()
                    .forEach(table -> addPage(
                            Pointers.of("tables", table.key()),
                            table.label(),
                            () -> scrolled(new TablePage(context, table))));
        });
        addPage("/declarations", "Declarations", () -> scrolled(new DeclarationsPage(context)));
        pages.getTabs().setAll(tabs.values());
        pages.getSelectionModel().selectFirst();
        fill(pages.getTabs().get(0));
        markProblems();
    }

    /** It follows the game by itself, so it is made once. */
    private WordsPage words() {
        if (words == null) {
            words = new WordsPage(context, sheets);
        }
        return words;
    }

    /** A page is made when it is first shown. */
    private void addPage(String pointer, String title, Supplier<Node> page) {
        Tab tab = new Tab(title);
        tab.setId("page-" + title.toLowerCase(Locale.ROOT));
        tab.setUserData((Runnable) () -> tab.setContent(page.get()));
        tabs.put(pointer, tab);
    }

    private static void fill(@Nullable Tab tab) {
        if (tab != null && tab.getContent() == null) {
            ((Runnable) tab.getUserData()).run();
        }
    }

    private static Node scrolled(Node page) {
        ScrollPane scroll = new ScrollPane(Controls.styled(page, "cart-page"));
        scroll.setFitToWidth(true);
        return scroll;
    }

    private void markProblems() {
        tabs.forEach((pointer, tab) -> tab.setGraphic(context.problemUnder(pointer)
                .map(problem -> Controls.severity(problem.isError()))
                .orElse(null)));
    }

    @Override
    public Node view() {
        BorderPane view = new BorderPane(pages);
        view.setTop(new Leftovers(context).view());
        // The table of words needs the whole width, and has the cart's own texts among its rows.
        view.setRight(Views.shownWhile(
                new Inspector(identity(), linkedAssets()),
                pages.getSelectionModel()
                        .selectedItemProperty()
                        .map(tab -> !tab.equals(tabs.get(WORDS)))
                        .orElse(true)));
        return Views.withStylesheet(view, CartEditor.class, "cart.css");
    }

    private Fields identity() {
        Fields fields = context.fields("Cart");
        fields.text("Name", "name");
        fields.text("Tagline", "tagline");
        fields.text("Publisher", "publisher");
        fields.number("Splash seconds", "splashSeconds");
        fields.choice(
                        "Game",
                        Binding.of(context, "Change game", "/game", String.class, Cart::game, Cart::withGame),
                        () -> GameFolder.ids(context.project().getValue()),
                        id -> Game.withId(context.project().getValue(), id)
                                .map(Game::title)
                                .orElse(id))
                .help(Records.field(Cart.class, "game").help()
                        + " Changing it clears the missions, the tuning and the nEmacs forms.");
        fields.parsed("Cart id", "cartId", CartId::parse);
        Binding capability = new Binding(
                List.of("/capability"),
                () -> Collections.singletonList(
                        context.get().capability().isEmpty()
                                ? null
                                : context.get().capability()),
                (value, gesture) -> context.edit(
                        "Change capability",
                        gesture,
                        cart -> Records.with(cart, "/capability", value == null ? "" : value)));
        fields.parsed(
                        "Capability",
                        capability,
                        text -> text.strip().toUpperCase(Locale.ROOT).replace(' ', '_'))
                .unset("Made from the name")
                .help(Records.field(Cart.class, "capability").help())
                .stacked();
        return fields.with(play().button("Play the cart"));
    }

    private Fields linkedAssets() {
        Fields fields = context.fields("Story, voice and sound");
        for (Field field : Records.fields(Cart.class)) {
            field.annotation(Ref.class)
                    .filter(ref -> field.type() == String.class)
                    .flatMap(ref -> AssetKind.withKey(ref.value()))
                    .ifPresent(kind -> fields.choice(
                                    kind.label(),
                                    field.key(),
                                    () -> context.project().getValue().ids(kind),
                                    id -> Labels.of(context.project().getValue(), new AssetRef(kind, id)))
                            .stacked()
                            .beside(Action.of("Open the " + kind.noun() + ", or make one", () -> open(kind, field))
                                    .icon(Feather.EDIT_2)
                                    .iconButton()));
        }
        return fields;
    }

    private void open(AssetKind<?> kind, Field field) {
        if (Records.get(context.get(), Pointers.of(field.key())) instanceof String id) {
            context.bench().open(new AssetRef(kind, id), "");
        } else {
            context.bench().create(kind);
        }
    }

    private Action play() {
        return Action.of("Play from the mission board", () -> missions.play(null))
                .icon(Feather.PLAY)
                .shortcut("F5");
    }

    @Override
    public List<Action> actions() {
        List<Action> actions = new ArrayList<>(List.of(play()));
        actions.addAll(missions.actions());
        actions.add(new Leftovers(context).action());
        actions.addAll(List.of(sheets.export, sheets.bringIn));
        actions.add(Action.of(
                "Reset all of the game's wording",
                () -> context.edit("Reset the wording", cart -> Records.with(cart, WORDS, Map.of()))));
        actions.add(Action.of(
                "Reset tuning and tables",
                () -> context.edit(
                        "Reset tuning and tables",
                        cart -> Records.with(Records.with(cart, "/tuning", Map.of()), "/tables", Map.of()))));
        return actions;
    }

    @Override
    public List<Panel> panels() {
        return List.of(new Panel("Difficulty", () -> new CurvePanel(context)));
    }

    @Override
    public void reveal(String pointer) {
        if (!pointer.isEmpty() && pages.getSelectionModel().getSelectedItem().equals(tabs.get(WORDS))) {
            pages.getSelectionModel().selectFirst();
        }
        tabs.forEach((start, tab) -> {
            if (pointer.startsWith(start)) {
                pages.getSelectionModel().select(tab);
            }
        });
        if (pointer.startsWith(WORDS + "/")) {
            words().reveal(pointer);
        }
        if (pointer.matches("/missions/\\d+")) {
            missions.select(Integer.parseInt(Pointers.steps(pointer).get(1)));
        }
    }

    private boolean onMissions() {
        return pages.getSelectionModel().getSelectedIndex() == 0;
    }

    @Override
    public List<?> copy() {
        return onMissions() ? missions.selectedIds() : List.of();
    }

    @Override
    public void paste(String json) {
        missions.add(Json.readList(json, String.class));
        pages.getSelectionModel().selectFirst();
    }

    @Override
    public void delete() {
        if (onMissions()) {
            missions.removeSelected();
        } else if (words != null && words.getScene() != null && Views.hasKeyboard(words)) {
            words.restore();
        }
    }

    @Override
    public void selectAll() {
        missions.selectAll();
    }
}
