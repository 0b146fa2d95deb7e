package deckline.content.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How one Java type appears in JSON. Reading, writing, editing by pointer and schemas all follow it. */
sealed interface Shape
        permits AnyShape, ScalarShape, KeywordShape, TextShape, ListShape, MapShape, RecordShape, ChoiceShape {
    JsonNodeFactory NODES = JsonNodeFactory.instance;

    /** @param fallback the default of the field being read, which supplies what a partial record leaves out */
    Object read(JsonNode node, String pointer, @Nullable Object fallback);

    /** @param fallback as for reading: whatever it would supply is left out */
    JsonNode write(Object value, @Nullable Object fallback);

    /** @param definitions collects the schemas of records, which are referred to by name */
    ObjectNode schema(ObjectNode definitions);

    /** What the value holds, in file order. */
    default List<Part> parts(Object value) {
        return List.of();
    }

    /** A copy with one part replaced. Null removes an element or an entry. */
    default Object with(Object value, String step, @Nullable Object part) {
        throw new IllegalArgumentException("no part " + step + " in " + value);
    }

    record Part(
            String step,
            Shape shape,
            @Nullable Field field,
            @Nullable Object value) {}

    static Shape of(Type type) {
        if (type instanceof ParameterizedType generic) {
            Type[] arguments = generic.getActualTypeArguments();
            if (generic.getRawType() == List.class) {
                return new ListShape(of(arguments[0]));
            } else if (generic.getRawType() == Map.class) {
                return new MapShape(of(arguments[0]), of(arguments[1]));
            }
        } else if (type instanceof Class<?> plain) {
            if (plain == Object.class) {
                return AnyShape.ANY;
            } else if (plain.isEnum()) {
                return KeywordShape.of(plain);
            } else if (plain.isAnnotationPresent(AsText.class)) {
                return new TextShape(plain);
            } else if (plain.isRecord()) {
                return new RecordShape(plain);
            } else if (plain.isInterface() && plain.isSealed()) {
                return ChoiceShape.of(plain);
            }
            return ScalarShape.of(plain);
        }
        throw new IllegalArgumentException(type + " has no JSON form");
    }

    static JsonMistake expected(String what, JsonNode found, String pointer) {
        String seen = found.isArray()
                ? "a list"
                : found.isObject() ? "an object" : found.isTextual() ? Spelling.quote(found.asText()) : found.asText();
        return new JsonMistake(pointer, subject(pointer) + " must be " + what + ", not " + seen);
    }

    /** Names a place for a message: {@code "threat"}, or {@code each item of "zones"}. */
    static String subject(String pointer) {
        List<String> steps = Pointers.steps(pointer);
        if (steps.isEmpty()) {
            return "the text";
        }
        String last = steps.get(steps.size() - 1);
        return last.matches("\\d+") ? "each item of " + subject(Pointers.parent(pointer)) : Spelling.quote(last);
    }
}
