package deckline.content.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;

/**
 * Parses JSON as people save it: with a byte order mark, comments, trailing commas or decomposed accents. Only Jackson's
 * streaming parser is used, because starting an ObjectMapper would take longer than most commands do.
 */
public final class JsonText {
    private static final int MAX_NESTING = 64;

    /** Text made only of earlier characters is composed already. */
    private static final char FIRST_COMBINING = 0x300;

    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
            .build();

    private JsonText() {}

    /** @throws JsonMistake with the line of the first mistake */
    public static JsonNode parse(String text) {
        try (JsonParser parser = open(text)) {
            return document(parser, text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static JsonParser open(String text) throws IOException {
        return FACTORY.createParser(text.startsWith("\uFEFF") ? text.substring(1) : text);
    }

    private static JsonNode document(JsonParser parser, String text) throws IOException {
        try {
            if (parser.nextToken() == null) {
                throw new JsonMistake("", 1, "it is empty, where JSON was expected");
            }
            JsonNode root = value(parser, 1);
            if (parser.nextToken() != null) {
                throw new JsonMistake("", line(parser), "there is more text after the end of the JSON");
            }
            return root;
        } catch (JsonProcessingException e) {
            throw SyntaxAdvice.explain(e, parser, text);
        }
    }

    private static JsonNode value(JsonParser parser, int depth) throws IOException {
        JsonToken token = parser.currentToken();
        if (token.isStructStart() && depth > MAX_NESTING) {
            throw new JsonMistake("", line(parser), "brackets are nested too deeply; the limit is " + MAX_NESTING);
        }
        return switch (token) {
            case START_OBJECT -> object(parser, depth);
            case START_ARRAY -> array(parser, depth);
            case VALUE_STRING -> NODES.textNode(composed(parser.getText()));
            case VALUE_TRUE, VALUE_FALSE -> NODES.booleanNode(parser.getBooleanValue());
            case VALUE_NUMBER_INT ->
                parser.getNumberType() == JsonParser.NumberType.BIG_INTEGER
                        ? NODES.numberNode(parser.getDoubleValue())
                        : NODES.numberNode(parser.getLongValue());
            case VALUE_NUMBER_FLOAT -> NODES.numberNode(parser.getDoubleValue());
            default -> NODES.nullNode();
        };
    }

    private static JsonNode object(JsonParser parser, int depth) throws IOException {
        ObjectNode object = NODES.objectNode();
        while (parser.nextToken() != JsonToken.END_OBJECT) {
            String key = composed(parser.currentName());
            if (object.has(key)) {
                throw duplicate(key, parser.getParsingContext().pathAsPointer().toString(), line(parser));
            }
            parser.nextToken();
            object.set(key, value(parser, depth + 1));
        }
        return object;
    }

    private static JsonNode array(JsonParser parser, int depth) throws IOException {
        ArrayNode array = NODES.arrayNode();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            array.add(value(parser, depth + 1));
        }
        return array;
    }

    private static String composed(String text) {
        for (int at = 0; at < text.length(); at++) {
            if (text.charAt(at) >= FIRST_COMBINING) {
                return Normalizer.normalize(text, Normalizer.Form.NFC);
            }
        }
        return text;
    }

    private static int line(JsonParser parser) {
        return parser.currentTokenLocation().getLineNr();
    }

    static JsonMistake duplicate(String key, String pointer, int line) {
        return new JsonMistake(pointer, line, "duplicate key " + Spelling.quote(key) + "; keep one of the two");
    }

    /** Gives the line of each pointer into well-formed JSON. A field that is left out is on its parent's line. */
    public static Function<String, Integer> lines(String text) {
        Map<String, Integer> lines = new HashMap<>();
        try (JsonParser parser = open(text)) {
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                lines.putIfAbsent(
                        folded(parser.getParsingContext().pathAsPointer().toString()), line(parser));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return pointer -> {
            String at = folded(pointer);
            while (!at.isEmpty() && !lines.containsKey(at)) {
                at = Pointers.parent(at);
            }
            return lines.getOrDefault(at, 1);
        };
    }

    private static String folded(String pointer) {
        return composed(pointer).toLowerCase(Locale.ROOT);
    }
}
