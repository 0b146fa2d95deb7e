package deckline.engine.lisp.library;

import deckline.engine.lisp.eval.Kernel;
import deckline.engine.lisp.eval.Machine;
import deckline.engine.lisp.eval.Primitive;
import deckline.engine.lisp.value.Args;
import deckline.engine.lisp.value.Symbol;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/**
 * The SANDBOX profile of one context: kernel forms, host primitives and Core. A standard name gets its value when it is
 * first mentioned, so opening a context costs almost nothing.
 */
public final class Library implements Consumer<Symbol> {
    /** Unbound names that the language itself has interned, so that they cost a program nothing. */
    private static final Set<String> KEYWORDS =
            Set.of(":error", ":number", ":symbol", ":string", ":fn", "else", "unquote", "unquote-splicing");

    /** The variable names in the published Core. A firmware's may differ, so a program still pays their objects. */
    private static final Set<String> CORE_VARIABLES = Set.of("""
            a acc affix al alen alist args b binds body bodyform c clause clauses cleanup cols cur d default done e \
            entry f first fmt form h handlers head i init k key kv less? lim m message n name need needle next ok \
            out p pad params pred r ra res rest rows runs s sep slen spec sym tail test tmp v val vals valset value \
            var width x xs""".split(" "));

    private static final Map<String, Kernel.Op> KERNEL = kernel();
    private static final Map<String, Primitive.Body> DIRECT = direct();
    private static final Map<String, HostCall> HOST = host();

    private final Machine machine;
    private final Host host;

    public Library(Machine machine, Host host) {
        this.machine = machine;
        this.host = host;
    }

    /** Every name that a fresh context binds. */
    static List<String> names() {
        List<String> names = new ArrayList<>(KERNEL.keySet());
        names.addAll(DIRECT.keySet());
        names.addAll(HOST.keySet());
        names.addAll(Core.names());
        return names;
    }

    @Override
    public void accept(Symbol symbol) {
        Kernel.Op op = KERNEL.get(symbol.name);
        Primitive.Body direct = DIRECT.get(symbol.name);
        HostCall call = HOST.get(symbol.name);
        if (op != null) {
            Machine.standardize(symbol, new Kernel(op));
        } else if (direct != null) {
            Machine.standardize(symbol, new Primitive(symbol.name, false, direct));
        } else if (call != null) {
            Primitive.Body body = new Bound(call, host);
            Machine.standardize(symbol, new Primitive(symbol.name, false, body));
        } else if (KEYWORDS.contains(symbol.name)) {
            symbol.paid = true;
        } else {
            symbol.known = CORE_VARIABLES.contains(symbol.name);
            Core.define(machine, symbol);
        }
    }

    private record Bound(HostCall call, Host host) implements Primitive.Body {
        @Override
        public Object call(Machine machine, Args args) {
            return call.call(machine, host, args);
        }
    }

    private static Map<String, Kernel.Op> kernel() {
        Map<String, Kernel.Op> forms = new LinkedHashMap<>();
        for (Kernel.Op op : Kernel.Op.values()) {
            forms.put(op.symbol, op);
        }
        return Collections.unmodifiableMap(forms);
    }

    private static Map<String, Primitive.Body> direct() {
        Map<String, Primitive.Body> calls = new LinkedHashMap<>();
        for (NumberCall call : NumberCall.values()) {
            calls.put(call.symbol, call);
        }
        for (ItemCall call : ItemCall.values()) {
            calls.put(call.symbol, call);
        }
        return Collections.unmodifiableMap(calls);
    }

    private static Map<String, HostCall> host() {
        Map<String, HostCall> calls = new LinkedHashMap<>();
        HostCall[][] groups = {StringCall.values(), ContainerCall.values(), SystemCall.values(), CodeCall.values()};
        for (HostCall[] group : groups) {
            for (HostCall call : group) {
                calls.put(call.symbol(), call);
            }
        }
        return Collections.unmodifiableMap(calls);
    }
}
