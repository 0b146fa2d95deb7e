package deckline.content.picture;

import deckline.content.asset.Asset;
import deckline.content.asset.DeckText;
import deckline.content.json.Help;
import deckline.content.json.Range;
import java.util.List;

/** Art for the deck's screen. Each cell holds a glyph, and ▀, ▄ and █ divide a cell into two half blocks. */
public record Picture(
        @Help("The picture's name, for display.") String name,

        @Range(min = 1, max = Picture.WIDEST) @Help("Its width, in cells.")
        int width,

        @DeckText @Help("Its rows from the top, a character for each cell. Spaces at the end of a row may be left out.")
        List<String> rows,

        @Help("Laid out as the rows are, with # for each cell that is drawn dark on light.")
        List<String> inverse)
        implements Asset {
    public static final int WIDEST = 128;
    public static final int TALLEST = 73;

    public Picture {
        rows = List.copyOf(rows);
        inverse = List.copyOf(inverse);
    }

    /** Art as a game.json has it. Lines of nothing but # and . are lit cells and dark ones. */
    public static Picture ofLines(String name, List<String> lines) {
        boolean blocks = lines.stream().allMatch(line -> line.matches("[#.]*"));
        return new Picture(
                name,
                Math.max(1, lines.stream().mapToInt(String::length).max().orElse(1)),
                lines.stream()
                        .map(line -> (blocks ? line.replace('#', Sheet.FULL).replace('.', ' ') : line).stripTrailing())
                        .toList(),
                List.of());
    }

    public int height() {
        return rows.size();
    }
}
