package deckline.games.icebreaker.map;

import com.google.auto.service.AutoService;
import deckline.content.asset.Asset;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.cart.Game;
import deckline.content.game.Figures;
import deckline.content.game.Row;
import deckline.content.json.Pointers;
import deckline.engine.display.Font;
import deckline.engine.playtest.Tracking;
import deckline.engine.symbols.SymbolTable;
import deckline.exporters.map.Mapper;
import deckline.exporters.map.MissionMap;
import deckline.exporters.map.MissionMap.Area;
import deckline.exporters.map.MissionMap.Bounds;
import deckline.exporters.map.MissionMap.Fill;
import deckline.exporters.map.MissionMap.Outline;
import deckline.exporters.map.MissionMap.Shape;
import deckline.exporters.map.MissionMap.Text;
import deckline.exporters.map.MissionMap.Tone;
import deckline.exporters.map.Spot;
import deckline.games.icebreaker.chain.Chain;
import deckline.games.icebreaker.chain.ChainSystem;
import deckline.games.icebreaker.chain.IceBreaker;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Draws the systems from left to right, each a ring of zones that runs clockwise. A spot is a system and a zone. */
@AutoService(Mapper.class)
public final class ChainMapper implements Mapper {
    private static final int ZONE_WIDTH = 56;
    private static final int ZONE_HEIGHT = 40;
    private static final int GAP = 6;
    private static final int HEADING = 18;
    private static final int SYSTEM_WIDTH = 2 * ZONE_WIDTH + GAP;
    private static final int LINK = 18;
    private static final int ROWS = ChainSystem.MOST_ZONES / 2;

    @Override
    public Class<Chain> missionType() {
        return Chain.class;
    }

    @Override
    public Optional<MissionMap> map(Project project, Cart cart, Asset mission) {
        List<ChainSystem> systems =
                ((Chain) mission).systems().stream().limit(Chain.MOST_SYSTEMS).toList();
        Figures figures = cart.rules(project).figures();
        List<Shape> shapes = new ArrayList<>();
        List<Area> areas = new ArrayList<>();
        for (int index = 0; index < systems.size(); index++) {
            ChainSystem system = systems.get(index);
            int left = index * (SYSTEM_WIDTH + LINK);
            shapes.add(
                    new Text(left + SYSTEM_WIDTH / 2, HEADING / 3, fitted(system.name(), SYSTEM_WIDTH), Tone.ACCENT));
            if (index > 0) {
                shapes.add(new Text(left - LINK / 2, HEADING + ZONE_HEIGHT / 2, "→", Tone.MUTED));
            }
            int count = Math.min(system.zones().size(), ChainSystem.MOST_ZONES);
            for (int zone = 0; zone < count; zone++) {
                shapes.add(link(box(left, zone, count), box(left, (zone + 1) % count, count)));
            }
            for (int zone = 0; zone < count; zone++) {
                Bounds box = box(left, zone, count);
                String ice = system.zones().get(zone).ice();
                String name =
                        figures.row(IceBreaker.CLASSES, ice).map(Row::name).orElse(ice);
                shapes.add(new Fill(box, Tone.SURFACE));
                shapes.add(new Outline(box, tone(ice)));
                shapes.add(new Text(box.x() + Font.SIZE, box.y() + Font.SIZE, Integer.toString(zone), Tone.MUTED));
                shapes.add(new Text(box.middleX(), box.middleY() + 1, fitted(name, ZONE_WIDTH - 2), tone(ice)));
                areas.add(new Area(
                        new Spot(index, zone),
                        system.name() + ", zone " + zone,
                        Pointers.of("systems", index, "zones", zone),
                        box));
            }
        }
        int rows = systems.stream()
                .mapToInt(system -> Math.min(ROWS, (system.zones().size() + 1) / 2))
                .max()
                .orElse(0);
        return rows == 0
                ? Optional.empty()
                : Optional.of(new MissionMap(
                        systems.size() * (SYSTEM_WIDTH + LINK) - LINK,
                        HEADING + rows * (ZONE_HEIGHT + GAP) - GAP,
                        shapes,
                        areas));
    }

    /** Zone 0 is at the top left. The ring goes down the right and back up the left, with an odd zone out at the bottom. */
    private static Bounds box(int left, int zone, int count) {
        int rows = (count + 1) / 2;
        boolean right = zone >= 1 && zone <= rows;
        int row = right ? zone - 1 : (count - zone) % count;
        int step = ZONE_WIDTH + GAP;
        int x = count % 2 == 1 && zone == rows ? step / 2 : right ? step : 0;
        return new Bounds(left + x, HEADING + row * (ZONE_HEIGHT + GAP), ZONE_WIDTH, ZONE_HEIGHT);
    }

    /** A short bar across the gap between neighbours. */
    private static Shape link(Bounds from, Bounds to) {
        int x = (from.middleX() + to.middleX()) / 2;
        int y = (from.middleY() + to.middleY()) / 2;
        return new Fill(
                from.y() == to.y() ? new Bounds(x - GAP / 2, y - 1, GAP, 2) : new Bounds(x - 1, y - GAP / 2, 2, GAP),
                Tone.MUTED);
    }

    private static String fitted(String text, int width) {
        return text.substring(0, Math.min(text.length(), width / Font.SIZE)).replace('\n', ' ');
    }

    /** What tells the classes of ICE apart, here and in the editor. */
    public static Tone tone(String ice) {
        return switch (ice) {
            case "junk" -> Tone.MUTED;
            case "red" -> Tone.DANGER;
            case "hunter" -> Tone.COOL;
            case "black" -> Tone.TEXT;
            default -> Tone.GOOD;
        };
    }

    @Override
    public Tracking tracking(Game game, SymbolTable symbols) {
        return new Tracking(
                Stream.of("system", "here")
                        .flatMap(name -> Tracking.Probe.ofField(symbols, name, 0, 1).stream())
                        .toList(),
                List.of(),
                List.of(),
                1,
                0);
    }
}
