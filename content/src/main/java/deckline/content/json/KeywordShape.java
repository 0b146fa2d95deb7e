package deckline.content.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import deckline.engine.form.Keywords;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An enum, as its keyword in any letter case. */
record KeywordShape(Map<String, Object> constants) implements Shape {
    static KeywordShape of(Class<?> type) {
        Map<String, Object> constants = new LinkedHashMap<>();
        for (Object constant : type.getEnumConstants()) {
            constants.put(Keywords.of((Enum<?>) constant), constant);
        }
        return new KeywordShape(constants);
    }

    @Override
    public Object read(JsonNode node, String pointer, @Nullable Object fallback) {
        if (!node.isTextual()) {
            throw Shape.expected("one of " + String.join(", ", constants.keySet()), node, pointer);
        }
        String word = node.textValue();
        Object constant = constants.get(
                word.strip().toLowerCase(Locale.ROOT).replace('_', '-').replace(' ', '-'));
        if (constant == null) {
            throw new JsonMistake(
                    pointer, "unknown keyword " + Spelling.quote(word) + Spelling.advice(word, constants.keySet()));
        }
        return constant;
    }

    @Override
    public JsonNode write(Object value, @Nullable Object fallback) {
        return NODES.textNode(Keywords.of((Enum<?>) value));
    }

    @Override
    public ObjectNode schema(ObjectNode definitions) {
        ObjectNode schema = NODES.objectNode();
        constants.keySet().forEach(schema.putArray("enum")::add);
        return schema;
    }
}
