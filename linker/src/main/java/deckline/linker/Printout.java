package deckline.linker;

import deckline.engine.form.Form;
import deckline.engine.form.Origin;
import deckline.engine.symbols.Place;
import deckline.engine.symbols.SourceMap;
import deckline.engine.symbols.SymbolTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Prints a layout, and notes where each list came from. */
final class Printout {
    /** The name in lib/unpack.lsp. */
    static final String STORE_PAGE = "%store-page";

    /** Text, and the source of the lists in it. */
    private final class Unit {
        final StringBuilder text = new StringBuilder();
        final Listing listing = new Listing(text, target.pretty());
        final List<Integer> offsets = new ArrayList<>();
        final List<Place> places = new ArrayList<>();

        void add(Form form) {
            listing.add(form, this::note, this::remark);
        }

        void comment(String words) {
            listing.comment(words);
        }

        /** Names a page's function, whose own name may be gone. */
        private String remark(Form item) {
            Origin origin = item instanceof Form.Seq binding
                            && binding.size() == 3
                            && (binding.startsWith("let") || binding.startsWith("set"))
                            && binding.get(2) instanceof Form.Seq value
                            && value.startsWith("fn")
                    ? value.origin()
                    : null;
            return origin == null ? "" : program.place(origin).toString();
        }

        private void note(Origin origin, int offset) {
            offsets.add(offset);
            places.add(program.place(origin));
        }

        SourceMap map() {
            return new SourceMap(
                    text.toString(), offsets.stream().mapToInt(i -> i).toArray(), List.copyOf(places));
        }
    }

    private final Program program;
    private final Names names;
    private final Target target;
    private final Emitter emitter;
    private final Packer packer;
    private final Unit code;
    private final List<SourceMap> maps = new ArrayList<>();

    Printout(Program program, Names names, Target target) {
        this.program = program;
        this.names = names;
        this.target = target;
        code = new Unit();
        emitter = new Emitter(names);
        packer = new Packer(names.global(Packer.TEXT), names.global(Packer.HEX));
    }

    LinkedCode print(Layout layout) {
        layout.definitions.forEach(this::add);
        int functionsEnd = code.text.length();
        layout.blobs.forEach((name, blob) -> {
            describe(name);
            packer.pack(names.global(name), blob).forEach(code::add);
        });
        List<String> data = new ArrayList<>(layout.data);
        if (data.remove(Pages.TEXTS)) {
            if (target.pretty()) {
                storePages(layout.pages);
            } else {
                packPages(layout.pages);
            }
        }
        layout.statements.forEach(this::add);
        Map<String, Place> wanted = new java.util.HashMap<>();
        data.forEach(name -> wanted.put(
                name,
                program.place(java.util.Objects.requireNonNull(program.declarations.get(name))
                        .origin())));
        SourceMap resident = code.map();
        maps.add(resident);
        SymbolTable symbols = new SymbolTable(
                names.globals(),
                Map.copyOf(program.numbers()),
                List.copyOf(program.enums),
                List.copyOf(program.fields),
                List.copyOf(maps));
        return new LinkedCode(
                target, resident.text(), functionsEnd, symbols, wanted, Set.copyOf(program.exported.keySet()));
    }

    private void add(Expr expr) {
        if (expr instanceof Expr.Assign assign && assign.target() instanceof Expr.Global global) {
            describe(global.name());
        }
        code.add(emitter.emit(expr));
    }

    private void describe(String name) {
        Declaration source = program.declarations.get(name);
        Origin origin = source == null ? null : source.origin();
        if (origin != null) {
            code.comment(program.place(origin).toString());
        }
    }

    private void packPages(Map<String, Expr> pages) {
        List<Data> texts = new ArrayList<>();
        pages.values().forEach(page -> {
            Unit unit = new Unit();
            unit.add(emitter.emit(page));
            maps.add(unit.map());
            texts.add(Data.text(unit.text.toString()));
        });
        packer.pack(names.global(Pages.TEXTS), Data.of(texts)).forEach(code::add);
    }

    /** People read these pages as code, and the deck prints each into its blob as it loads. */
    private void storePages(Map<String, Expr> pages) {
        Form texts = Form.sym(names.global(Pages.TEXTS));
        Form store = Form.sym(names.global(STORE_PAGE));
        code.comment("Pages wait as text outside the arena, and are read when they are called.");
        code.add(Form.list(Form.sym("set"), texts, Form.list(Form.sym("make-vector"), Form.num(pages.size()))));
        int number = 0;
        for (Map.Entry<String, Expr> page : pages.entrySet()) {
            code.comment("Page " + page.getKey() + ", in bank " + program.bankOfPage.get(page.getKey()));
            code.add(Form.list(store, Form.num(number++), Form.quote(emitter.emit(page.getValue())), texts));
        }
        code.add(Form.list(Form.sym("set"), store, Form.NIL));
    }
}
