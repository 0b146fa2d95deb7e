package deckline.content.game;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.auto.service.AutoService;
import deckline.content.asset.AssetKind;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Problem;
import deckline.content.asset.Problems;
import deckline.content.asset.Project;
import deckline.content.asset.Validation;
import deckline.content.asset.Written;
import deckline.content.json.BadInputException;
import deckline.content.json.Json;
import deckline.content.json.Pointers;
import deckline.content.json.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

@AutoService(AssetKind.class)
public final class LevelKind extends AssetKind<Level> {
    private static final int FIRST_WIDTH = 9;
    private static final int FIRST_HEIGHT = 5;

    public LevelKind() {
        super(Level.class, "levels", "level", "Level");
    }

    @Override
    public Level blank(String name) {
        return new Level(name, "", Map.of(), List.of());
    }

    /** It is an empty grid with the tiles that every level must have, spread along its middle row. */
    @Override
    public Level blank(String name, Project project, String game) {
        String id = Stream.concat(Stream.of(game), GameFolder.ids(project).stream())
                .filter(known -> declared(project, known).isPresent())
                .findFirst()
                .orElseThrow(
                        () -> new BadInputException(
                                "a level belongs to a game of the project's own whose game.json declares \"missions\", and there is none"));
        Level level = new Level(name, id, Map.of(), List.of());
        Definition.Grid grid = declared(project, id).orElseThrow().grid();
        if (grid == null) {
            return level;
        }
        int width = Math.min(grid.width(), FIRST_WIDTH);
        int height = Math.min(grid.height(), FIRST_HEIGHT);
        char[] cells = grid.glyphs().substring(0, 1).repeat(width * height).toCharArray();
        String needed = grid.tiles().values().stream()
                .skip(1)
                .map(tile -> tile.glyph().repeat(Math.max(0, Math.min(cells.length, tile.least()))))
                .collect(Collectors.joining());
        int step = Math.max(1, (width - 1) / Math.max(1, needed.length() - 1));
        for (int i = 0; i < needed.length(); i++) {
            cells[(height / 2 * width + i * step) % cells.length] = needed.charAt(i);
        }
        return level.withGrid(width, height, (x, y) -> cells[y * width + x]);
    }

    /** What a game's levels hold, if it is one of the project's own and has any. */
    public static Optional<Definition.Missions> declared(Project project, String game) {
        return StockGame.withId(game).isPresent() || !GameFolder.ids(project).contains(game)
                ? Optional.empty()
                : Optional.ofNullable(Definitions.of(GameFolder.of(project, game))
                        .definition()
                        .missions());
    }

    @Override
    public List<AssetRef> needs(Level level, Project project) {
        return GameFolder.refs(project, level.game());
    }

    @Override
    public List<Written> texts(Level level, Project project) {
        List<Written> texts = new ArrayList<>(super.texts(level, project));
        declared(project, level.game())
                .ifPresent(missions -> missions.fields().forEach((key, field) -> {
                    if (field.type() == Definition.Type.TEXT) {
                        Object text = Definitions.of(GameFolder.of(project, level.game()))
                                .value(level.fields(), key, field);
                        texts.add(new Written(Pointers.of("fields", key), key, text.toString(), field.help()));
                    }
                }));
        return texts;
    }

    @Override
    public void validate(Level level, Project project, Problems problems) {
        if (level.name().length() > Level.LONGEST_NAME) {
            problems.error(
                    "/name",
                    "the name has " + level.name().length() + " characters; the limit is " + Level.LONGEST_NAME);
        }
        Definition.Missions missions = declared(project, level.game()).orElse(null);
        if (missions == null) {
            AssetRef definition = GameFile.ref(level.game(), GameFile.DEFINITION);
            if (Validation.of(project, definition).stream().noneMatch(Problem::isError)) {
                List<String> games = GameFolder.ids(project).stream()
                        .filter(id -> declared(project, id).isPresent())
                        .toList();
                problems.error(
                        "/game",
                        "no game " + Spelling.quote(level.game()) + " declares \"missions\" in its game.json"
                                + Spelling.advice(level.game(), games));
            }
            return;
        }
        Figures figures = Definitions.of(GameFolder.of(project, level.game()));
        DefinitionRules.checkFields(figures, missions.fields(), level.fields(), "/fields", problems);
        MissionTriggerRules.check(level, figures, problems);
        if (missions.grid() != null) {
            validateGrid(level, missions.grid(), problems);
        } else if (!level.grid().isEmpty()) {
            problems.error("/grid", "the game's levels have no grid; remove it");
        }
    }

    private static void validateGrid(Level level, Definition.Grid grid, Problems problems) {
        if (level.width() == 0 || level.width() > grid.width() || level.height() > grid.height()) {
            problems.error(
                    "/grid",
                    "the grid is " + level.width() + " by " + level.height() + "; it must be from 1 by 1 to "
                            + grid.width() + " by " + grid.height());
            return;
        }
        for (int y = 0; y < level.height(); y++) {
            String at = Pointers.of("grid", y);
            String row = level.grid().get(y);
            if (row.length() != level.width()) {
                problems.error(
                        at,
                        "this row has " + Spelling.count(row.length(), "tile") + ", and the longest has "
                                + level.width() + "; make them equal");
            }
            row.chars()
                    .filter(glyph -> grid.glyphs().indexOf(glyph) < 0)
                    .findFirst()
                    .ifPresent(glyph -> problems.error(
                            at,
                            "no tile has the glyph " + Spelling.quote(Character.toString(glyph)) + ", in column "
                                    + (row.indexOf(glyph) + 1) + "; choose from " + grid.glyphs()));
        }
        String cells = String.join("", level.grid());
        grid.tiles().forEach((name, tile) -> {
            int count = (int) cells.chars()
                    .filter(glyph -> glyph == tile.glyph().charAt(0))
                    .count();
            String has = "it has " + Spelling.count(count, name + " tile");
            if (count < tile.least()) {
                problems.error("/grid", has + ", and needs at least " + tile.least());
            } else if (tile.most() != null && count > tile.most()) {
                problems.error("/grid", has + ", and may have at most " + tile.most());
            }
        });
    }

    /** Adds the fields and glyphs of each game, which apply to a level that names that game. */
    @Override
    public void refineSchema(ObjectNode schema, Supplier<Project> games) {
        Project project = games.get();
        for (String id : GameFolder.ids(project)) {
            declared(project, id).ifPresent(missions -> {
                ObjectNode rule = schema.withArrayProperty("allOf").addObject();
                rule.putObject("if").putObject("properties").putObject("game").put("const", id);
                ObjectNode then = rule.putObject("then").putObject("properties");
                ObjectNode fields = then.putObject("fields")
                        .put("additionalProperties", false)
                        .putObject("properties");
                Figures figures = Definitions.of(GameFolder.of(project, id));
                missions.fields().forEach((key, field) -> fields.set(key, schema(figures, field)));
                if (missions.grid() != null) {
                    String glyphs = missions.grid().glyphs().replaceAll("[\\\\\\]\\[^-]", "\\\\$0");
                    then.putObject("grid")
                            .put("maxItems", missions.grid().height())
                            .putObject("items")
                            .put(
                                    "pattern",
                                    "^[" + glyphs + "]{1," + missions.grid().width() + "}$");
                }
            });
        }
    }

    private static JsonNode schema(Figures figures, Definition.Column field) {
        Map<String, Object> schema = new TreeMap<>(
                switch (field.type()) {
                    case NUMBER ->
                        Map.<String, Object>of("type", "integer", "minimum", field.min(), "maximum", field.max());
                    case CHOICE -> Map.<String, Object>of("enum", figures.choices(field));
                    case TEXT, PICTURE, CELL -> Map.<String, Object>of("type", "string", "maxLength", field.max());
                });
        schema.put("description", field.help());
        schema.put("default", figures.standard(field));
        return Json.tree(schema);
    }
}
