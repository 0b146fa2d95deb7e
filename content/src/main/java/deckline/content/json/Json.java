package deckline.content.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Records to and from JSON. A component may be text, a number, a boolean, an enum, a list, a map, a record, a sealed
 * interface of records or an {@link AsText} type. Values at their {@link Default} are left out; a record with a public
 * constant {@code DEFAULT} takes all of its defaults from that. Reading throws {@link JsonMistake}.
 */
public final class Json {
    private Json() {}

    public static <T> T read(String text, Class<T> type) {
        return read(JsonText.parse(text), type);
    }

    public static <T> T read(JsonNode tree, Class<T> type) {
        return type.cast(Shape.of(type).read(tree, "", null));
    }

    /** Reads a list of values, or one value standing alone, as the clipboard may hold either. */
    public static <T> List<T> readList(String text, Class<T> type) {
        JsonNode tree = JsonText.parse(text);
        return tree.isArray() ? tree.valueStream().map(item -> read(item, type)).toList() : List.of(read(tree, type));
    }

    /** Text that ends in a line break. The value may also be a tree, or a list or map of values, nulls included. */
    public static String write(Object value) {
        return JsonLayout.print(tree(value));
    }

    /** The same on one line, with no line break. */
    public static String line(Object value) {
        return JsonLayout.line(tree(value));
    }

    public static JsonNode tree(@Nullable Object value) {
        if (value == null) {
            return NullNode.getInstance();
        } else if (value instanceof JsonNode node) {
            return node;
        } else if (value instanceof Collection<?> items) {
            return Shape.NODES.arrayNode().addAll(items.stream().map(Json::tree).toList());
        } else if (value instanceof Map<?, ?> entries) {
            ObjectNode object = Shape.NODES.objectNode();
            entries.forEach((key, entry) -> object.set(tree(key).asText(), tree(entry)));
            return object;
        }
        Class<?> type = value instanceof Enum<?> constant ? constant.getDeclaringClass() : value.getClass();
        return Shape.of(type).write(value, null);
    }

    /** A JSON Schema (draft 7) for a record. */
    public static ObjectNode schema(Class<?> record) {
        ObjectNode definitions = Shape.NODES.objectNode();
        ObjectNode schema = Shape.NODES.objectNode().put("$schema", "http://json-schema.org/draft-07/schema#");
        schema.setAll(new RecordShape(record).objectSchema(definitions, null));
        return definitions.isEmpty() ? schema : schema.set("definitions", definitions);
    }
}
