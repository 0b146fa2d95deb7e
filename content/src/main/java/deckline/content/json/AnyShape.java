package deckline.content.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import deckline.content.machine.Part;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A component of type Object, whose shape a game's definition decides: a scalar, or a list or map of these. */
enum AnyShape implements Shape {
    ANY;

    private static Shape of(Object value) {
        if (value instanceof List) {
            return new ListShape(ANY);
        }
        return value instanceof Map ? new MapShape(ScalarShape.TEXT, ANY) : Shape.of(value.getClass());
    }

    @Override
    public Object read(JsonNode node, String pointer, @Nullable Object fallback) {
        Object like = switch (node.getNodeType()) {
            case ARRAY -> List.of();
            case OBJECT -> Map.of();
            case BOOLEAN -> true;
            case NUMBER -> 0;
            case STRING -> "";
            default -> throw Shape.expected("a value", node, pointer);
        };
        return of(like).read(node, pointer, null);
    }

    @Override
    public JsonNode write(Object value, @Nullable Object fallback) {
        return of(value).write(value, null);
    }

    @Override
    public ObjectNode schema(ObjectNode definitions) {
        return NODES.objectNode();
    }

    @Override
    public List<Part> parts(Object value) {
        return of(value).parts(value);
    }

    @Override
    public Object with(Object value, String step, @Nullable Object part) {
        return of(value).with(value, step, part);
    }
}
