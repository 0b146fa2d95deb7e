package deckline.linker.words;

import deckline.engine.display.CodePage;
import deckline.engine.form.Form;
import deckline.engine.form.FormPrinter;
import deckline.engine.symbols.Place;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Expands the forms of lib/words.lsp, in a cart's own words. A text becomes a literal, or one {@code string-append}, so
 * that it costs the deck no more than one written in place. Mistakes are {@link IllegalArgumentException}s.
 */
public final class Wording {
    private static final Pattern KEY = Pattern.compile("[a-z0-9][a-z0-9.-]*");
    private static final int USUAL_WIDTH = 2;

    private final Map<String, String> changes;
    private final Consumer<TextUse> used;
    private final Map<String, TextUse> first = new HashMap<>();

    /** @param changes the cart's wording of each text that it changes, by key */
    public Wording(Map<String, String> changes, Consumer<TextUse> used) {
        this.changes = changes;
        this.used = used;
    }

    /**
     * @param room a list of the width, the lines, whether to pad, and for large lettering each code's advance
     * @param offered placeholders that the text may use although its source does not, as in a source
     * @param values a form for each placeholder: first the offered ones, and then the source's in order
     */
    public Form text(String key, Form.Seq room, String source, String offered, List<Form> values, Place place) {
        Map<String, Integer> widths = new LinkedHashMap<>();
        TextUse.PLACEHOLDER
                .matcher(offered + source)
                .results()
                .forEach(found -> widths.putIfAbsent(
                        found.group(1), found.group(2) == null ? USUAL_WIDTH : Integer.parseInt(found.group(2))));
        if (widths.size() != values.size()) {
            throw new IllegalArgumentException("the text " + key + " needs a value for each of its placeholders "
                    + widths.keySet() + ", and has " + values.size());
        }
        String plain = CodePage.decode(TextUse.PLACEHOLDER.matcher(source).replaceAll("{$1}"));
        TextUse use = note(new TextUse(key, false, plain, Map.copyOf(widths), space(room), place));
        String wording = changes.getOrDefault(key, plain);
        List<Form> parts = parts(use.space().encode(wording), List.copyOf(widths.keySet()), values);
        if (parts.size() == 1) {
            String clipped = use.space().clip(use.widest(wording));
            int padding = room.get(2).equals(Form.NIL) ? 0 : use.space().width() - clipped.length();
            return Form.str(clipped + " ".repeat(padding));
        }
        parts.removeIf(Form.str("")::equals);
        parts.add(0, Form.sym("string-append"));
        return use.space().fits(use.widest(wording)) ? Form.list(parts) : clipped(Form.list(parts), use.space());
    }

    /** Notes the room of an asset's text, and gives the form that cuts it to that. */
    public Form field(String key, Form.Seq room, Form text, Place place) {
        Space space =
                note(new TextUse(key, true, "", Map.of(), space(room), place)).space();
        return clipped(text, space);
    }

    private TextUse note(TextUse use) {
        if (!KEY.matcher(use.key()).matches()) {
            throw new IllegalArgumentException(
                    use.key() + " cannot be a text's key; use small letters, digits, dots and hyphens");
        }
        TextUse earlier = use.ofAsset() ? null : first.putIfAbsent(use.key(), use);
        if (earlier != null && !earlier.source().equals(use.source())) {
            throw new IllegalArgumentException("the key " + use.key() + " already stands for another text, at "
                    + earlier.place().file() + ":" + earlier.place().line());
        }
        used.accept(use);
        return use;
    }

    /** Literals, with a value between each and the next. */
    private static List<Form> parts(String wording, List<String> names, List<Form> values) {
        List<Form> parts = new ArrayList<>();
        Matcher found = TextUse.PLACEHOLDER.matcher(wording);
        int at = 0;
        while (found.find()) {
            if (names.contains(found.group(1))) {
                parts.add(Form.str(wording.substring(at, found.start())));
                parts.add(values.get(names.indexOf(found.group(1))));
                at = found.end();
            }
        }
        parts.add(Form.str(wording.substring(at)));
        return parts;
    }

    private static Form clipped(Form text, Space space) {
        Form width = Form.num(space.width());
        return space.lines() > 1
                ? Form.list(Form.sym("clip-lines"), text, width, Form.num(space.lines()))
                : Form.list(Form.sym(space.isLarge() ? "clip-big" : "clip-text"), text, width);
    }

    private static Space space(Form.Seq room) {
        return new Space(
                size(room.get(0)),
                size(room.get(1)),
                room.from(3).stream()
                        .map(advance -> Character.toString(size(advance)))
                        .collect(Collectors.joining()));
    }

    private static int size(Form form) {
        if (form instanceof Form.Num number && number.value() >= 1 && number.value() <= 255) {
            return (int) number.value();
        }
        throw new IllegalArgumentException("a text's room is from 1 to 255, not " + FormPrinter.line(form));
    }
}
