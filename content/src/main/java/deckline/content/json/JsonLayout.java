package deckline.content.json;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import com.fasterxml.jackson.databind.JsonNode;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** Lays JSON out for git: a small object stays on one line, and anything else has a line for each part. */
final class JsonLayout {
    private static final int WIDTH = 110;
    private static final String INDENT = "  ";

    private JsonLayout() {}

    static String print(JsonNode root) {
        StringBuilder out = new StringBuilder();
        print(root, "", out);
        return out.append('\n').toString();
    }

    private static void print(JsonNode node, String indent, StringBuilder out) {
        if (node.isEmpty() || (!indent.isEmpty() && isFlat(node))) {
            String line = line(node);
            if (node.isEmpty() || out.length() - out.lastIndexOf("\n") + line.length() <= WIDTH) {
                out.append(line);
                return;
            }
        }
        out.append(node.isArray() ? '[' : '{');
        Iterator<String> keys = node.fieldNames();
        String separator = "\n";
        for (JsonNode part : node) {
            out.append(separator).append(indent).append(INDENT).append(label(keys));
            print(part, indent + INDENT, out);
            separator = ",\n";
        }
        out.append('\n').append(indent).append(node.isArray() ? ']' : '}');
    }

    /** A list of plain values, or an object of plain values and such lists. */
    private static boolean isFlat(JsonNode node) {
        for (JsonNode part : node) {
            if (part.isContainerNode() && !(node.isObject() && part.isArray() && isFlat(part))) {
                return false;
            }
        }
        return true;
    }

    static String line(JsonNode node) {
        if (node.isTextual()) {
            return quoted(node.textValue());
        } else if (node.isFloatingPointNumber() && Double.isFinite(node.doubleValue())) {
            return BigDecimal.valueOf(node.doubleValue()).stripTrailingZeros().toPlainString();
        } else if (node.isValueNode()) {
            return node.asText();
        }
        List<String> parts = new ArrayList<>();
        Iterator<String> keys = node.fieldNames();
        node.forEach(part -> parts.add(label(keys) + line(part)));
        String inside = String.join(", ", parts);
        return node.isArray() ? "[" + inside + "]" : parts.isEmpty() ? "{}" : "{ " + inside + " }";
    }

    private static String label(Iterator<String> keys) {
        return keys.hasNext() ? quoted(keys.next()) + ": " : "";
    }

    private static String quoted(String text) {
        return '"' + new String(JsonStringEncoder.getInstance().quoteAsString(text)) + '"';
    }
}
