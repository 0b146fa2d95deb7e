package deckline.exporters.level;

import static java.util.Objects.requireNonNull;

import deckline.content.cart.Game;
import deckline.content.game.Definition;
import deckline.content.game.Figures;
import deckline.content.game.Level;
import deckline.engine.display.CodePage;
import deckline.engine.form.Form;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Where the parts of a level lie in its blob, and the constants by which lib/levels.lsp finds them. A number or a choice
 * is a word. A text is two words, for where it starts and ends. The grid follows, a byte a tile, and then the texts.
 */
final class LevelLayout {
    private static final int WIDTH_AT = 0;
    private static final int HEIGHT_AT = 1;
    private static final int WORD = 2;
    private static final int MOST_BYTES = 0xFFFF;
    private static final String NAME = "name";

    private final Figures figures;
    private final Map<String, Definition.Column> fields = new LinkedHashMap<>();
    private final Definition.@Nullable Grid grid;
    private final Map<String, Integer> places = new HashMap<>();
    private final int gridAt;

    LevelLayout(Game game) {
        Definition.Missions missions = requireNonNull(game.definition().missions());
        figures = game.figures();
        grid = missions.grid();
        fields.put(
                NAME,
                new Definition.Column(
                        Definition.Type.TEXT, "", "", null, 0, Level.LONGEST_NAME, List.of(), null, 1, 1));
        fields.putAll(missions.fields());
        int at = HEIGHT_AT + 1;
        for (Map.Entry<String, Definition.Column> field : fields.entrySet()) {
            places.put(field.getKey(), at);
            at += field.getValue().type() == Definition.Type.TEXT ? 2 * WORD : WORD;
        }
        gridAt = at;
    }

    Map<String, Form> constants() {
        Map<String, Integer> numbers = new HashMap<>(
                Map.of("level-width-at", WIDTH_AT, "level-height-at", HEIGHT_AT, "level-grid-at", gridAt));
        List<Form> texts = new ArrayList<>();
        fields.forEach((key, field) -> {
            numbers.put("level:" + key, places.get(key));
            field.choices()
                    .forEach(choice -> numbers.put("level-" + key + ":" + choice, figures.numberOf(field, choice)));
            if (field.type() == Definition.Type.TEXT) {
                texts.add(Form.sym(key));
            }
        });
        if (grid != null) {
            List<String> tiles = List.copyOf(grid.tiles().keySet());
            tiles.forEach(tile -> numbers.put("tile:" + tile, tiles.indexOf(tile)));
            numbers.putAll(
                    Map.of("tile-count", tiles.size(), "grid-width", grid.width(), "grid-height", grid.height()));
        }
        Map<String, Form> constants = new HashMap<>(Map.of("LEVEL-TEXTS", Form.list(texts)));
        numbers.forEach((name, number) -> constants.put(name.toUpperCase(Locale.ROOT), Form.num(number)));
        return constants;
    }

    /** A value that breaks a rule is forced into range, so that the preview still runs. */
    byte[] pack(Level level) {
        int width = grid == null ? 0 : Math.min(grid.width(), level.width());
        int height = grid == null ? 0 : Math.min(grid.height(), level.height());
        ByteBuffer out = ByteBuffer.allocate(MOST_BYTES).order(ByteOrder.LITTLE_ENDIAN);
        out.put(WIDTH_AT, (byte) width).put(HEIGHT_AT, (byte) height).position(gridAt);
        String glyphs = grid == null ? "" : grid.glyphs();
        for (int cell = 0; cell < width * height; cell++) {
            out.put((byte) Math.max(0, glyphs.indexOf(level.at(cell % width, cell / width, glyphs.charAt(0)))));
        }
        fields.forEach((key, field) -> {
            Object value = key.equals(NAME) ? level.name() : figures.value(level.fields(), key, field);
            int at = requireNonNull(places.get(key));
            switch (field.type()) {
                case NUMBER, CHOICE, CELL -> out.putShort(at, (short) figures.number(field, value));
                case TEXT, PICTURE -> {
                    byte[] text = CodePage.encodeParagraphs(value.toString()).getBytes(StandardCharsets.ISO_8859_1);
                    out.putShort(at, (short) out.position());
                    out.put(text, 0, Math.min(text.length, Math.min(field.max(), out.remaining())));
                    out.putShort(at + WORD, (short) out.position());
                }
            }
        });
        return Arrays.copyOf(out.array(), out.position());
    }
}
