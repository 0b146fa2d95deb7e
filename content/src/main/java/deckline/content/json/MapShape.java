package deckline.content.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import deckline.content.machine.Part;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A map whose keys are text or keywords. It keeps the order of its entries, and adds them to those of its default. */
record MapShape(Shape key, Shape entry) implements Shape {
    @Override
    public Object read(JsonNode node, String pointer, @Nullable Object fallback) {
        if (!node.isObject()) {
            throw Shape.expected("an object in { }", node, pointer);
        }
        Map<Object, Object> entries = new LinkedHashMap<>();
        for (Map.Entry<String, JsonNode> property : node.properties()) {
            String at = pointer + Pointers.of(property.getKey());
            if (entries.put(
                            readKey(property.getKey(), at),
                            entry.read(
                                    property.getValue(), at, standard(fallback).get(readKey(property.getKey(), at))))
                    != null) {
                throw JsonText.duplicate(property.getKey(), at, 0);
            }
        }
        Map<Object, Object> all = new LinkedHashMap<>(standard(fallback));
        all.putAll(entries);
        return Collections.unmodifiableMap(all);
    }

    private static Map<?, ?> standard(@Nullable Object fallback) {
        return fallback == null ? Map.of() : (Map<?, ?>) fallback;
    }

    private Object readKey(String text, String pointer) {
        return key.read(NODES.textNode(text), pointer, null);
    }

    @Override
    public JsonNode write(Object value, @Nullable Object fallback) {
        ObjectNode object = NODES.objectNode();
        ((Map<?, ?>) value).forEach((name, item) -> {
            Object standard = standard(fallback).get(name);
            if (!item.equals(standard)) {
                object.set(key.write(name, null).asText(), entry.write(item, standard));
            }
        });
        return object;
    }

    @Override
    public ObjectNode schema(ObjectNode definitions) {
        ObjectNode schema = NODES.objectNode().put("type", "object");
        if (key instanceof KeywordShape) {
            schema.set("propertyNames", key.schema(definitions));
        }
        return schema.set("additionalProperties", entry.schema(definitions));
    }

    @Override
    public List<Part> parts(Object value) {
        List<Part> parts = new ArrayList<>();
        ((Map<?, ?>) value)
                .forEach(
                        (name, item) -> parts.add(new Part(key.write(name, null).asText(), entry, null, item)));
        return parts;
    }

    @Override
    public Object with(Object value, String step, @Nullable Object part) {
        Map<Object, Object> entries = new LinkedHashMap<>((Map<?, ?>) value);
        if (part == null) {
            entries.remove(readKey(step, ""));
        } else {
            entries.put(readKey(step, ""), part);
        }
        return Collections.unmodifiableMap(entries);
    }
}
