package deckline.editors.code.text;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The names that a game's source may use, and the files that it may include. */
public final class Vocabulary {
    /** What no file defines: the kernel's forms and the linker's. */
    private static final List<String> FORMS = List.of(
            "and",
            "do",
            "fn (parameters . body)",
            "if (test then . else)",
            "let (name value)",
            "or",
            "quote",
            "set (name value)",
            "while (test . body)",
            "defbytes (name . bytes)",
            "defconst (name value)",
            "defdata (name)",
            "defenum names",
            "definline (name parameters . body)",
            "defmacro (name parameters . body)",
            "defn (name parameters . body)",
            "deftexts (name . texts)",
            "defvar (name value)",
            "export names",
            "expose names",
            "external names",
            "for-macros body",
            "include (file)");

    private static final Set<String> CONSTANT_FORMS = Set.of("defconst", "defenum", "defbytes", "deftexts");
    private static final int MOST_OFFERS = 60;

    public static final Vocabulary BARE = new Vocabulary(List.of(), List.of());

    /**
     * @param form what defined it, such as {@code defn}, or what else it is
     * @param parameters as written, or empty text
     */
    public record Name(String name, String form, String parameters) {
        public static final String SPECIAL = "special form";

        /** Whether it is syntax, as opposed to a function or a value. */
        public boolean isSyntax() {
            return form.equals(SPECIAL) || form.equals("defmacro");
        }

        public boolean isConstant() {
            return CONSTANT_FORMS.contains(form);
        }

        /** How it is called, as in {@code (step across down)}. */
        public String usage() {
            if (parameters.isEmpty()) {
                return name;
            }
            String inner =
                    parameters.startsWith("(") ? parameters.substring(1, parameters.length() - 1) : ". " + parameters;
            return "(" + (name + " " + inner).strip() + ")";
        }
    }

    private final Map<String, Name> names = new TreeMap<>();
    private final List<String> files;

    public Vocabulary(List<Name> known, List<String> files) {
        this.files = List.copyOf(files);
        known.forEach(name -> names.put(name.name(), name));
        for (String form : FORMS) {
            String[] parts = form.split(" ", 2);
            names.put(parts[0], new Name(parts[0], Name.SPECIAL, parts.length > 1 ? parts[1] : ""));
        }
    }

    public Optional<Name> find(String name) {
        return Optional.ofNullable(names.get(name));
    }

    /** Whether a form ends in a body, which is indented by two and not lined up under its first argument. */
    public boolean takesBody(String operator) {
        return operator.startsWith("def")
                || operator.equals("case")
                || find(operator)
                        .filter(name -> name.isSyntax() && name.parameters().endsWith(" . body)"))
                        .isPresent();
    }

    /** What could stand for the word that ends at the caret, the likeliest first. */
    public Optional<Offers> offers(Source source, int caret) {
        Optional<Token> file = source.includeAt(caret);
        if (file.isPresent()) {
            int start = file.get().start() + 1;
            int end = source.text().startsWith("\"", file.get().end() - 1)
                    ? Math.max(caret, file.get().end() - 1)
                    : caret;
            return ranked(
                    source,
                    start,
                    caret,
                    Math.min(end, source.lineEnd(source.lineOf(caret))),
                    files.stream().map(name -> new Name(name, "file", "")));
        } else if (source.proseAt(caret).isPresent() || source.language() != Source.Language.LISP) {
            return Optional.empty();
        }
        Token word = source.symbolAt(caret).orElse(new Token(Token.Kind.SYMBOL, caret, caret));
        Stream<Name> locals = source.symbolsAround(caret).stream()
                .filter(token -> !token.equals(word))
                .map(source::text)
                .filter(name -> !names.containsKey(name))
                .distinct()
                .map(name -> new Name(name, "local", ""));
        Stream<Name> globals = names.values().stream()
                .filter(name -> !name.name().startsWith("%") || source.text().startsWith("%", word.start()));
        return ranked(source, word.start(), caret, word.end(), Stream.concat(locals, globals));
    }

    /** Names for a stretch of the text. */
    public record Offers(int start, int end, List<Name> names) {}

    private static Optional<Offers> ranked(Source source, int start, int caret, int end, Stream<Name> all) {
        String typed = source.text().substring(start, caret);
        String lower = typed.toLowerCase(Locale.ROOT);
        List<Name> best = all.filter(
                        name -> name.name().toLowerCase(Locale.ROOT).contains(lower))
                .sorted(Comparator.comparing((Name name) -> !name.name().equals(typed))
                        .thenComparing(name -> !name.name().startsWith(typed))
                        .thenComparing(
                                name -> !name.name().toLowerCase(Locale.ROOT).startsWith(lower)))
                .limit(MOST_OFFERS)
                .toList();
        return best.isEmpty() ? Optional.empty() : Optional.of(new Offers(start, end, best));
    }
}
