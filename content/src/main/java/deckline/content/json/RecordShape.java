package deckline.content.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import deckline.content.machine.Part;
import java.lang.reflect.Constructor;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A record, as an object whose keys are in the order of its components. */
record RecordShape(Class<?> type) implements Shape {
    /** Looked up on use, so that a record can contain itself. */
    private static final ClassValue<Layout> LAYOUTS = new ClassValue<>() {
        @Override
        protected Layout computeValue(Class<?> type) {
            return Layout.of(type);
        }
    };

    /** @param defaults the record's constant {@code DEFAULT}, if it has one */
    private record Layout(
            List<Field> fields,
            List<String> keys,
            Constructor<?> constructor,
            @Nullable Object defaults) {
        static Layout of(Class<?> type) {
            List<Field> fields =
                    Arrays.stream(type.getRecordComponents()).map(Field::new).toList();
            try {
                Constructor<?> constructor = type.getDeclaredConstructor(
                        fields.stream().map(Field::type).toArray(Class<?>[]::new));
                constructor.setAccessible(true);
                Object defaults = null;
                for (var constant : type.getFields()) {
                    if (constant.getName().equals("DEFAULT") && constant.getType() == type) {
                        constant.setAccessible(true);
                        defaults = constant.get(null);
                    }
                }
                return new Layout(fields, fields.stream().map(Field::key).toList(), constructor, defaults);
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException(e);
            }
        }

        @Nullable
        Object defaultOf(Field field, @Nullable Object fallback) {
            Object source = fallback != null ? fallback : defaults;
            return source != null ? field.get(source) : field.defaultValue();
        }
    }

    List<Field> fields() {
        return LAYOUTS.get(type).fields();
    }

    @Override
    public Object read(JsonNode node, String pointer, @Nullable Object fallback) {
        Optional<Field> shorthand = node.isTextual() ? shorthand() : Optional.empty();
        if (shorthand.isPresent()) {
            return read(NODES.objectNode().set(shorthand.get().key(), node), pointer, fallback);
        } else if (!node.isObject()) {
            throw Shape.expected("an object in { }", node, pointer);
        }
        Layout layout = LAYOUTS.get(type);
        Map<String, String> spellings = spellings(node, pointer, layout.keys());
        @Nullable Object[] values = new Object[layout.fields().size()];
        for (int i = 0; i < values.length; i++) {
            Field field = layout.fields().get(i);
            Object standard = layout.defaultOf(field, fallback);
            String spelling = spellings.get(field.key());
            if (spelling == null && standard == null && !field.nullable()) {
                throw new JsonMistake(pointer, "the field \"" + field.key() + "\" is missing");
            } else if (spelling == null) {
                values[i] = standard;
            } else if (!(field.nullable() && node.get(spelling).isNull())) {
                values[i] = field.shape().read(node.get(spelling), pointer + "/" + spelling, standard);
            }
        }
        return make(values, pointer);
    }

    private Optional<Field> shorthand() {
        return fields().stream()
                .filter(field -> field.annotation(Shorthand.class).isPresent())
                .findFirst();
    }

    /** Each key that is present, with the letter case in which the file has it. */
    private static Map<String, String> spellings(JsonNode node, String pointer, List<String> keys) {
        Map<String, String> spellings = new HashMap<>();
        for (Map.Entry<String, JsonNode> property : node.properties()) {
            String name = property.getKey();
            String key = Spelling.match(name, keys)
                    .orElseThrow(() -> new JsonMistake(
                            pointer + Pointers.of(name),
                            "unknown field " + Spelling.quote(name) + Spelling.advice(name, keys)));
            if (spellings.put(key, name) != null) {
                throw JsonText.duplicate(name, pointer + "/" + name, 0);
            }
        }
        return spellings;
    }

    private Object make(@Nullable Object[] values, String pointer) {
        try {
            return LAYOUTS.get(type).constructor().newInstance(values);
        } catch (ReflectiveOperationException e) {
            throw refusal(e, pointer);
        }
    }

    /** A constructor or parser that rejects its argument is speaking to the designer. Anything else is our bug. */
    static RuntimeException refusal(ReflectiveOperationException failure, String pointer) {
        Throwable cause = failure.getCause();
        return cause instanceof IllegalArgumentException || cause instanceof BadInputException
                ? new JsonMistake(pointer, String.valueOf(cause.getMessage()))
                : new IllegalStateException(Objects.requireNonNullElse(cause, failure));
    }

    @Override
    public ObjectNode write(Object value, @Nullable Object fallback) {
        Layout layout = LAYOUTS.get(type);
        ObjectNode object = NODES.objectNode();
        for (Field field : layout.fields()) {
            Object part = field.get(value);
            Object standard = layout.defaultOf(field, fallback);
            if (!Objects.equals(part, standard)) {
                object.set(
                        field.key(),
                        part == null ? NODES.nullNode() : field.shape().write(part, standard));
            }
        }
        return object;
    }

    @Override
    public ObjectNode schema(ObjectNode definitions) {
        String name =
                type.getName().substring(type.getPackageName().length() + 1).replace('$', '.');
        if (!definitions.has(name)) {
            definitions.putObject(name);
            definitions.set(name, objectSchema(definitions, null));
        }
        return NODES.objectNode().put("$ref", "#/definitions/" + name);
    }

    ObjectNode objectSchema(ObjectNode definitions, @Nullable Object fallback) {
        Layout layout = LAYOUTS.get(type);
        ObjectNode schema = NODES.objectNode().put("type", "object").put("additionalProperties", false);
        shorthand().ifPresent(field -> schema.putArray("type").add("object").add("string"));
        ObjectNode properties = schema.putObject("properties");
        for (Field field : layout.fields()) {
            Object standard = layout.defaultOf(field, fallback);
            properties.set(field.key(), fieldSchema(field, standard, definitions));
            if (standard == null && !field.nullable()) {
                schema.withArrayProperty("required").add(field.key());
            }
        }
        return schema;
    }

    private static ObjectNode fieldSchema(Field field, @Nullable Object standard, ObjectNode definitions) {
        ObjectNode schema = field.shape() instanceof RecordShape record && standard != null
                ? record.objectSchema(definitions, standard)
                : field.shape().schema(definitions);
        if (!field.help().isEmpty()) {
            schema.put("description", field.help());
        }
        if (standard != null) {
            schema.set("default", field.shape().write(standard, null));
        }
        ObjectNode number = schema.get("items") instanceof ObjectNode items ? items : schema;
        field.range().ifPresent(range -> number.put("minimum", range.min()).put("maximum", range.max()));
        return schema;
    }

    @Override
    public List<Part> parts(Object value) {
        List<Part> parts = new ArrayList<>();
        for (Field field : fields()) {
            parts.add(new Part(field.key(), field.shape(), field, field.get(value)));
        }
        return parts;
    }

    @Override
    public Object with(Object value, String step, @Nullable Object part) {
        int index = LAYOUTS.get(type).keys().indexOf(step);
        if (index < 0) {
            throw new IllegalArgumentException(type.getSimpleName() + " has no field " + step);
        }
        @Nullable
        Object[] values = fields().stream().map(field -> field.get(value)).toArray();
        values[index] = part;
        return make(values, "");
    }
}
