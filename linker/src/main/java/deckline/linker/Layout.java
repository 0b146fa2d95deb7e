package deckline.linker;

import deckline.engine.form.Form;
import deckline.linker.Declaration.Kind;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** What the deck evaluates at load, sorted into the order in which it does so. */
final class Layout {
    /** The name in lib/data.lsp. */
    static final String READ_FORM = "blob-form";

    /** Definitions that need nothing else to be there yet. */
    final List<Expr> definitions = new ArrayList<>();

    /** Constant blobs, by global. */
    final Map<String, Data> blobs = new LinkedHashMap<>();

    /** By name, in the order of their numbers. */
    final Map<String, Expr> pages = new LinkedHashMap<>();

    /** What runs once the above are in place. */
    final List<Expr> statements = new ArrayList<>();

    /** The globals that each build supplies. */
    final List<String> data = new ArrayList<>();

    private final Map<Form, Expr.Global> hoisted = new LinkedHashMap<>();

    private Layout() {}

    static Layout of(List<Definition> reached, Program program, Target target) {
        Layout layout = new Layout();
        Pages pages = new Pages(reached);
        for (Definition definition : reached) {
            if (definition.page() == null) {
                layout.add(definition, pages.fromOutside(definition.value()));
            }
        }
        List<String> banks = program.banks();
        byte[] bankOfPage = new byte[pages.names().size()];
        for (String page : pages.names()) {
            bankOfPage[layout.pages.size()] = (byte) banks.indexOf(program.bankOfPage.get(page));
            layout.pages.put(page, pages.page(page));
        }
        if (layout.data.remove(Pages.BANKS)) {
            layout.blobs.put(Pages.BANKS, Data.of(bankOfPage));
        }
        if (target.forDeck()) {
            layout.shareNumbers(program);
        }
        layout.hoistLiterals(target.pretty(), reached.get(0).source().origin());
        return layout;
    }

    /** All of the code, and a mention of each global that only data sets. */
    List<Expr> everything() {
        List<Expr> all = new ArrayList<>(definitions);
        all.addAll(statements);
        all.addAll(pages.values());
        blobs.keySet().forEach(name -> all.add(new Expr.Global(name)));
        data.forEach(name -> all.add(new Expr.Global(name)));
        return all;
    }

    private void add(Definition definition, Expr value) {
        Expr assignment = new Expr.Assign(new Expr.Global(definition.name()), value);
        if (definition.kind() == Kind.DATA) {
            data.add(definition.name());
        } else if (definition.kind() == Kind.BYTES) {
            blobs.put(definition.name(), Data.text(((Form.Str) ((Expr.Const) value).value()).text()));
        } else if (definition.source().isFunction()) {
            definitions.add(assignment);
        } else {
            statements.add(definition.kind() == Kind.STATEMENT ? value : assignment);
        }
    }

    private void shareNumbers(Program program) {
        Map<String, List<Expr>> banks = new LinkedHashMap<>();
        pages.forEach((page, code) -> banks.computeIfAbsent(program.bankOfPage.get(page), bank -> new ArrayList<>())
                .add(code));
        // The unpackers are gone once the cart has loaded, so their numbers are not worth a global.
        List<Expr> lasting = definitions.stream()
                .filter(set ->
                        !List.of(Packer.TEXT, Packer.HEX).contains(set.globals().get(0)))
                .toList();
        NumberPool pool = new NumberPool(lasting, banks.values());
        change(pool::share, true);
        definitions.addAll(0, pool.definitions());
    }

    /**
     * A literal that plain text cannot carry waits in a blob, and is read into a global at load. A dense page is packed
     * whole, so it keeps its literals; a pretty page passes through the deck's printer, which keeps seven digits.
     */
    private void hoistLiterals(boolean inPages, deckline.engine.form.Origin origin) {
        change(code -> code.rewrite(this::hoist), inPages);
        hoisted.forEach((literal, global) -> {
            blobs.put(global.name(), Data.form(literal));
            statements.add(
                    0, new Expr.Assign(global, new Expr.Call(new Expr.Global(READ_FORM), List.of(global), origin)));
        });
    }

    private Expr hoist(Expr part) {
        return part instanceof Expr.Const constant && !isPlain(constant.value())
                ? hoisted.computeIfAbsent(constant.value(), literal -> new Expr.Global("%literal-" + hoisted.size()))
                : part;
    }

    private static boolean isPlain(Form form) {
        if (form instanceof Form.Seq list) {
            Form tail = list.tail();
            return list.items().stream().allMatch(Layout::isPlain) && (tail == null || isPlain(tail));
        }
        if (form instanceof Form.Num number && Float.isFinite(number.value())) {
            return new BigDecimal(number.value(), new MathContext(7)).floatValue() == number.value();
        }
        return !(form instanceof Form.Str string) || string.text().chars().allMatch(Packer::isText);
    }

    private void change(UnaryOperator<Expr> change, boolean inPages) {
        definitions.replaceAll(change);
        statements.replaceAll(change);
        if (inPages) {
            pages.replaceAll((name, code) -> change.apply(code));
        }
    }
}
