package deckline.exporters.level;

import com.google.auto.service.AutoService;
import deckline.content.asset.Asset;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.cart.Game;
import deckline.content.game.Definition;
import deckline.content.game.Level;
import deckline.content.json.Pointers;
import deckline.engine.playtest.Tracking;
import deckline.engine.symbols.SymbolTable;
import deckline.exporters.map.Mapper;
import deckline.exporters.map.MissionMap;
import deckline.exporters.map.MissionMap.Area;
import deckline.exporters.map.MissionMap.Bounds;
import deckline.exporters.map.MissionMap.Fill;
import deckline.exporters.map.MissionMap.Shape;
import deckline.exporters.map.MissionMap.Text;
import deckline.exporters.map.MissionMap.Tone;
import deckline.exporters.map.Spot;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Draws a level's grid, and finds the player through the state fields that its game.json names. */
@AutoService(Mapper.class)
public final class LevelMapper implements Mapper {
    private static final int CELL = 20;

    @Override
    public Class<Level> missionType() {
        return Level.class;
    }

    @Override
    public Optional<MissionMap> map(Project project, Cart cart, Asset mission) {
        Level level = (Level) mission;
        return gridOf(cart.rules(project)).filter(grid -> level.width() > 0).map(grid -> map(level, grid));
    }

    private static MissionMap map(Level level, Definition.Grid grid) {
        int width = Math.min(level.width(), grid.width());
        int height = Math.min(level.height(), grid.height());
        char empty = grid.glyphs().charAt(0);
        List<Shape> shapes = new ArrayList<>();
        List<Area> areas = new ArrayList<>();
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                Bounds cell = new Bounds(x * CELL, y * CELL, CELL - 1, CELL - 1);
                char glyph = level.at(x, y, empty);
                Optional<Definition.Tile> tile = grid.tiles().values().stream()
                        .filter(each -> each.glyph().charAt(0) == glyph)
                        .findFirst();
                shapes.add(new Fill(cell, tile.filter(Definition.Tile::solid).isPresent() ? Tone.LINE : Tone.SURFACE));
                if (glyph != empty) {
                    Tone tone = tile.filter(each -> each.least() > 0).isPresent()
                            ? Tone.ACCENT
                            : Character.isLetter(glyph) ? Tone.TEXT : Tone.MUTED;
                    shapes.add(new Text(cell.middleX(), cell.middleY(), String.valueOf(glyph), tone));
                }
                areas.add(new Area(
                        new Spot(x, y), "column " + (x + 1) + ", row " + (y + 1), Pointers.of("grid", y), cell));
            }
        }
        return new MissionMap(width * CELL - 1, height * CELL - 1, shapes, areas);
    }

    @Override
    public Tracking tracking(Game game, SymbolTable symbols) {
        return gridOf(game)
                .map(grid -> new Tracking(
                        grid.player().stream()
                                .flatMap(name -> Tracking.Probe.ofField(symbols, name, 0, 1).stream())
                                .toList(),
                        List.of(),
                        List.of(),
                        grid.width(),
                        0))
                .orElse(Tracking.NONE);
    }

    private static Optional<Definition.Grid> gridOf(Game game) {
        return Optional.ofNullable(game.definition().missions()).map(Definition.Missions::grid);
    }
}
