package deckline.exporters.grammar;

import deckline.content.json.Spelling;
import deckline.engine.display.CodePage;
import deckline.exporters.grammar.TraceryRules.Part;
import deckline.exporters.grammar.TraceryRules.Rule;
import deckline.exporters.grammar.TraceryRules.Tag;
import deckline.exporters.grammar.TraceryRules.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the text of Tracery's rules. Its actions have no counterpart on the deck, and are noted. */
final class TraceryParser {
    private static final Pattern PUSH = Pattern.compile("(?s)\\[([^:\\[\\]#]++):(.*)]");
    private static final int MAX_NESTING = 16;

    private final Notes notes;
    private final Map<String, List<Rule>> pushed = new LinkedHashMap<>();
    private int line;

    TraceryParser(Notes notes) {
        this.notes = notes;
    }

    /** The rules that actions have given to each symbol. */
    Map<String, List<Rule>> pushed() {
        return pushed;
    }

    Rule rule(String text, int atLine) {
        line = atLine;
        return parse(CodePage.plain(text), 0);
    }

    private Rule parse(String rule, int depth) {
        List<Part> parts = new ArrayList<>();
        StringBuilder text = new StringBuilder();
        int tagStart = -1;
        for (int at = 0; at < rule.length(); at++) {
            char c = rule.charAt(at);
            if (c == '\\' && at + 1 < rule.length()) {
                text.append(rule.charAt(++at));
            } else if (c == '[') {
                at = action(rule, at, depth);
            } else if (c != '#') {
                text.append(c);
            } else if (tagStart < 0) {
                tagStart = text.length();
            } else {
                tag(text, tagStart, parts);
                tagStart = -1;
            }
        }
        if (tagStart >= 0) {
            notes.add(line, "kept as text: a # with no partner in " + Spelling.quote(rule));
            text.insert(tagStart, '#');
        }
        if (!text.isEmpty()) {
            parts.add(new Words(text.toString()));
        }
        return new Rule(1, parts);
    }

    /** Moves the text before a tag, and then the tag, into the parts. */
    private void tag(StringBuilder text, int tagStart, List<Part> parts) {
        String[] names = text.substring(tagStart).split("\\.(?![^(]{0,40}\\))", -1);
        text.setLength(tagStart);
        List<Modifier> modifiers = new ArrayList<>();
        for (String name : List.of(names).subList(1, names.length)) {
            Modifier.named(name)
                    .ifPresentOrElse(
                            modifiers::add,
                            () -> notes.add(
                                    line,
                                    "left out: the modifier " + Spelling.quote("." + name) + " of "
                                            + Spelling.quote(names[0])));
        }
        if (!names[0].isEmpty()) {
            if (!text.isEmpty()) {
                parts.add(new Words(text.toString()));
            }
            text.setLength(0);
            parts.add(new Tag(names[0], modifiers));
        }
    }

    /** Notes the action that opens here, and returns the index of its last character. */
    private int action(String rule, int start, int depth) {
        int end = start;
        for (int open = 1; open > 0 && end < rule.length() - 1; ) {
            char c = rule.charAt(++end);
            open += c == '[' ? 1 : c == ']' ? -1 : 0;
        }
        String action = rule.substring(start, end + 1);
        notes.add(line, "left out: the action " + Spelling.quote(action) + ", as the deck saves no choices");
        Matcher push = PUSH.matcher(action);
        if (push.matches() && !push.group(2).equals("POP") && depth < MAX_NESTING) {
            for (String choice : push.group(2).split(",(?![^\\[]{0,200}])", -1)) {
                Rule parsed = parse(choice, depth + 1);
                pushed.computeIfAbsent(push.group(1), key -> new ArrayList<>()).add(parsed);
            }
        }
        return end;
    }
}
