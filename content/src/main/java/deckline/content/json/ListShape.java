package deckline.content.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

record ListShape(Shape element) implements Shape {
    @Override
    public Object read(JsonNode node, String pointer, @Nullable Object fallback) {
        if (!node.isArray()) {
            throw Shape.expected("a list in [ ]", node, pointer);
        }
        List<Object> items = new ArrayList<>(node.size());
        for (JsonNode item : node) {
            items.add(element.read(item, pointer + "/" + items.size(), null));
        }
        return List.copyOf(items);
    }

    @Override
    public JsonNode write(Object value, @Nullable Object fallback) {
        ArrayNode array = NODES.arrayNode();
        ((List<?>) value).forEach(item -> array.add(element.write(item, null)));
        return array;
    }

    @Override
    public ObjectNode schema(ObjectNode definitions) {
        return NODES.objectNode().put("type", "array").set("items", element.schema(definitions));
    }

    @Override
    public List<Part> parts(Object value) {
        List<Part> parts = new ArrayList<>();
        ((List<?>) value).forEach(item -> parts.add(new Part(Integer.toString(parts.size()), element, null, item)));
        return parts;
    }

    @Override
    public Object with(Object value, String step, @Nullable Object part) {
        List<Object> items = new ArrayList<>((List<?>) value);
        if (part == null) {
            items.remove(Integer.parseInt(step));
        } else if (step.equals("-")) {
            items.add(part);
        } else {
            items.set(Integer.parseInt(step), part);
        }
        return List.copyOf(items);
    }
}
