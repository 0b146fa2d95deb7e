package deckline.content.game;

import deckline.content.asset.DeckText;
import deckline.content.event.MissionTrigger;
import deckline.content.event.Triggered;
import deckline.content.json.Help;
import deckline.content.json.Spelling;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** A mission of a game of the project's own. Its game's game.json says what it may hold. */
public record Level(
        @DeckText @Help("The level's title.") String name,
        @Help("The id of the game that it belongs to.") String game,

        @Help("The fields that its game declares. One that is left out has its standard value.")
        Map<String, Object> fields,

        @Help("Its rows from the top, with one of the game's glyphs for each tile.")
        List<String> grid,

        @Help(Triggered.HELP) List<MissionTrigger> triggers)
        implements Triggered {
    /** The most tiles along either side of any grid. */
    public static final int LARGEST = 128;

    public static final int LONGEST_NAME = 60;

    public Level {
        game = game.toLowerCase(Locale.ROOT);
        Map<String, Object> sorted = new TreeMap<>();
        fields.forEach((key, value) -> {
            if (sorted.put(key.toLowerCase(Locale.ROOT), value) != null) {
                throw new IllegalArgumentException("duplicate key " + Spelling.quote(key) + "; keep one of the two");
            }
        });
        fields = Collections.unmodifiableMap(sorted);
        grid = List.copyOf(grid);
        triggers = List.copyOf(triggers);
    }

    /** One with no triggers. */
    public Level(String name, String game, Map<String, Object> fields, List<String> grid) {
        this(name, game, fields, grid, List.of());
    }

    public int width() {
        return grid.stream().mapToInt(String::length).max().orElse(0);
    }

    public int height() {
        return grid.size();
    }

    /** The glyph in a cell, or the filler where the grid does not reach. */
    public char at(int x, int y, char filler) {
        return y >= 0 && y < height() && x >= 0 && x < grid.get(y).length()
                ? grid.get(y).charAt(x)
                : filler;
    }

    /** Gives each cell's glyph, by its column and row. */
    @FunctionalInterface
    public interface Glyphs {
        char at(int x, int y);
    }

    public Level withGrid(int width, int height, Glyphs glyphs) {
        List<String> rows = new ArrayList<>();
        for (int y = 0; y < height; y++) {
            StringBuilder row = new StringBuilder();
            for (int x = 0; x < width; x++) {
                row.append(glyphs.at(x, y));
            }
            rows.add(row.toString());
        }
        return new Level(name, game, fields, rows, triggers);
    }
}
