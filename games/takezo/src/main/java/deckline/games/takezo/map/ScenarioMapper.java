package deckline.games.takezo.map;

import com.google.auto.service.AutoService;
import deckline.content.asset.Asset;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.cart.Game;
import deckline.content.picture.Picture;
import deckline.content.picture.PictureSlot;
import deckline.engine.playtest.Tracking;
import deckline.engine.symbols.SymbolTable;
import deckline.exporters.map.Mapper;
import deckline.exporters.map.MissionMap;
import deckline.exporters.map.MissionMap.Area;
import deckline.exporters.map.MissionMap.Art;
import deckline.exporters.map.MissionMap.Bounds;
import deckline.exporters.map.MissionMap.Fill;
import deckline.exporters.map.MissionMap.Outline;
import deckline.exporters.map.MissionMap.Shape;
import deckline.exporters.map.MissionMap.Text;
import deckline.exporters.map.MissionMap.Tone;
import deckline.exporters.map.Spot;
import deckline.games.takezo.scenario.Scenario;
import deckline.games.takezo.scenario.Side;
import deckline.games.takezo.scenario.Square;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Draws a scenario's board as it starts. A spot is a column and a row, and the player is where the cursor is. */
@AutoService(Mapper.class)
public final class ScenarioMapper implements Mapper {
    private static final int CELL = 36;
    private static final int MARGIN = 14;

    @Override
    public Class<Scenario> missionType() {
        return Scenario.class;
    }

    @Override
    public boolean hasPieces() {
        return true;
    }

    public static Spot spot(Square square) {
        return new Spot(square.column(), square.row());
    }

    @Override
    public Optional<MissionMap> map(Project project, Cart cart, Asset mission) {
        Scenario scenario = (Scenario) mission;
        int size = scenario.size();
        if (!Scenario.SIZES.contains(size)) {
            return Optional.empty();
        }
        List<Shape> shapes = new ArrayList<>();
        List<Area> areas = new ArrayList<>();
        for (int i = 0; i < size; i++) {
            Square diagonal = new Square(i, i);
            shapes.add(new Text(
                    MARGIN / 3, cell(diagonal).middleY(), diagonal.toString().substring(0, 1), Tone.MUTED));
            shapes.add(new Text(
                    cell(diagonal).middleX(), MARGIN / 3, diagonal.toString().substring(1), Tone.MUTED));
        }
        for (int i = 0; i < size * size; i++) {
            Square square = new Square(i / size, i % size);
            Bounds cell = cell(square);
            shapes.add(new Fill(cell, scenario.blocked().contains(square) ? Tone.LINE : Tone.SURFACE));
            if (scenario.controlPoints().contains(square)) {
                shapes.add(new Outline(cell, Tone.TEXT));
                shapes.add(new Fill(cell.inset(CELL / 2 - 4), Tone.TEXT));
            }
            areas.add(new Area(spot(square), square.toString(), "", cell));
        }
        Map<String, Picture> pictures = cart.rules(project).figures().pictures().stream()
                .collect(Collectors.toMap(PictureSlot::key, slot -> cart.picture(project, slot)));
        for (Side side : Side.values()) {
            Tone tone = side == Side.OPERATOR ? Tone.ACCENT : Tone.COOL;
            scenario.forts(side).stream()
                    .filter(fort -> fort.isOn(size))
                    .forEach(fort -> shapes.add(new Outline(cell(fort).inset(1), tone)));
            scenario.units(side).stream()
                    .filter(unit -> unit.at().isOn(size))
                    .forEach(unit ->
                            shapes.addAll(unit(cell(unit.at()).inset(3), pictures.get(unit.type() + "-icon"), tone)));
        }
        return Optional.of(new MissionMap(MARGIN + size * CELL, MARGIN + size * CELL, shapes, areas));
    }

    /** As on the deck, the operator's units are solid and the opponent's outlined. */
    private static List<Shape> unit(Bounds box, @Nullable Picture icon, Tone side) {
        boolean solid = side == Tone.ACCENT;
        Tone ink = solid ? Tone.BACKGROUND : side;
        return List.of(
                new Fill(box, solid ? side : Tone.BACKGROUND),
                new Outline(box, side),
                icon == null
                        ? new Text(box.middleX(), box.middleY(), "?", ink)
                        : new Art(box.middleX(), box.middleY(), icon, ink));
    }

    private static Bounds cell(Square square) {
        return new Bounds(MARGIN + square.column() * CELL, MARGIN + square.row() * CELL, CELL - 2, CELL - 2);
    }

    @Override
    public Tracking tracking(Game game, SymbolTable symbols) {
        String cursor = symbols.globals().get("*cursor*");
        Float stride = symbols.constants().get("STRIDE");
        // The operator's units come first, after the one that is nobody, and the board starts a row down.
        return cursor == null || stride == null
                ? Tracking.NONE
                : new Tracking(
                        List.of(new Tracking.Probe(cursor, 0, 0)),
                        Tracking.Probe.ofField(symbols, "unit-place", 1, Scenario.MOST_UNITS),
                        Tracking.Probe.ofField(symbols, "ply", 0, 1),
                        stride.intValue(),
                        stride.intValue());
    }
}
