package deckline.linker;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Turns each page into one expression, which binds the page's definitions as locals and yields a vector of those that
 * are used from outside. Being locals, they vanish with the page, yet outlive its eviction while they run.
 */
final class Pages {
    /** The names in lib/pages.lsp. */
    static final String ENTRY = "%page-entry";

    static final String DROP = "%page-out";
    static final String TEXTS = "%page-texts";
    static final String BANKS = "%page-banks";

    /** An entry's number is its page, plus this many times its place in the page's vector. */
    static final int MOST = 64;

    private final Map<String, Definition> paged = new LinkedHashMap<>();
    private final Map<String, List<String>> entries = new LinkedHashMap<>();

    private final deckline.engine.form.Origin origin;

    Pages(List<Definition> definitions) {
        origin = definitions.get(0).source().origin();
        for (Definition definition : definitions) {
            if (definition.page() != null) {
                paged.put(definition.name(), definition);
                entries.putIfAbsent(definition.page(), new ArrayList<>());
            }
        }
        if (entries.size() > MOST) {
            throw new LinkException(origin, "there are " + entries.size() + " pages; a cart holds " + MOST);
        }
        for (Definition user : definitions) {
            for (String name : user.value().globals()) {
                Definition used = paged.get(name);
                if (used != null
                        && !Objects.equals(used.page(), user.page())
                        && !entriesOf(used.page()).contains(name)) {
                    entriesOf(used.page()).add(name);
                }
            }
        }
    }

    List<String> names() {
        return List.copyOf(entries.keySet());
    }

    /** Resident code, with each mention of a paged definition going through the loader. */
    Expr fromOutside(Expr expr) {
        return redirect(expr, Map.of());
    }

    Expr page(String page) {
        Map<String, Variable> locals = new HashMap<>();
        List<Definition> order = new ArrayList<>();
        entriesOf(page).forEach(entry -> visit(entry, page, locals, order));
        List<Expr> body = new ArrayList<>();
        Set<String> bound = new HashSet<>();
        for (Definition definition : order) {
            for (String name : definition.value().globals()) {
                Variable ahead = locals.get(name);
                if (ahead != null && bound.add(name)) {
                    body.add(new Expr.Let(ahead, Expr.Const.NIL));
                }
            }
            Variable variable = Objects.requireNonNull(locals.get(definition.name()));
            Expr value = redirect(definition.value(), locals);
            body.add(
                    bound.add(definition.name())
                            ? new Expr.Let(variable, value)
                            : new Expr.Assign(new Expr.Local(variable), value));
        }
        List<Expr> offered = entriesOf(page).stream()
                .map(entry -> redirect(new Expr.Global(entry), locals))
                .toList();
        body.add(Expr.call("vector", offered, origin));
        return Expr.call("do", body, origin);
    }

    /** Callees come first: only recursion then needs a name ahead of its value, and hot leaves search few bindings. */
    private void visit(String name, String page, Map<String, Variable> locals, List<Definition> order) {
        Definition definition = paged.get(name);
        if (definition != null
                && page.equals(definition.page())
                && locals.putIfAbsent(name, new Variable(name)) == null) {
            definition.value().globals().forEach(used -> visit(used, page, locals, order));
            order.add(definition);
        }
    }

    private Expr redirect(Expr expr, Map<String, Variable> locals) {
        return expr.rewrite(part -> {
            Definition used = part instanceof Expr.Global global ? paged.get(global.name()) : null;
            if (used == null) {
                return part;
            }
            Variable local = locals.get(used.name());
            if (local != null) {
                return new Expr.Local(local);
            }
            int entry =
                    names().indexOf(used.page()) + MOST * entriesOf(used.page()).indexOf(used.name());
            return new Expr.Call(new Expr.Global(ENTRY), List.of(Expr.number(entry)), origin);
        });
    }

    private List<String> entriesOf(@Nullable String page) {
        return Objects.requireNonNull(entries.get(page));
    }
}
