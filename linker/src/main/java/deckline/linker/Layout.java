package deckline.linker;

import deckline.engine.form.Form;
import deckline.linker.code.Declaration;
import deckline.linker.code.Definition;
import deckline.linker.code.Expr;
import deckline.linker.code.Names;
import deckline.linker.code.Sizes;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Lays a program out as plain text, all of which stays in the arena. */
final class Layout {
    /** The name in lib/data.lsp. */
    private static final String READ_FORM = "blob-form";

    static final List<String> ROOTS = List.of(Packer.UNPACK, READ_FORM);

    private final Map<Form, Expr.Global> hoisted = new LinkedHashMap<>();
    private final List<Definition> definitions = new ArrayList<>();

    /** A literal that ASCII cannot carry waits in a blob, and is read into a global at load. */
    Layout(List<Definition> program) {
        for (Definition definition : program) {
            boolean bytes = definition.kind() == Declaration.Kind.BYTES;
            definitions.add(
                    bytes
                            ? definition
                            : new Definition(
                                    definition.source(), definition.value().rewrite(this::hoist)));
        }
    }

    void name(Names names) {
        definitions.stream()
                .filter(definition -> definition.kind() != Declaration.Kind.STATEMENT)
                .forEach(definition -> names.add(definition.name()));
        hoisted.values().forEach(global -> names.add(global.name()));
    }

    void print(Printout out, Names names) {
        out.functions(definitions);
        hoisted.forEach((literal, global) -> {
            Form name = names.symbol(global.name());
            out.blob(global.name(), ((Data.Bytes) Data.form(literal)).bytes());
            out.listing.data(Packer.call("set", name, Form.list(names.symbol(READ_FORM), name)));
            out.objects += Sizes.of(literal);
        });
        definitions.stream()
                .filter(definition -> definition.kind() == Declaration.Kind.BYTES)
                .forEach(out::define);
        for (Definition definition : definitions) {
            switch (definition.kind()) {
                case CONSTANT, VARIABLE, STATEMENT -> out.define(definition);
                case DATA -> out.countSymbols(names.symbol(definition.name()));
                default -> {}
            }
        }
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
        return !(form instanceof Form.Str string) || string.text().chars().allMatch(code -> code >= ' ' && code <= '~');
    }
}
