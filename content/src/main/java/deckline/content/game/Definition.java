package deckline.content.game;

import deckline.content.json.Default;
import deckline.content.json.Help;
import deckline.content.json.Range;
import deckline.content.json.Shorthand;
import deckline.content.picture.Picture;
import deckline.engine.cipher.Slot;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A game's game.json: what the studio and the game's Lisp both have to know, declared once. */
public record Definition(
        @Help("The game's name, for display.") String name,

        @Default("1")
        @Range(min = 1, max = 9999)
        @Help("Raise it when a change to the rules can change how a saved replay ends.")
        int rulesVersion,

        @Help("The numbers that a cart may change. The Lisp reads one as (tuned KEY).")
        Map<String, Figure> tuning,

        @Help("Tables with named rows, such as kinds of piece. The Lisp reads a number as (tuned TABLE-COLUMN row).")
        Map<String, Table> tables,

        @Help(
                "Single pictures that a cart may replace, each declared as a column is. The Lisp gets one as (picture KEY).")
        Map<String, Column> pictures,

        @Help("What the game raises, for the sound, the voice and triggers to follow.")
        Map<String, Event> events,

        @Help("What the game reports, for conditions to test and lines to say, each with what it means.")
        Map<String, Value> values,

        @Help("The changes to play that a mission's triggers can make.")
        Map<String, Action> actions,

        @Help("Tuning keys that carts were saved with, each with the keys that its number now goes to.")
        Map<String, List<String>> renamed,

        @Help("What each of the game's levels holds. Without it, a cart of the game carries no missions.") @Nullable
        Missions missions) {

    static Definition named(String name) {
        return new Definition(name, 1, Map.of(), Map.of(), Map.of(), Map.of(), Map.of(), Map.of(), Map.of(), null);
    }

    /** A number in the rules. One that runs from 0 to 1 is shown as a switch. */
    public record Figure(
            @Default("Rules") @Help("The heading under which the cart editor shows it.")
            String group,

            @Default("") @Help("Left out, the key is shown.")
            String label,

            @Help("Its value unless a cart changes it.") int standard,
            @Default("0") int min,
            @Default("255") @Help("At most 65535.") int max,
            @Default("") String help) {}

    /**
     * Its rows are numbered in the order in which they are written. With {@code columnsOf} it is a cross table, which
     * has a column for each row of another table, and one of its {@code choices} in each cell.
     */
    public record Table(
            @Default("") @Help("Left out, the key is shown.")
            String label,

            @Default("") String help,

            @Default("0") @Range(min = 0, max = 1) @Help("The number of the first row.")
            int first,

            Map<String, Column> columns,

            @Help("The table whose rows are this one's rows.") @Nullable
            String rowsOf,

            @Help("The table whose rows are this one's columns.") @Nullable
            String columnsOf,

            @Help("What a cross table's cell can hold. One that is left out holds the first.")
            List<String> choices,

            @Help("Each row's cells, by column. Any row may also have a name and a help text.")
            Map<String, Map<String, Object>> rows) {}

    /** A cart may change a number in a table, under the key ROW-COLUMN. */
    public record Column(
            @Default("number") Type type,
            @Default("") String help,

            @Default("") @Help("The heading under which the cart editor shows its numbers.")
            String group,

            @Help("The cell of a row that leaves it out.") @Nullable
            Object standard,

            @Default("0") int min,
            @Default("255") @Help("At most 65535.") int max,
            @Help("What a choice can hold.") List<String> choices,

            @Help("The table among whose rows a choice chooses.") @Nullable
            String rowsOf,

            @Default("128") @Range(min = 1, max = Picture.WIDEST) @Help("The most cells across a picture.")
            int width,

            @Default("73") @Range(min = 1, max = Picture.TALLEST) @Help("The most rows in a picture.")
            int height) {}

    /** A field is declared as a column is. The {@code max} of a text is its length. */
    public record Missions(
            @Help("What a level has besides its name and its grid.")
            Map<String, Column> fields,

            @Nullable Grid grid) {}

    /** Its tiles are numbered in the order in which they are written. The first is what an empty cell holds. */
    public record Grid(
            @Default("16") @Range(min = 1, max = Level.LARGEST) @Help("The most columns that a level may have.")
            int width,

            @Default("12") @Range(min = 1, max = Level.LARGEST) @Help("The most rows that a level may have.")
            int height,

            Map<String, Tile> tiles,

            @Help(
                    "The state fields that say where the player is, for playtests: one that holds x + y * GRID-WIDTH, or one for x and one for y.")
            List<String> player) {
        /** Each tile's glyph, in order. */
        public String glyphs() {
            return tiles.values().stream().map(Tile::glyph).collect(Collectors.joining());
        }
    }

    public record Tile(
            @Help("The one character that stands for it in a level's file, and paints it in the editor.")
            String glyph,

            @Default("") String help,

            @Default("false") @Help("Whether the editor draws it as a filled block.")
            boolean solid,

            @Default("0") @Help("The fewest that a level may have.")
            int least,

            @Help("The most that a level may have. At 1, painting it moves it.") @Nullable
            Integer most) {}

    public enum Type {
        NUMBER,
        CHOICE,
        /** Text, or a list of lines, that the deck shows. */
        TEXT,
        /** Art, as a list of lines. A cart may replace it, under the key ROW-COLUMN. */
        PICTURE,
        /** A place on a board, as its row's letter and its column's number, such as C3. Only an action has one. */
        CELL
    }

    public record Event(
            @Shorthand @Default("") @Help("When the game raises it.")
            String help,

            @Default("false")
            @Help("Whether it comes beside other events. The sound then follows it only where it is named.")
            boolean aside,

            @Default("false") @Help("Whether the rules raise it, so that a trigger on it can change play.")
            boolean rules,

            @Help("With this, the voice remembers the event. It names the value that goes in each slot.") @Nullable
            Map<Slot, String> remembers,

            @Help("The lines that a new grammar starts with for this event.")
            List<String> says) {}

    public record Value(
            @Shorthand @Default("") @Help("What it means.") String help,

            @Help("The names of its numbers, from 0.") List<String> choices,

            @Help("The table whose rows its numbers stand for.") @Nullable
            String rowsOf,

            @Default("0")
            @Range(min = 0, max = 255)
            @Help("For a value that is words, its most characters. A line can say it, but no condition can test it.")
            int text,

            @Default("false") @Help("Whether it follows from the state alone, so that a change to play can rest on it.")
            boolean rules) {}

    public record Action(
            @Default("") String help,

            @Help("What a trigger says about it. Each is declared as a column is, and is a number, a choice or a cell.")
            Map<String, Column> fields) {}
}
