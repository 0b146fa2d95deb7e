package deckline.linker.source;

import deckline.engine.form.Origin;
import deckline.engine.form.Parser;
import deckline.engine.form.SyntaxError;
import deckline.linker.problem.LinkProblem;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Finds where each global name is written. Forms do not say where their symbols were, so it reads the text again. */
final class Mentions implements Parser.Builder<Boolean>, Parser.ListBuilder<Boolean> {
    private record Mention(String name, int offset, boolean operator) {}

    private final List<Mention> found = new ArrayList<>();
    private final String text;
    private final Parser<Boolean> parser;

    private Mentions(String file, String text) {
        this.text = text;
        parser = new Parser<>(file, text, this, Long.MAX_VALUE);
    }

    static Outline outline(Program program, List<String> builtins, Collection<LinkProblem> problems) {
        Map<String, Outline.Entry> definitions = new TreeMap<>();
        Map<String, List<Outline.Site>> uses = new HashMap<>();
        Set<String> placed = new HashSet<>();
        program.introductions.forEach((name, made) -> definitions.put(
                name,
                made.entry(program.site(made.origin().name(), made.origin().offset()))));
        program.files.forEach((file, text) -> {
            Mentions reading = new Mentions(file, text);
            reading.readAll();
            for (Mention mention : reading.found) {
                Program.Introduction made = program.introductions.get(mention.name());
                Origin where = new Origin(file, text, mention.offset());
                if (made == null || isLocal(program, mention, where, made)) {
                    continue;
                }
                Outline.Site site = program.site(file, mention.offset());
                if (program.inOneForm(made.origin(), where) && placed.add(mention.name())) {
                    definitions.put(mention.name(), made.entry(site));
                } else {
                    uses.computeIfAbsent(mention.name(), name -> new ArrayList<>())
                            .add(site);
                }
            }
        });
        return new Outline(definitions, uses, builtins, List.copyOf(problems));
    }

    /** In operator position, a macro wins over a local. */
    private static boolean isLocal(Program program, Mention mention, Origin where, Program.Introduction made) {
        Set<String> locals = program.localsAround(where);
        return locals.contains(mention.name()) && !(mention.operator() && made.macro());
    }

    private void readAll() {
        try {
            while (parser.hasNext()) {
                parser.next();
            }
        } catch (SyntaxError reported) {
            // The names before the mistake are still worth having.
        }
    }

    @Override
    public Boolean symbol(String name) {
        int start = parser.origin().offset() - name.length();
        return found.add(new Mention(name, start, start > 0 && text.charAt(start - 1) == '('));
    }

    @Override
    public Boolean number(float value) {
        return true;
    }

    @Override
    public Boolean string(String content) {
        return true;
    }

    @Override
    public Boolean nil() {
        return true;
    }

    @Override
    public Parser.ListBuilder<Boolean> list(Origin origin) {
        return this;
    }

    @Override
    public Boolean prefixed(String symbol, Boolean datum, Origin origin) {
        return true;
    }

    @Override
    public void add(Boolean item) {}

    @Override
    public void tail(Boolean datum) {}

    @Override
    public Boolean finish() {
        return true;
    }
}
