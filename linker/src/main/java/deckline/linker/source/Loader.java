package deckline.linker.source;

import deckline.engine.display.CodePage;
import deckline.engine.form.Form;
import deckline.engine.form.FormPrinter;
import deckline.engine.form.FormReader;
import deckline.engine.form.Origin;
import deckline.engine.form.SyntaxError;
import deckline.engine.symbols.StateField;
import deckline.linker.code.Declaration;
import deckline.linker.code.Declaration.Kind;
import deckline.linker.code.Effort;
import deckline.linker.code.Expr;
import deckline.linker.problem.LinkException;
import deckline.linker.problem.LinkProblem;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads source files, and files each top-level form in the program. Function bodies wait until they are reached. */
final class Loader {
    /** Names only, with no way up or out. */
    private static final Pattern FILE_NAME =
            Pattern.compile("([^/\\\\:.\\p{Cntrl}][^/\\\\:\\p{Cntrl}]*+/){0,16}[^/\\\\:\\p{Cntrl}]+\\.lsp");

    private static final int MOST_CHARACTERS = 4 << 20;
    private static final int MOST_ROOM = 1 << 20;
    private static final int MOST_PROBLEMS = 100;

    private final Function<String, Optional<String>> sources;
    private final Program program;
    private final Macros macros;
    private final Resolver resolver;
    private final Effort effort;
    private final List<LinkProblem> problems = new ArrayList<>();
    private String topLevel = "";

    Loader(
            Function<String, Optional<String>> sources,
            Program program,
            Macros macros,
            Resolver resolver,
            Effort effort) {
        this.sources = sources;
        this.program = program;
        this.macros = macros;
        this.resolver = resolver;
        this.effort = effort;
    }

    /** A form with a mistake is left out, and the rest are still read. */
    List<LinkProblem> problems() {
        return problems;
    }

    void include(String file) {
        attempt(() -> include(file, new Origin(file, "", 0)));
    }

    private void include(String file, Origin where) {
        if (program.files.containsKey(file)) {
            return;
        }
        if (!FILE_NAME.matcher(file).matches()) {
            throw new LinkException(
                    where,
                    "cannot include " + file + ": name a .lsp file inside the game or lib/, such as \"lib/draw.lsp\"");
        }
        String saved = sources.apply(file).orElseThrow(() -> new LinkException(where, "there is no file " + file));
        if (saved.length() > MOST_CHARACTERS) {
            throw new LinkException(where, file + " is larger than 4 MiB");
        }
        String text = saved.substring(saved.startsWith("\uFEFF") ? 1 : 0)
                .replace("\r\n", "\n")
                .replace('\r', '\n');
        program.files.put(file, text);
        if (text.indexOf(0) >= 0) {
            throw new LinkException(
                    new Origin(file, text, text.indexOf(0)), "the file holds a zero byte; save it as UTF-8");
        }
        List<Form> forms = read(file, text);
        for (Form form : forms) {
            if (form instanceof Form.Seq list && list.origin() != null) {
                Origin origin = list.origin();
                program.noteTopLevel(origin);
                topLevel = Syntax.head(list);
                attempt(() -> load(toDeckText(form, origin), origin));
            }
        }
    }

    private void attempt(Runnable work) {
        try {
            if (problems.size() < MOST_PROBLEMS && (problems.isEmpty() || !(effort.isSpent() || macros.isSpent()))) {
                work.run();
            }
        } catch (LinkException mistake) {
            problems.addAll(mistake.problems());
        }
    }

    void defineConstant(String name, Form value, Origin where) {
        program.declare(new Declaration(name, Kind.CONSTANT, value, where));
        introduce(name, "", false, where);
        resolver.constant(value, where).ifPresent(known -> program.constants.put(name, known));
    }

    private static List<Form> read(String file, String text) {
        try {
            return FormReader.read(file, text);
        } catch (SyntaxError e) {
            throw new LinkException(e.origin(), e.reason());
        }
    }

    private void load(Form form, Origin outer) {
        if (!(form instanceof Form.Seq list) || list.size() == 0) {
            return;
        }
        Origin where = list.origin() == null ? outer : list.origin();
        effort.deeper(where, () -> {
            file(Syntax.proper(list, where), where);
            return list;
        });
    }

    private void file(Form.Seq list, Origin where) {
        String head = Syntax.head(list);
        switch (head) {
            case "do" -> list.from(1).forEach(item -> load(item, where));
            case "include" -> include(fileName(list, where), where);
            case "for-macros" -> list.from(1).forEach(item -> macros.run(item, where));
            case "defmacro" -> {
                macros.define(name(list, 1, where), function(list, where), where);
                introduce(name(list, 1, where), FormPrinter.line(list.get(2)), true, where);
            }
            case "defn" -> declare(list, Kind.FUNCTION, function(list, where), where);
            case "definline" -> declare(list, Kind.INLINE, function(list, where), where);
            case "defconst" -> defineConstant(name(list, 1, where), value(list, where), where);
            case "defvar" -> declare(list, Kind.VARIABLE, value(list, where), where);
            case "defbytes" -> declare(list, Kind.BYTES, Form.list(list.from(2)), where);
            case "defdata" -> declare(list, Kind.DATA, Form.NIL, where);
            case "export" -> names(list, 1, where).forEach(name -> export(name, where));
            case "expose" -> names(list, 1, where).forEach(name -> program.exposed.putIfAbsent(name, where));
            case "external" -> program.externals.addAll(names(list, 1, where));
            case "pack-variables" -> program.packsVariables = true;
            case "keep-names" -> program.named.addAll(names(list, 1, where));
            case "working-set" -> program.working.addAll(names(list, 1, where));
            case "seldom" -> program.seldom.addAll(names(list, 1, where));
            case "page-room" -> program.room = room(list, where);
            case "%enum" -> program.enums.add(names(list, 1, where));
            case "%field" ->
                program.fields.add(new StateField(
                        name(list, 1, where),
                        name(list, 2, where),
                        whole(list, 3, where),
                        whole(list, 4, where),
                        whole(list, 5, where),
                        names(list, 6, where)));
            default -> {
                if (macros.has(head)) {
                    load(macros.expand(head, list, where), where);
                } else {
                    String name = "%statement-" + program.declarations.size();
                    program.declare(new Declaration(name, Kind.STATEMENT, list, where));
                }
            }
        }
    }

    private void declare(Form.Seq list, Kind kind, Form value, Origin where) {
        String name = name(list, 1, where);
        if (macros.has(name) && (kind == Kind.FUNCTION || kind == Kind.INLINE)) {
            throw new LinkException(where, name + " is already a macro or a field");
        }
        program.declare(new Declaration(name, kind, value, where));
        boolean function = kind == Kind.FUNCTION || kind == Kind.INLINE;
        introduce(name, function ? FormPrinter.line(list.get(2)) : "", false, where);
    }

    private void introduce(String name, String parameters, boolean macro, Origin where) {
        if (program.files.containsKey(where.name())) {
            program.introductions.putIfAbsent(name, new Program.Introduction(where, topLevel, parameters, macro));
        }
    }

    private void export(String name, Origin where) {
        if (macros.isStandard(name)) {
            throw new LinkException(where, name + " cannot be exported: the deck's Lisp already has that name");
        }
        program.exported.putIfAbsent(name, where);
    }

    private static String fileName(Form.Seq include, Origin where) {
        if (include.size() == 2 && include.get(1) instanceof Form.Str name) {
            return name.text();
        }
        throw new LinkException(where, "include needs one file's name in quotes, such as \"lib/draw.lsp\"");
    }

    private int room(Form.Seq list, Origin where) {
        Form value = list.size() == 2
                ? resolver.constant(list.get(1), where).orElse(Expr.Const.NIL).value()
                : Form.NIL;
        if (value instanceof Form.Num objects && objects.value() >= 1 && objects.value() <= MOST_ROOM) {
            return (int) objects.value();
        }
        throw new LinkException(where, "page-room needs a number of objects from 1 to " + MOST_ROOM);
    }

    private static Form function(Form.Seq definition, Origin where) {
        if (definition.size() < 3) {
            throw new LinkException(where, Syntax.head(definition) + " needs a name and a list of parameters");
        }
        List<Form> items = new ArrayList<>(List.of(Form.sym("fn")));
        items.addAll(definition.from(2));
        return new Form.Seq(items, null, where);
    }

    private static Form value(Form.Seq definition, Origin where) {
        if (definition.size() > 3) {
            throw new LinkException(where, Syntax.head(definition) + " takes one name and one value");
        }
        return definition.size() > 2 ? definition.get(2) : Form.NIL;
    }

    private static int whole(Form.Seq list, int index, Origin where) {
        if (index < list.size() && list.get(index) instanceof Form.Num number && number.value() >= 0) {
            return (int) number.value();
        }
        throw new LinkException(where, "a field's count must be a number that is not negative");
    }

    private static List<String> names(Form.Seq list, int from, Origin where) {
        List<String> names = new ArrayList<>();
        for (int i = from; i < list.size(); i++) {
            names.add(name(list, i, where));
        }
        return names;
    }

    private static String name(Form.Seq list, int index, Origin where) {
        if (index < list.size() && list.get(index) instanceof Form.Sym symbol) {
            return Syntax.name(symbol, where);
        }
        throw new LinkException(where, FormPrinter.line(list.get(0)) + " needs a name in place " + index);
    }

    private static Form toDeckText(Form form, Origin where) {
        if (form instanceof Form.Str string) {
            StringBuilder bytes = new StringBuilder();
            plain(string.text()).codePoints().forEach(c -> bytes.append(deckByte(c, where)));
            return Form.str(bytes.toString());
        }
        if (form instanceof Form.Seq list && list.size() > 0 && !list.startsWith("include")) {
            Origin inner = list.origin() == null ? where : list.origin();
            List<Form> items = new ArrayList<>(list.items());
            items.replaceAll(item -> toDeckText(item, inner));
            Form tail = list.tail();
            return new Form.Seq(items, tail == null ? null : toDeckText(tail, inner), list.origin());
        }
        return form;
    }

    /** Typography that the font lacks, such as an ellipsis, is spelt in ASCII. */
    private static String plain(String text) {
        return text.codePoints()
                .mapToObj(c -> c < 0x80 || CodePage.code(c) >= 0
                        ? Character.toString(c)
                        : CodePage.plain(Character.toString(c)))
                .collect(Collectors.joining());
    }

    private static char deckByte(int codePoint, Origin where) {
        int code = codePoint < 0x80 ? codePoint : CodePage.code(codePoint);
        if (code < 0) {
            throw new LinkException(where, "the deck's font has no " + Character.toString(codePoint));
        }
        return (char) code;
    }
}
