package deckline.editors.level;

import deckline.content.cart.Game;
import deckline.content.game.Definition;
import deckline.content.game.Figures;
import deckline.content.game.Level;
import deckline.content.json.Spelling;
import deckline.editors.event.DeclaredFields;
import deckline.editors.event.MissionTriggers;
import deckline.editors.kit.bench.Panel;
import deckline.editors.kit.bench.Playback;
import deckline.editors.kit.editor.Editor;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.field.Binding;
import deckline.editors.kit.field.Fields;
import deckline.editors.kit.field.TypedRow;
import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Controls;
import deckline.editors.kit.look.Drawing;
import deckline.editors.kit.look.Inspector;
import deckline.editors.kit.look.Views;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** A level of any game of the project's own. Its tiles and fields are those that the game declares. */
final class LevelEditor implements Editor {
    private static final double SWATCH = 22;

    private final EditorContext<Level> context;
    private final BorderPane view = new BorderPane();
    private final LevelAnswers answers;
    private final MissionTriggers<Level> triggers;
    private final Action play;
    private Optional<Figures> shown = Optional.empty();
    private @Nullable GridView grid;

    LevelEditor(EditorContext<Level> context) {
        this.context = context;
        triggers = new MissionTriggers<>(context);
        answers = new LevelAnswers(context);
        play = Action.of("Play the level", this::play).icon(Feather.PLAY).shortcut("F5");
        rebuild(figures());
        context.project().addListener((value, before, now) -> {
            if (!figures().equals(shown)) {
                rebuild(figures());
            }
        });
        context.watch(level -> Optional.ofNullable(grid).ifPresent(GridView::refresh));
    }

    private Optional<Figures> figures() {
        return Game.withId(context.project().getValue(), context.get().game()).map(Game::figures);
    }

    private void rebuild(Optional<Figures> game) {
        shown = game;
        Optional<Definition.Missions> missions =
                game.map(figures -> figures.definition().missions());
        Fields fields = context.fields("Level");
        fields.text("Name", "name");
        missions.ifPresent(
                declared -> DeclaredFields.add(context, fields, game.orElseThrow(), "/fields", declared.fields()));
        Label title =
                Controls.label(game.map(figures -> figures.definition().name()).orElse(""), "muted");
        Button playing = Controls.styled(play.button("Play"), "accent");
        view.setTop(Controls.tools(title, Controls.spacer(), playing));
        Definition.Grid declared = missions.map(Definition.Missions::grid).orElse(null);
        if (declared == null) {
            grid = null;
            view.setCenter(Controls.emptyState(
                    Feather.MAP,
                    missions.isPresent()
                            ? "This game's levels have no grid. Their fields are at the right."
                            : "The game of this level is missing, or its game.json declares no missions."));
            view.setRight(new Inspector(fields));
            return;
        }
        TileSet tiles = new TileSet(declared);
        ObjectProperty<Character> brush = new SimpleObjectProperty<>(
                declared.glyphs().charAt(Math.min(1, declared.tiles().size() - 1)));
        GridView made = new GridView(context, tiles, brush);
        Label caption = Controls.paragraph("", "muted", "small");
        caption.textProperty().bind(made.caption());
        caption.setPadding(new Insets(4, 12, 6, 12));
        VBox middle = new VBox(tray(tiles, brush, made), made.node(), caption);
        middle.setMinSize(0, 0);
        grid = made;
        view.setCenter(middle);
        view.setRight(new Inspector(fields, size(tiles)));
    }

    private Node tray(TileSet tiles, ObjectProperty<Character> brush, GridView painted) {
        FlowPane tray = new FlowPane(2, 2);
        tray.setPadding(new Insets(6, 8, 0, 8));
        tiles.grid().tiles().forEach((key, tile) -> {
            char glyph = tile.glyph().charAt(0);
            Drawing swatch = new Drawing(
                    key,
                    context.bench().theme(),
                    (g, width, height, palette) -> tiles.draw(g, palette, glyph, 0, 0, SWATCH));
            Views.fixWidth(swatch, SWATCH).setPrefHeight(SWATCH);
            swatch.setFocusTraversable(false);
            swatch.setMouseTransparent(true);
            ToggleButton button = Controls.styled(new ToggleButton(Spelling.label(key), swatch), "flat", "small");
            button.setId("tile-" + key);
            button.setOnAction(event -> {
                brush.set(glyph);
                button.setSelected(true);
                painted.node().requestFocus();
            });
            brush.subscribe(chosen -> button.setSelected(chosen == glyph));
            tray.getChildren()
                    .add(Controls.explain(
                            button, tile.help() + " Paint it with the mouse, or type " + glyph + " on the grid."));
        });
        return tray;
    }

    /** A size is applied once it is finished, since the 1 of a 12 would crop the grid. */
    private Fields size(TileSet tiles) {
        Fields fields = context.fields("Grid");
        side(
                fields,
                "Width",
                tiles.grid().width(),
                Level::width,
                (level, width) -> resized(level, width, Math.max(1, level.height()), tiles));
        side(
                fields,
                "Height",
                tiles.grid().height(),
                Level::height,
                (level, height) -> resized(level, Math.max(1, level.width()), height, tiles));
        return fields.with(Controls.paragraph(
                "Drag to paint, and with Shift to fill a box. The right button clears, and Alt picks a tile up.",
                "muted",
                "small"));
    }

    private void side(
            Fields fields,
            String label,
            int most,
            Function<Level, Integer> read,
            BiFunction<Level, Integer, Level> write) {
        Binding binding = Binding.of(
                context, "Resize the grid", "/grid/" + label.toLowerCase(Locale.ROOT), Integer.class, read, write);
        ((TypedRow) fields.number(label, binding, Integer.class, 1, most)).whenFinished();
    }

    private static Level resized(Level level, int width, int height, TileSet tiles) {
        return level.withGrid(width, height, (x, y) -> level.at(x, y, tiles.empty()));
    }

    private void play() {
        Playback deck = context.bench().deck();
        deck.playMission(context.ref(), deck.launch(), List.of());
        context.bench().focusDeck();
    }

    @Override
    public Node view() {
        return view;
    }

    @Override
    public Optional<Node> mainPart() {
        return Optional.ofNullable(grid).map(GridView::node);
    }

    @Override
    public List<Action> actions() {
        return Stream.concat(Stream.of(play, answers.watching()), triggers.actions().stream())
                .toList();
    }

    @Override
    public List<Panel> panels() {
        return List.of(new Panel("Answers", answers::panel), triggers.panel());
    }

    @Override
    public void reveal(String pointer) {
        triggers.reveal(pointer);
        if (grid != null && pointer.matches("/grid/\\d{1,4}")) {
            grid.moveTo(0, Integer.parseInt(pointer.substring("/grid/".length())));
        }
    }

    @Override
    public void delete() {
        Optional.ofNullable(grid).ifPresent(GridView::clear);
    }
}
