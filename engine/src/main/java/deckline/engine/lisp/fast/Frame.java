package deckline.engine.lisp.fast;

import deckline.engine.lisp.eval.Binding;
import deckline.engine.lisp.eval.Site;
import deckline.engine.lisp.value.Cell;
import deckline.engine.lisp.value.Symbol;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Where one method keeps its variables, and the code that reads and writes them. */
final class Frame {
    private final Variant variant;
    private final Code code;
    private final int envSlot;
    private final Map<Place.Local, Integer> locals = new HashMap<>();
    private final Map<Symbol, Integer> inherited = new HashMap<>();

    /** Moves the arguments to where the body expects them. */
    Frame(Variant variant, Code code) {
        this.variant = variant;
        this.code = code;
        this.envSlot = 1 + variant.signature.stream().mapToInt(Code::size).sum();
        for (Symbol name : variant.routine.inherited) {
            code.load(Rep.OBJECT, envSlot);
            code.constant(name, Symbol.class);
            code.call(Binding.class, "find", "(" + Type.getDescriptor(Symbol.class) + ")" + Code.CELL);
            inherited.put(name, code.keep(Rep.OBJECT));
        }
        int slot = 1;
        for (int i = 0; i < variant.signature.size(); i++) {
            Rep given = variant.signature.get(i);
            Place.Local parameter = variant.routine.parameters.get(i);
            if (!parameter.captured && rep(parameter) == given) {
                locals.put(parameter, slot);
            } else {
                code.load(given, slot);
                code.convert(given, rep(parameter));
                declare(parameter);
            }
            slot += Code.size(given);
        }
    }

    /** How a new local's first value is wanted. */
    Rep rep(Place.Local local) {
        return local.captured ? Rep.DUAL : variant.local(local).fact.rep();
    }

    void declare(Place.Local local) {
        if (local.captured) {
            code.constant(local.name, Object.class);
            loadEnv(local.outer);
            bind();
        }
        locals.put(local, code.keep(local.captured ? Rep.OBJECT : rep(local)));
    }

    void read(Place place, Rep wanted) {
        if (place instanceof Place.Local local && !local.captured) {
            Rep held = rep(local) == Rep.DUAL && wanted == Rep.SHAPE ? Rep.OBJECT : rep(local);
            code.load(held, slot(local));
            code.convert(held, wanted);
        } else {
            loadCell(place);
            readCell(wanted);
        }
    }

    /** How a value of this representation is wanted for {@link #write}. */
    Rep repToWrite(Place place, Rep value) {
        if (place instanceof Place.Local local && !local.captured) {
            return rep(local);
        }
        return value.isNumber() ? Rep.FLOAT : value == Rep.DUAL ? Rep.DUAL : Rep.OBJECT;
    }

    void write(Place place, Rep rep) {
        if (place instanceof Place.Local local && !local.captured) {
            code.store(rep, slot(local));
        } else {
            loadCell(place);
            code.machine();
            code.callStatic(Ops.class, "assign", Code.descriptor(List.of(rep), Code.CELL + Code.MACHINE, Rep.VOID));
        }
    }

    /** Pushes the environment that holds the scope's captured locals. */
    void loadEnv(Scope scope) {
        Place.Local innermost = scope.innermostCaptured();
        if (innermost != null) {
            code.load(Rep.OBJECT, slot(innermost));
        } else if (variant.routine.shared) {
            code.load(Rep.OBJECT, envSlot);
        } else {
            code.constant(variant.routine.env, Binding.class);
        }
    }

    /** Interprets a call whose operator is on the stack, lending it the locals that it mentions. */
    void interpret(Expr.Dynamic call) {
        int operator = code.keep(Rep.OBJECT);
        loadEnv(call.scope());
        int env = code.keep(Rep.OBJECT);
        Map<Place.Local, Integer> copies = new LinkedHashMap<>();
        for (Place.Local local : call.mentioned()) {
            if (!local.captured) {
                read(local, Rep.DUAL);
                code.constant(local.name, Object.class);
                code.load(Rep.OBJECT, env);
                bind();
                env = code.keep(Rep.OBJECT);
                copies.put(local, env);
            }
        }
        code.constant(call.site(), Site.class);
        code.load(Rep.OBJECT, operator);
        code.load(Rep.OBJECT, env);
        code.call(Site.class, "evaluate", "(" + Code.OBJECT + Code.BINDING + ")" + Code.OBJECT);
        copies.forEach((local, copy) -> {
            code.load(Rep.OBJECT, copy);
            readCell(rep(local));
            write(local, rep(local));
        });
    }

    private void bind() {
        code.callStatic(Ops.class, "bind", "(" + Rep.DUAL.descriptor + Code.OBJECT + Code.BINDING + ")" + Code.BINDING);
    }

    private void readCell(Rep wanted) {
        switch (wanted) {
            case OBJECT -> code.call(Cell.class, "get", "()" + Code.OBJECT);
            case FLOAT -> code.call(Cell.class, "getNumber", "()F");
            case SHAPE -> code.call(Cell.class, "peek", "()" + Code.OBJECT);
            default -> {
                code.op(Opcodes.DUP);
                code.call(Cell.class, "peek", "()" + Code.OBJECT);
                code.op(Opcodes.SWAP);
                code.call(Cell.class, "peekNumber", "()F");
                code.convert(Rep.DUAL, wanted);
            }
        }
    }

    private void loadCell(Place place) {
        if (place instanceof Place.Fixed fixed) {
            code.constant(fixed.cell(), Cell.class);
        } else if (place instanceof Place.Inherited variable) {
            code.load(Rep.OBJECT, Objects.requireNonNull(inherited.get(variable.name())));
        } else {
            code.load(Rep.OBJECT, slot((Place.Local) place));
        }
    }

    private int slot(Place.Local local) {
        return Objects.requireNonNull(locals.get(local));
    }
}
