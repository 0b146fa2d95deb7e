package deckline.content.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.io.ContentReference;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Rewords the parser's complaints, which speak of its own settings, for someone who edited a file by hand. */
final class SyntaxAdvice {
    private static final Pattern CONFLICT = Pattern.compile("^<{7}( |$)", Pattern.MULTILINE);
    private static final Pattern CURLY_QUOTE = Pattern.compile("^Unexpected character \\('[“”„‘’]'");

    /** Words in the parser's message, and what to say in its place. */
    private static final List<Map.Entry<String, String>> ADVICE = List.of(
            Map.entry(
                    "was expecting comma",
                    "a comma is missing before this, or a quote inside text needs a \\ before it"),
            Map.entry("was expecting double-quote", "a field name in double quotes was expected"),
            Map.entry("was expecting a colon", "a colon is missing after the field name"),
            Map.entry("CTRL-CHAR, code 0)", "it is not UTF-8 text; save it as UTF-8"),
            Map.entry(
                    "Illegal unquoted character",
                    "a closing quote is missing; inside text, write a line break as \\n and a tab as \\t"),
            Map.entry("character escape", "a backslash inside text must be doubled"),
            Map.entry("Unexpected character ('''", "text needs double quotes, not single ones"),
            Map.entry("code 160", "there is a no-break space here; replace it with a plain space"),
            Map.entry("Number value length", "this number has too many digits"));

    private SyntaxAdvice() {}

    static JsonMistake explain(JsonProcessingException failure, JsonParser parser, String text) {
        Matcher conflict = CONFLICT.matcher(text);
        if (conflict.find()) {
            int line = (int) text.substring(0, conflict.end()).lines().count();
            return new JsonMistake(
                    "", line, "merge conflict markers (<<<<<<<) are in the file; resolve the conflict and remove them");
        }
        var place = failure.getLocation() != null ? failure.getLocation() : parser.currentLocation();
        String cause = cause(failure.getOriginalMessage(), parser.getParsingContext());
        return new JsonMistake(
                "", Math.max(1, place.getLineNr()), "broken JSON at column " + place.getColumnNr() + ": " + cause);
    }

    private static String cause(String message, JsonStreamContext context) {
        if (message.contains("end-of-input") || message.contains("close marker")) {
            if (context.inRoot()) {
                return message.contains("end-of-input") ? "the text stops short" : "this bracket closes nothing";
            }
            int opened = context.startLocation(ContentReference.unknown()).getLineNr();
            return "the " + (context.inArray() ? "[" : "{") + " on line " + opened + " is never closed";
        } else if (CURLY_QUOTE.matcher(message).find()) {
            return "this is a curly quote; JSON needs straight ones (\")";
        } else if (message.startsWith("Unrecognized token")) {
            return "the word " + message.substring(message.indexOf('\''), message.indexOf("':") + 1)
                    + " needs double quotes";
        }
        return ADVICE.stream()
                .filter(advice -> message.contains(advice.getKey()))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElseGet(() -> message.replaceFirst(" \\(code \\d+[^)]*\\)", "")
                        .replaceFirst(": (enable|expected a valid|maybe a).*", ""));
    }
}
