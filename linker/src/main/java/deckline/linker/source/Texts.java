package deckline.linker.source;

import deckline.engine.display.CodePage;
import deckline.engine.form.Form;
import deckline.engine.form.FormPrinter;
import deckline.engine.form.Origin;
import deckline.engine.symbols.Place;
import deckline.linker.code.Definition;
import deckline.linker.code.Effort;
import deckline.linker.code.Expr;
import deckline.linker.words.FieldUse;
import deckline.linker.words.Shown;
import deckline.linker.words.Space;
import deckline.linker.words.TextUse;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The link-time half of lib/words.lsp. Its macros note each text here, and leave a mark in the code. A link then numbers
 * the texts whose marks it reaches, so that a cart holds no others and the order of expansion does not matter.
 */
public final class Texts {
    private static final String MARK = "%text-number";
    private static final Pattern KEY = Pattern.compile("[a-z0-9][a-z0-9.-]*");
    private static final Pattern MENTION = Pattern.compile("\\[([^\\[\\]{}]+)]\\((" + KEY + ")\\)");
    private static final int USUAL_WIDTH = 2;
    private static final int MOST_ROOM = 255;

    /** A program whose marks have become numbers. */
    public record Numbered(List<Definition> program, Shown shown) {}

    private final Program program;
    private final Effort effort;

    /** By the number in a mark: a run of texts, or the room of an asset's field. */
    private final Map<Integer, List<TextUse>> runs = new HashMap<>();

    private final Map<Integer, FieldUse> fields = new HashMap<>();
    private final Map<String, TextUse> first = new HashMap<>();

    Texts(Program program, Macros macros, Effort effort) {
        this.program = program;
        this.effort = effort;
        macros.provide("%note-texts", args -> note(runs, run(space(args.get(0)), items(args.get(1)), args.get(2))));
        macros.provide("%note-field", args -> note(fields, new FieldUse(key(args.get(0)), space(args.get(1)))));
    }

    private <T> Form note(Map<Integer, T> notes, T note) {
        int mark = runs.size() + fields.size();
        notes.put(mark, note);
        return Form.num(mark);
    }

    /**
     * @param entries each a list of a key and a source, and perhaps a leader's key, its source and a case of letters
     * @param valueCount how many values the code passes, or nil if that is not known
     */
    private List<TextUse> run(Space space, List<Form> entries, Form valueCount) {
        Map<String, TextUse.Placeholder> values = new LinkedHashMap<>();
        List<TextUse> run = new ArrayList<>();
        for (Form entry : entries) {
            TextUse use = use(items(entry), space, values);
            TextUse earlier = use.key().isEmpty() ? null : first.putIfAbsent(use.key(), use);
            if (earlier != null && !earlier.source().equals(use.source())) {
                throw new IllegalArgumentException("the key " + use.key() + " already stands for another text, at "
                        + earlier.place().file() + ":" + earlier.place().line());
            }
            if (valueCount instanceof Form.Num count && count.value() != values.size()) {
                throw new IllegalArgumentException(
                        "the text " + use.key() + " needs a value for each of its placeholders " + values.keySet()
                                + ", and has " + (int) count.value());
            }
            run.add(use);
        }
        return run;
    }

    /** {@code values} gains the placeholders that are new to the run. */
    private TextUse use(List<Form> entry, Space space, Map<String, TextUse.Placeholder> values) {
        String key = text(entry.get(0)).isEmpty() ? "" : key(entry.get(0));
        String written = text(entry.get(1));
        List<TextUse.Placeholder> own = TextUse.PLACEHOLDER
                .matcher(written)
                .results()
                .map(found -> values.computeIfAbsent(
                        found.group(1),
                        name -> new TextUse.Placeholder(
                                name,
                                values.size(),
                                found.group(2) == null ? USUAL_WIDTH : Integer.parseInt(found.group(2)))))
                .distinct()
                .toList();
        List<TextUse.Mention> mentions = new ArrayList<>();
        String source = unmarked(TextUse.PLACEHOLDER.matcher(written).replaceAll("{$1}"), mentions);
        TextUse.Leader leader =
                entry.size() < 3 ? null : new TextUse.Leader(text(entry.get(2)), capitals(text(entry.get(4))));
        if (leader != null && leader.key().equals(key)) {
            source = CodePage.decode(CodePage.inCase(CodePage.encode(source), leader.capitals()));
            leader = null;
        } else if (leader != null && source.isEmpty()) {
            source = leader.led(text(entry.get(3)), space);
        }
        return new TextUse(key, source, own, space, leader, List.copyOf(mentions), place());
    }

    /** Turns each {@code [NAME](key)} into its name, and adds where that is to {@code mentions}. */
    private static String unmarked(String written, List<TextUse.Mention> mentions) {
        StringBuilder plain = new StringBuilder();
        Matcher found = MENTION.matcher(written);
        while (found.find()) {
            found.appendReplacement(plain, "$1");
            mentions.add(new TextUse.Mention(
                    found.group(2), plain.length() - found.group(1).length(), plain.length()));
        }
        return found.appendTail(plain).toString();
    }

    private static boolean capitals(String letters) {
        if (!letters.equals(":capitals") && !letters.equals(":small")) {
            throw new IllegalArgumentException("letters are :capitals or :small, not " + letters);
        }
        return letters.equals(":capitals");
    }

    private static String key(Form form) {
        String key = text(form);
        if (!KEY.matcher(key).matches()) {
            throw new IllegalArgumentException(
                    key + " cannot be a text's key; use small letters, digits, dots and hyphens");
        }
        return key;
    }

    /** From a list of the width, the lines, whether to pad, and for large lettering each code's advance. */
    private static Space space(Form form) {
        List<Form> room = items(form);
        String advances = room.stream()
                .skip(3)
                .map(advance -> Character.toString(size(advance)))
                .collect(Collectors.joining());
        return new Space(size(room.get(0)), size(room.get(1)), !room.get(2).equals(Form.NIL), advances);
    }

    private static int size(Form form) {
        if (form instanceof Form.Num number && number.value() >= 1 && number.value() <= MOST_ROOM) {
            return (int) number.value();
        }
        throw new IllegalArgumentException(
                "a text's room is from 1 to " + MOST_ROOM + ", not " + FormPrinter.line(form));
    }

    private static String text(Form form) {
        if (form instanceof Form.Str string) {
            return CodePage.decode(string.text());
        }
        throw new IllegalArgumentException("a text in quotes is needed here, not " + FormPrinter.line(form));
    }

    private static List<Form> items(Form form) {
        return form instanceof Form.Seq list ? list.items() : List.of();
    }

    private Place place() {
        Origin where = effort.last();
        boolean known = program.files.containsKey(where.name());
        return new Place(
                where.name(), known ? program.site(where.name(), where.offset()).line() : 1, "");
    }

    /** The mark of a run becomes the number of its first text, and that of a field its width. */
    Numbered number(List<Definition> reached) {
        Set<Integer> marks = new LinkedHashSet<>();
        reached.forEach(definition -> definition.value().walk(part -> mark(part).ifPresent(marks::add)));
        Map<Integer, Integer> numbers = new HashMap<>();
        Set<FieldUse> shownFields = new LinkedHashSet<>();
        Map<Integer, List<TextUse>> shownRuns = new LinkedHashMap<>();
        for (int mark : marks) {
            FieldUse field = fields.get(mark);
            if (field != null) {
                shownFields.add(field);
                numbers.put(mark, field.space().width());
            } else if (!runs.getOrDefault(mark, List.of()).isEmpty()) {
                shownRuns.put(mark, runs.get(mark));
            }
        }
        List<String> files = List.copyOf(program.files.keySet());
        Comparator<Place> order = Comparator.comparing((Place place) -> files.indexOf(place.file()))
                .thenComparing(Place::line);
        List<TextUse> texts = new ArrayList<>();
        shownRuns.entrySet().stream()
                .sorted(Comparator.comparing(run -> run.getValue().get(0).place(), order))
                .forEach(run -> {
                    numbers.put(run.getKey(), texts.size());
                    texts.addAll(run.getValue());
                });
        return new Numbered(
                reached.stream()
                        .filter(definition -> !definition.name().equals(MARK))
                        .map(definition -> numbered(definition, numbers))
                        .toList(),
                new Shown(List.copyOf(texts), List.copyOf(shownFields)));
    }

    private static Definition numbered(Definition definition, Map<Integer, Integer> numbers) {
        return new Definition(
                definition.source(),
                definition
                        .value()
                        .rewrite(part -> mark(part)
                                .<Expr>map(mark -> Expr.number(numbers.getOrDefault(mark, 0)))
                                .orElse(part)));
    }

    private static Optional<Integer> mark(Expr expr) {
        if (expr instanceof Expr.Call call && call.operator().equals(new Expr.Global(MARK))) {
            return Optional.of(
                    !call.args().isEmpty()
                                    && call.args().get(0) instanceof Expr.Const known
                                    && known.value() instanceof Form.Num note
                            ? (int) note.value()
                            : -1);
        }
        return Optional.empty();
    }
}
