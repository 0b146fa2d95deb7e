package deckline.linker;

import deckline.engine.form.Form;
import deckline.engine.form.FormPrinter;
import deckline.engine.symbols.Footprint;
import deckline.engine.symbols.Routine;
import deckline.linker.code.Declaration;
import deckline.linker.code.Definition;
import deckline.linker.code.Expr;
import deckline.linker.code.Names;
import deckline.linker.paging.Pager;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Lays a program out as the pager, in plain text, and the forms that give the pager its atoms and pages. */
final class PagedLayout {
    /** The names in lib/pages.lsp and lib/unpack.lsp. */
    private static final String CODE = "%code";

    private static final String ATOMS = "%atoms";
    private static final String FORMS = "%forms";
    private static final String PAGE = "%page";
    private static final String ENTER = "%enter";
    private static final String FETCH = "%fetch";
    private static final String FETCHER = "%fetcher";
    private static final String FAULT = "%fault";
    private static final String SOCKETS = "%unpack-sockets";
    private static final String VALUES = "%unpack-values";
    private static final String DICTIONARY = "%unpack-dictionary";
    static final List<String> ROOTS =
            List.of(Packer.UNPACK, CODE, ATOMS, FORMS, PAGE, ENTER, FETCH, FETCHER, FAULT, SOCKETS, VALUES, DICTIONARY);

    /** Unless the source sets the room, it is what is left of this many objects of code. */
    private static final int CODE_OBJECTS = 5500;

    private static final int LEAST_ROOM = 1500;

    /** Each argument of a call takes up to two slots of the root stack. */
    private static final int VALUES_A_CALL = 40;

    private final List<Definition> program;
    private final Names names;
    private final Pager pager;
    private final Printout out;

    PagedLayout(List<Definition> program, Names names, Pager pager, Printout out) {
        this.program = program;
        this.names = names;
        this.pager = pager;
        this.out = out;
    }

    /** The pager's functions that stay, and so are worth building again from tokens. */
    static List<Definition> rebuilt(List<Definition> runtime) {
        return runtime.stream()
                .filter(definition -> definition.source().isFunction())
                .filter(function -> !function.name().startsWith(Packer.UNPACK)
                        && !function.name().equals(FAULT))
                .toList();
    }

    /** {@code wantedRoom} is in objects, or 0 to have it chosen. */
    Footprint print(List<Definition> runtime, int wantedRoom) {
        out.functions(runtime);
        rebuilt(runtime).forEach(out::discount);
        runtime.stream().filter(definition -> !definition.source().isFunction()).forEach(out::define);
        program.stream().filter(Pager::comesFirst).forEach(out::define);
        names.globals().values().forEach(name -> out.countSymbols(Form.sym(name)));
        pager.values().forEach(out::countSymbols);
        int resident = out.objects + pager.resident();
        int room = pager.room(wantedRoom > 0 ? wantedRoom : Math.max(LEAST_ROOM, CODE_OBJECTS - resident));
        List<Pager.Sheet> sheets = pager.sheets();
        printPages(sheets, pager.bytes(room));
        printAtoms(sheets.size(), room);
        out.listing.comment(
                "The pager again, built from tokens. Then the program's variables, hooks and other statements.");
        out.listing.data(entry(sheets.size()));
        out.listing.data(Packer.call("set", names.symbol(FETCHER), names.symbol(FETCH)));
        out.listing.data(entry(sheets.size() - 1));
        out.listing.comment("Those two pages are not wanted again.");
        IntStream.of(sheets.size(), sheets.size() - 1)
                .forEach(page ->
                        out.listing.data(Packer.call("vector-set!", names.symbol(FORMS), Form.num(page), Form.NIL)));
        out.listing.data(entry(0));
        describe(sheets);
        return pager.footprint(resident, room);
    }

    /** For each global that has no symbol, the text of a form that gives it. */
    Map<String, String> unnamed() {
        Map<String, String> forms = new HashMap<>();
        for (Definition definition : program) {
            if (definition.kind() == Declaration.Kind.BYTES) {
                forms.put(definition.name(), FormPrinter.dense(slot(definition)));
            } else if (!Pager.needsSymbol(definition) && pager.pageOf(definition) > 0) {
                forms.put(definition.name(), FormPrinter.dense(entry(pager.pageOf(definition))));
            }
        }
        return forms;
    }

    /** A function that is never called, from which a reader of the cart can tell what its pages ask of the firmware. */
    void listCalls(Predicate<String> isFirmware) {
        Set<String> called = new TreeSet<>();
        program.forEach(definition -> definition.value().walk(part -> {
            if (part instanceof Expr.Call call) {
                called.add(
                        call.isCallOf("bound?")
                                        && call.args().get(0) instanceof Expr.Const name
                                        && name.value() instanceof Form.Sym symbol
                                ? symbol.name()
                                : call.builtin());
            }
        }));
        List<Form> items = new ArrayList<>(List.of(Form.sym("fn"), Form.NIL));
        called.stream().filter(isFirmware).forEach(name -> items.add(Packer.call(name)));
        out.listing.comment("The firmware calls that the pages make.");
        out.listing.code(Form.list(items), (origin, offset) -> {});
    }

    private void printPages(List<Pager.Sheet> sheets, byte[] bytes) {
        Form code = names.symbol(CODE);
        out.listing.comment(
                "Pages wait as tokens outside the arena. First come their index, and the lists that they share.");
        out.listing.data(Packer.call("set", code, Packer.call("make-blob", Form.num(bytes.length))));
        int from = 0;
        for (Pager.Sheet sheet : out.listing.pretty() ? sheets : List.<Pager.Sheet>of()) {
            out.packer.fill(code, bytes, from, sheet.start()).forEach(out.listing::data);
            Declaration owner = sheet.owner();
            out.listing.comment("Page " + sheet.number() + ": " + owner.name() + " (" + owner.origin() + ")");
            from = sheet.start();
        }
        out.packer.fill(code, bytes, from, bytes.length).forEach(out.listing::data);
    }

    private void printAtoms(int pages, int room) {
        out.listing.comment("What the tokens stand for.");
        out.listing.data(
                Form.list(names.symbol(SOCKETS), Form.num(pager.slots()), Form.num(pages + 1), Form.num(room)));
        List<Form> values = pager.values();
        for (int from = 0; from < values.size(); from += VALUES_A_CALL) {
            Form[] some = values.subList(from, Math.min(values.size(), from + VALUES_A_CALL))
                    .toArray(Form[]::new);
            out.listing.data(Form.list(names.symbol(VALUES), Packer.call("list", some)));
        }
        out.listing.data(Form.list(
                names.symbol(DICTIONARY),
                Form.quote(Form.list(pager.aliases().stream().map(Form::num).toList()))));
        Stream.of(SOCKETS, VALUES, DICTIONARY)
                .forEach(spent -> out.listing.data(Packer.call("set", names.symbol(spent), Form.NIL)));
        for (Definition definition : program) {
            if (definition.kind() == Declaration.Kind.BYTES) {
                byte[] bytes = definition.bytes();
                out.listing.comment(
                        definition.name() + " (" + definition.source().origin() + ")");
                out.packer.fill(slot(definition), bytes, 0, bytes.length).forEach(out.listing::data);
            }
        }
    }

    private void describe(List<Pager.Sheet> sheets) {
        Map<String, List<Pager.Sheet>> byOwner = new HashMap<>();
        for (Pager.Sheet sheet : sheets) {
            out.map(sheet, pager.emitter());
            if (sheet.owner().isFunction()) {
                byOwner.computeIfAbsent(sheet.owner().name(), name -> new ArrayList<>())
                        .add(sheet);
            }
        }
        for (List<Pager.Sheet> own : byOwner.values()) {
            int first = own.get(0).number();
            String page = own.stream().allMatch(Pager.Sheet::pinned)
                    ? Routine.RESIDENT
                    : own.size() == 1
                            ? "page " + first
                            : "pages " + first + "-" + own.get(own.size() - 1).number();
            out.describe(
                    own.get(0).owner(),
                    own.stream().mapToInt(Pager.Sheet::objects).sum(),
                    page);
        }
    }

    private Form slot(Definition bytes) {
        return Packer.call("vector-ref", names.symbol(ATOMS), Form.num(pager.slotOf(bytes)));
    }

    private Form entry(int page) {
        return Packer.call(
                "do", Packer.call("set", names.symbol(PAGE), Form.num(page)), Form.list(names.symbol(ENTER)));
    }
}
