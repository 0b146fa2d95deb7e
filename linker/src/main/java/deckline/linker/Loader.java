package deckline.linker;

import deckline.engine.display.CodePage;
import deckline.engine.form.Form;
import deckline.engine.form.FormPrinter;
import deckline.engine.form.FormReader;
import deckline.engine.form.Origin;
import deckline.engine.form.SyntaxError;
import deckline.engine.symbols.StateField;
import deckline.linker.Declaration.Kind;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads source files, and files each top-level form in the program. Function bodies wait until they are reached. */
final class Loader {
    private final Sources sources;
    private final Program program;
    private final Macros macros;
    private final Resolver resolver;
    private @Nullable String page;

    Loader(Sources sources, Program program, Macros macros, Resolver resolver) {
        this.sources = sources;
        this.program = program;
        this.macros = macros;
        this.resolver = resolver;
    }

    void include(String file) {
        include(file, null, null);
    }

    private void include(String file, @Nullable String intoPage, @Nullable Origin where) {
        if (program.files.containsKey(file)) {
            return;
        }
        String text = sources.read(file).orElseThrow(() -> new LinkException(where, "there is no file " + file));
        program.files.put(file, text);
        String outer = page;
        page = intoPage;
        for (Form form : read(file, text)) {
            load(toDeckText(form, null), null);
        }
        page = outer;
    }

    void defineConstant(String name, Form value, @Nullable Origin where) {
        program.declare(new Declaration(name, Kind.CONSTANT, value, page, where));
        resolver.constant(value, where).ifPresent(known -> program.constants.put(name, known));
    }

    private static List<Form> read(String file, String text) {
        try {
            return FormReader.read(file, text);
        } catch (SyntaxError e) {
            throw new LinkException(e.origin(), e.reason());
        }
    }

    private void load(Form form, @Nullable Origin outer) {
        if (!(form instanceof Form.Seq list) || list.size() == 0) {
            return;
        }
        Origin where = list.origin() == null ? outer : list.origin();
        String head = list.get(0) instanceof Form.Sym symbol ? symbol.name() : "";
        switch (head) {
            case "do" -> list.from(1).forEach(item -> load(item, where));
            case "include" ->
                include(((Form.Str) list.get(1)).text(), list.size() > 2 ? pageNamed(list, 2, where) : null, where);
            case "for-macros" -> list.from(1).forEach(item -> macros.run(item, where));
            case "defmacro" -> macros.define(name(list, 1, where), function(list, where), where);
            case "defn" -> declare(list, Kind.FUNCTION, function(list, where), where);
            case "definline" -> declare(list, Kind.INLINE, function(list, where), where);
            case "defconst" -> defineConstant(name(list, 1, where), value(list), where);
            case "defvar" -> declare(list, Kind.VARIABLE, value(list), where);
            case "defbytes" -> declare(list, Kind.BYTES, Form.list(list.from(2)), where);
            case "defdata" -> declare(list, Kind.DATA, Form.NIL, where);
            case "export" -> program.exported.addAll(names(list, 1, where));
            case "expose" -> program.exposed.addAll(names(list, 1, where));
            case "external" -> program.externals.addAll(names(list, 1, where));
            case "page" -> page = pageNamed(list, 1, where);
            case "%field" ->
                program.fields.add(new StateField(
                        name(list, 1, where),
                        name(list, 2, where),
                        whole(list, 3),
                        whole(list, 4),
                        whole(list, 5),
                        names(list, 6, where)));
            default -> {
                if (macros.has(head)) {
                    load(macros.expand(head, list, where), where);
                } else {
                    String name = "%statement-" + program.declarations.size();
                    program.declare(new Declaration(name, Kind.STATEMENT, list, null, where));
                }
            }
        }
    }

    private void declare(Form.Seq list, Kind kind, Form value, @Nullable Origin where) {
        String name = name(list, 1, where);
        if (macros.has(name) && (kind == Kind.FUNCTION || kind == Kind.INLINE)) {
            throw new LinkException(where, name + " is already a macro or a field");
        }
        program.declare(new Declaration(name, kind, value, kind == Kind.FUNCTION ? page : null, where));
    }

    /** Registers the page and bank that are named from {@code index} on. */
    private String pageNamed(Form.Seq list, int index, @Nullable Origin where) {
        String name = name(list, index, where);
        String bank = name(list, index + 1, where);
        String earlier = program.bankOfPage.putIfAbsent(name, bank);
        if (earlier != null && !earlier.equals(bank)) {
            throw new LinkException(where, "page " + name + " is already in bank " + earlier);
        }
        return name;
    }

    private static Form function(Form.Seq definition, @Nullable Origin where) {
        List<Form> items = new ArrayList<>(List.of(Form.sym("fn")));
        items.addAll(definition.from(2));
        return new Form.Seq(items, null, where);
    }

    private static Form value(Form.Seq definition) {
        return definition.size() > 2 ? definition.get(2) : Form.NIL;
    }

    private static int whole(Form.Seq list, int index) {
        return (int) ((Form.Num) list.get(index)).value();
    }

    private static List<String> names(Form.Seq list, int from, @Nullable Origin where) {
        List<String> names = new ArrayList<>();
        for (int i = from; i < list.size(); i++) {
            names.add(name(list, i, where));
        }
        return names;
    }

    private static String name(Form.Seq list, int index, @Nullable Origin where) {
        if (index < list.size() && list.get(index) instanceof Form.Sym symbol) {
            return symbol.name();
        }
        throw new LinkException(where, FormPrinter.line(list.get(0)) + " needs a name in place " + index);
    }

    private static Form toDeckText(Form form, @Nullable Origin where) {
        if (form instanceof Form.Str string) {
            StringBuilder bytes = new StringBuilder();
            string.text().codePoints().forEach(c -> bytes.append(deckByte(c, where)));
            return Form.str(bytes.toString());
        }
        if (form instanceof Form.Seq list && list.size() > 0) {
            Origin inner = list.origin() == null ? where : list.origin();
            List<Form> items = new ArrayList<>(list.items());
            items.replaceAll(item -> toDeckText(item, inner));
            Form tail = list.tail();
            return new Form.Seq(items, tail == null ? null : toDeckText(tail, inner), list.origin());
        }
        return form;
    }

    private static char deckByte(int codePoint, @Nullable Origin where) {
        int code = codePoint < 0x80 ? codePoint : CodePage.code(codePoint);
        if (code < 0) {
            throw new LinkException(where, "the deck's font has no " + Character.toString(codePoint));
        }
        return (char) code;
    }
}
