package deckline.linker.source;

import deckline.engine.display.CodePage;
import deckline.engine.form.Form;
import deckline.engine.form.Origin;
import deckline.engine.symbols.Place;
import deckline.linker.code.Definition;
import deckline.linker.code.Effort;
import deckline.linker.words.TextUse;
import deckline.linker.words.Wording;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Gives lib/words.lsp its link-time functions, and keeps the texts that each definition shows. */
final class Texts {
    private final Program program;
    private final Effort effort;
    private final Map<String, List<TextUse>> byDefinition = new HashMap<>();

    /** Those of the definition that is being resolved, or between definitions those of top-level forms. */
    private List<TextUse> current = new ArrayList<>();

    Texts(Program program, Macros macros, Effort effort, Map<String, String> changes) {
        this.program = program;
        this.effort = effort;
        Wording wording = new Wording(changes, use -> current.add(use));
        macros.provide(
                "%words",
                args -> wording.text(
                        text(args, 0),
                        list(args, 1),
                        text(args, 2),
                        text(args, 3),
                        list(args, 4).items(),
                        place()));
        macros.provide("%fitted", args -> wording.field(text(args, 0), list(args, 1), args.get(2), place()));
        macros.provide("capitals", args -> Form.str(CodePage.capitals(text(args, 0))));
    }

    private static String text(List<Form> args, int index) {
        if (index < args.size() && args.get(index) instanceof Form.Str string) {
            return string.text();
        }
        throw new IllegalArgumentException("a text is needed here, in quotes");
    }

    private static Form.Seq list(List<Form> args, int index) {
        if (index < args.size() && args.get(index) instanceof Form.Seq list) {
            return list;
        }
        throw new IllegalArgumentException("a list is needed here");
    }

    private Place place() {
        Origin where = effort.last();
        boolean known = program.files.containsKey(where.name());
        return new Place(
                where.name(), known ? program.site(where.name(), where.offset()).line() : 1, "");
    }

    /** Resolves a definition, whose texts are all that the work meets. */
    <T> T resolving(String name, Supplier<T> work) {
        List<TextUse> outer = current;
        current = new ArrayList<>();
        byDefinition.put(name, current);
        try {
            return work.get();
        } finally {
            current = outer;
        }
    }

    void inlined(String name) {
        byDefinition.getOrDefault(name, List.of()).stream()
                .filter(use -> !current.contains(use))
                .forEach(current::add);
    }

    /** In the order of the source. */
    List<TextUse> shownBy(List<Definition> reached) {
        List<String> files = List.copyOf(program.files.keySet());
        return Stream.concat(
                        current.stream(),
                        reached.stream().flatMap(each -> byDefinition.getOrDefault(each.name(), List.of()).stream()))
                .distinct()
                .sorted(Comparator.comparing(
                                (TextUse use) -> files.indexOf(use.place().file()))
                        .thenComparing(use -> use.place().line()))
                .toList();
    }
}
