package deckline.content.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A sealed interface of records. The field {@code type} holds the record's name as a keyword. */
record ChoiceShape(Map<String, RecordShape> choices) implements Shape {
    private static final String TYPE = "type";

    static ChoiceShape of(Class<?> type) {
        Map<String, RecordShape> choices = new LinkedHashMap<>();
        for (Class<?> choice : type.getPermittedSubclasses()) {
            choices.put(keyword(choice), new RecordShape(choice));
        }
        return new ChoiceShape(choices);
    }

    private static String keyword(Class<?> choice) {
        return choice.getSimpleName().replaceAll("(?<=.)(?=[A-Z])", "-").toLowerCase(Locale.ROOT);
    }

    @Override
    public Object read(JsonNode node, String pointer, @Nullable Object fallback) {
        if (!(node instanceof ObjectNode object)) {
            throw Shape.expected("an object in { }", node, pointer);
        }
        ObjectNode fields = NODES.objectNode().setAll(object);
        String key = Spelling.match(
                        TYPE, object.propertyStream().map(Map.Entry::getKey).toList())
                .orElseThrow(() -> new JsonMistake(
                        pointer, "\"type\" is missing; choose from " + String.join(", ", choices.keySet())));
        KeywordShape keywords = new KeywordShape(new LinkedHashMap<>(choices));
        return ((Shape) keywords.read(fields.remove(key), pointer + "/" + key, null)).read(fields, pointer, null);
    }

    @Override
    public JsonNode write(Object value, @Nullable Object fallback) {
        return NODES.objectNode()
                .put(TYPE, keyword(value.getClass()))
                .setAll(new RecordShape(value.getClass()).write(value, null));
    }

    @Override
    public ObjectNode schema(ObjectNode definitions) {
        ObjectNode schema = NODES.objectNode();
        ArrayNode options = schema.putArray("oneOf");
        choices.forEach((keyword, choice) -> {
            ObjectNode option = choice.objectSchema(definitions, null);
            option.withObjectProperty("properties").putObject(TYPE).put("const", keyword);
            option.withArrayProperty("required").add(TYPE);
            options.add(option);
        });
        return schema;
    }

    @Override
    public List<Part> parts(Object value) {
        return new RecordShape(value.getClass()).parts(value);
    }

    @Override
    public Object with(Object value, String step, @Nullable Object part) {
        return new RecordShape(value.getClass()).with(value, step, part);
    }
}
