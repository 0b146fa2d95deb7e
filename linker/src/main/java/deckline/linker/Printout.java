package deckline.linker;

import deckline.engine.form.Form;
import deckline.engine.form.Origin;
import deckline.engine.symbols.CodeMap;
import deckline.engine.symbols.Footprint;
import deckline.engine.symbols.Place;
import deckline.engine.symbols.Routine;
import deckline.engine.symbols.SourceMap;
import deckline.engine.symbols.SymbolTable;
import deckline.linker.code.Declaration;
import deckline.linker.code.Definition;
import deckline.linker.code.Emitter;
import deckline.linker.code.Expr;
import deckline.linker.code.Names;
import deckline.linker.code.Sizes;
import deckline.linker.paging.Pager;
import deckline.linker.source.Program;
import deckline.linker.words.Shown;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The text of linked code as it is written, with where each list came from and what it all takes of the arena. */
final class Printout {
    final Listing listing;
    final Packer packer;

    /** The objects of the functions, values and symbols that the text leaves in the arena. */
    int objects;

    private final Program program;
    private final Names names;
    private final Target target;
    private final Predicate<String> isFree;
    private final Emitter emitter;
    private final TreeMap<Integer, SourceMap.Entry> entries = new TreeMap<>();
    private final Map<String, SourceMap> maps = new HashMap<>();
    private final Map<String, Routine> functions = new HashMap<>();
    private final Set<String> symbols = new HashSet<>();
    private int functionsEnd;

    /** {@code isFree} says whether the deck already has a symbol of this name. */
    Printout(Program program, Names names, Target target, Predicate<String> isFree) {
        this.program = program;
        this.names = names;
        this.target = target;
        this.isFree = isFree;
        listing = new Listing(new StringBuilder(), target.pretty());
        emitter = new Emitter(names, null);
        packer = new Packer(names.symbol(Packer.UNPACK));
    }

    /** Functions come before anything else. */
    void functions(List<Definition> definitions) {
        definitions.stream()
                .filter(definition -> definition.source().isFunction())
                .forEach(this::define);
        functionsEnd = listing.text().length();
    }

    void define(Definition definition) {
        Declaration source = definition.source();
        listing.comment(program.place(source.origin(), source).toString());
        if (source.kind() == Declaration.Kind.BYTES) {
            blob(source.name(), definition.bytes());
            return;
        }
        Form form = emitter.emit(definition.assignment());
        listing.code(form, (origin, offset) -> entries.put(offset, entry(origin, source, emitter)));
        countSymbols(form);
        int size = source.isFunction()
                ? Sizes.ofFunction(((Form.Seq) form).get(2))
                : definition.value() instanceof Expr.Const known ? Sizes.of(known.value()) : Sizes.of(form);
        objects += source.name().startsWith(Packer.UNPACK) ? 0 : size;
        if (source.isFunction()) {
            describe(source, size, Routine.RESIDENT);
        }
    }

    /** Takes off a function that is replaced as the cart loads. */
    void discount(Definition function) {
        objects -= Objects.requireNonNull(functions.get(function.name())).objects();
    }

    void blob(String name, byte[] bytes) {
        packer.pack(names.symbol(name), Data.of(bytes)).forEach(listing::data);
        countSymbols(names.symbol(name));
        objects++;
    }

    void describe(Declaration function, int size, String page) {
        functions.put(function.name(), new Routine(program.place(function.origin(), function), size, page));
    }

    /** Maps a page, whose lists the deck knows by their paths from its root. */
    void map(Pager.Sheet sheet, Emitter scopes) {
        TreeMap<Integer, SourceMap.Entry> lists = new TreeMap<>();
        Origin root = Origin.built(sheet.number());
        map(
                sheet.form(),
                root,
                sheet.owner().origin(),
                (built, origin) -> lists.put(built.offset(), entry(origin, sheet.owner(), scopes)));
        maps.put(root.name(), SourceMap.of(lists));
    }

    private static void map(Form form, Origin built, Origin outer, BiConsumer<Origin, Origin> lists) {
        Form.Seq list = (Form.Seq) form;
        Origin origin = list.origin() == null ? outer : list.origin();
        lists.accept(built, origin);
        int first = list.startsWith("quote") ? list.size() : list.startsWith("fn") || list.startsWith("mac") ? 2 : 0;
        int next = 0;
        for (int i = first; i < list.size(); i++) {
            if (list.get(i) instanceof Form.Seq inner && inner.size() > 0) {
                map(inner, built.part(i == 0 ? Origin.OPERATOR : next++), origin, lists);
            }
        }
    }

    void countSymbols(Form form) {
        if (form instanceof Form.Seq list) {
            list.items().forEach(this::countSymbols);
            Stream.ofNullable(list.tail()).forEach(this::countSymbols);
        } else if (form instanceof Form.Sym symbol && symbols.add(symbol.name()) && !isFree.test(symbol.name())) {
            objects += Sizes.ofSymbol(symbol.name());
        }
    }

    /**
     * @param reached the program before anything was inlined
     * @param unnamed for each global that has no symbol, the text of a form that gives it
     */
    LinkedCode finish(List<Definition> reached, Footprint footprint, Map<String, String> unnamed, Shown shown) {
        Map<String, Place> wanted = new HashMap<>();
        for (Definition definition : reached) {
            Declaration source = definition.source();
            if (source.kind() == Declaration.Kind.DATA) {
                wanted.put(source.name(), program.place(source.origin(), source));
            } else if (source.isFunction() && !functions.containsKey(source.name())) {
                describe(source, definition.value().size(), Routine.INLINED);
            }
        }
        maps.put(CodeMap.TEXT, SourceMap.of(entries));
        CodeMap code = new CodeMap(
                listing.text().toString(), Map.copyOf(maps), Map.copyOf(functions), Map.copyOf(unnamed), footprint);
        SymbolTable table = new SymbolTable(
                Map.copyOf(names.globals()),
                Map.copyOf(program.numbers()),
                List.copyOf(program.enums),
                List.copyOf(program.fields),
                code);
        return new LinkedCode(
                target,
                code.text(),
                functionsEnd,
                table,
                Map.copyOf(wanted),
                Set.copyOf(program.exported.keySet()),
                shown);
    }

    private SourceMap.Entry entry(Origin origin, Declaration within, Emitter scopes) {
        return new SourceMap.Entry(program.place(origin, within), scopes.scopeAt(origin));
    }
}
