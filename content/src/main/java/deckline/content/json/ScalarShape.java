package deckline.content.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Text, numbers and switches. */
enum ScalarShape implements Shape {
    TEXT("string", "text in double quotes"),
    BOOLEAN("boolean", "true or false"),
    INT("integer", "a whole number"),
    LONG("integer", "a whole number"),
    DOUBLE("number", "a number");

    private static final Map<Class<?>, ScalarShape> BY_TYPE = Map.of(
            String.class,
            TEXT,
            boolean.class,
            BOOLEAN,
            Boolean.class,
            BOOLEAN,
            int.class,
            INT,
            Integer.class,
            INT,
            long.class,
            LONG,
            Long.class,
            LONG,
            double.class,
            DOUBLE,
            Double.class,
            DOUBLE);

    private final String schemaType;
    private final String description;

    ScalarShape(String schemaType, String description) {
        this.schemaType = schemaType;
        this.description = description;
    }

    static ScalarShape of(Class<?> type) {
        return Objects.requireNonNull(BY_TYPE.get(type), () -> type + " has no JSON form");
    }

    @Override
    public Object read(JsonNode node, String pointer, @Nullable Object fallback) {
        boolean fits = switch (this) {
            case TEXT -> node.isTextual();
            case BOOLEAN -> node.isBoolean();
            case INT, LONG -> node.isNumber() && node.doubleValue() == Math.rint(node.doubleValue());
            case DOUBLE -> node.isNumber();
        };
        if (!fits) {
            boolean quoted = node.isTextual() && node.textValue().matches("-?[\\d.]+|true|false");
            throw Shape.expected(description + (quoted ? " without quotes" : ""), node, pointer);
        }
        if ((this == INT && !node.canConvertToInt())
                || (this == LONG && !node.canConvertToLong())
                || !Double.isFinite(node.doubleValue())) {
            throw new JsonMistake(pointer, Shape.subject(pointer) + " is far too large a number");
        }
        return switch (this) {
            case TEXT -> node.textValue();
            case BOOLEAN -> node.booleanValue();
            case INT -> node.intValue();
            case LONG -> node.longValue();
            case DOUBLE -> node.doubleValue();
        };
    }

    @Override
    public JsonNode write(Object value, @Nullable Object fallback) {
        return switch (this) {
            case TEXT -> NODES.textNode((String) value);
            case BOOLEAN -> NODES.booleanNode((Boolean) value);
            case INT, LONG -> NODES.numberNode(((Number) value).longValue());
            case DOUBLE -> NODES.numberNode(((Number) value).doubleValue());
        };
    }

    @Override
    public ObjectNode schema(ObjectNode definitions) {
        return NODES.objectNode().put("type", schemaType);
    }
}
