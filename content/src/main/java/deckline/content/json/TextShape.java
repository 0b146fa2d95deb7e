package deckline.content.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.lang.reflect.Method;
import org.jspecify.annotations.Nullable;

/** A type marked {@link AsText}. A bare number is parsed as its digits. */
final class TextShape implements Shape {
    private final Method parse;

    TextShape(Class<?> type) {
        try {
            parse = type.getMethod("parse", String.class);
            parse.setAccessible(true);
        } catch (NoSuchMethodException e) {
            throw new IllegalArgumentException(type + " needs a public static parse(String)", e);
        }
    }

    @Override
    public Object read(JsonNode node, String pointer, @Nullable Object fallback) {
        if (!node.isTextual() && !node.isNumber()) {
            throw Shape.expected("text in double quotes", node, pointer);
        }
        try {
            return parse.invoke(null, node.asText());
        } catch (ReflectiveOperationException e) {
            throw RecordShape.refusal(e, pointer);
        }
    }

    @Override
    public JsonNode write(Object value, @Nullable Object fallback) {
        return NODES.textNode(value.toString());
    }

    @Override
    public ObjectNode schema(ObjectNode definitions) {
        ObjectNode schema = NODES.objectNode();
        schema.putArray("type").add("string").add("number");
        return schema;
    }
}
