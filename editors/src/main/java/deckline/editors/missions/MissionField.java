package deckline.editors.missions;

import deckline.content.asset.Asset;
import deckline.content.asset.DeckText;
import deckline.content.game.Definition;
import deckline.content.game.Figures;
import deckline.content.game.Level;
import deckline.content.json.Field;
import deckline.content.json.Pointers;
import deckline.content.json.Range;
import deckline.content.json.Records;
import deckline.editors.kit.field.Fields;
import deckline.exporters.difficulty.Mission;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A plain value of a mission, which a table can show and change.
 *
 * @param key what makes it the same column in missions of different games
 * @param value as it is now, or its standard one
 * @param choices what it can hold, or none if it is typed
 */
record MissionField(String key, String pointer, Object value, double min, double max, List<?> choices) {
    static final String NAME = "name";
    private static final String THREAT = "threat";

    /** Texts, numbers with a range and choices. The name comes first, and the threat next. */
    static Map<String, MissionField> of(Mission mission) {
        Asset asset = mission.asset();
        Map<String, MissionField> fields = new LinkedHashMap<>();
        fields.put(NAME, new MissionField(NAME, "/name", asset.name(), 0, 0, List.of()));
        mission.game()
                .threats()
                .ifPresent(threats -> fields.put(
                        THREAT,
                        new MissionField(
                                THREAT, threats.pointer(), mission.threat(), 1, threats.highest(), List.of())));
        for (Field field : Records.fields(asset.getClass())) {
            Object value = field.get(asset);
            if (value instanceof Enum<?>
                    || (value instanceof Integer && field.range().isPresent())
                    || (value instanceof String
                            && field.annotation(DeckText.class).isPresent())) {
                fields.putIfAbsent(
                        field.key(),
                        new MissionField(
                                field.key(),
                                Pointers.of(field.key()),
                                value,
                                field.range().map(Range::min).orElse(0.0),
                                field.range().map(Range::max).orElse(0.0),
                                value instanceof Enum<?> constant
                                        ? List.of(constant.getDeclaringClass().getEnumConstants())
                                        : List.of()));
            }
        }
        Definition.Missions declared = mission.game().definition().missions();
        if (asset instanceof Level level && declared != null) {
            Figures figures = mission.game().figures();
            declared.fields()
                    .forEach((key, column) -> fields.putIfAbsent(
                            key,
                            new MissionField(
                                    key,
                                    Pointers.of("fields", key),
                                    figures.value(level.fields(), key, column),
                                    column.min(),
                                    column.max(),
                                    column.type() == Definition.Type.CHOICE ? figures.choices(column) : List.of())));
        }
        return fields;
    }

    static String words(Object value) {
        return value instanceof Enum<?> constant
                ? Fields.words(constant)
                : value.toString().replace('\n', ' ');
    }

    /** Numbers by their size, and anything else by its words. */
    static int compare(@Nullable Object first, @Nullable Object second) {
        if (first instanceof Number one && second instanceof Number other) {
            return Double.compare(one.doubleValue(), other.doubleValue());
        }
        return first instanceof Number != second instanceof Number
                ? (first instanceof Number ? 1 : -1)
                : String.CASE_INSENSITIVE_ORDER.compare(
                        first == null ? "" : words(first), second == null ? "" : words(second));
    }

    boolean isText() {
        return choices.isEmpty() && !(value instanceof Number);
    }

    /** Whether a value from another mission's field of this key suits this one. */
    boolean takes(Object other) {
        return choices.isEmpty()
                ? other.getClass() == value.getClass()
                        && !(other instanceof Integer number && (number < min || number > max))
                : choices.contains(other);
    }
}
