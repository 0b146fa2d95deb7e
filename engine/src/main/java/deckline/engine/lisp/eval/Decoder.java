package deckline.engine.lisp.eval;

import deckline.engine.form.Origin;
import deckline.engine.lisp.value.LispError;
import deckline.engine.lisp.value.Nil;
import deckline.engine.lisp.value.Pair;
import deckline.engine.lisp.value.Symbol;
import deckline.engine.lisp.value.Values;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns pairs into nodes. Function bodies and the arguments of calls wait until they first run. */
final class Decoder {
    /** Stops code that is circular, or so shared that it would unfold without end. */
    private static final int MOST_PAIRS = 1 << 20;

    private final Machine machine;
    private int pairs;

    /** The names that are bound where decoding has got to, by which a look-up's steps are known beforehand. */
    private Binding scope;

    /** The list whose parts are being decoded, and the place of the next that is a list. */
    private @Nullable Origin outer;

    private int place;

    Decoder(Machine machine, Binding scope) {
        this(machine, scope, null);
    }

    /** For the parts of the list at {@code outer}. */
    Decoder(Machine machine, Binding scope, @Nullable Origin outer) {
        this.outer = outer;
        this.machine = machine;
        this.scope = scope;
    }

    Node decode(Object form, boolean inBody) {
        if (!(form instanceof Pair list)) {
            return form instanceof Symbol name
                    ? new Atoms.Variable(name).stepping(scope.stepsTo(name))
                    : new Atoms.Constant(form);
        }
        if (Socket.is(list)) {
            return new Socket(list);
        }
        // A built list may stand in many places, so its origin goes by the way to it.
        return list(list, outer != null && outer.isBuilt() ? outer.part(place++) : list.origin(), inBody);
    }

    Node list(Pair list, @Nullable Origin origin, boolean inBody) {
        if (Expansion.isAtom(list)) {
            return list.cdr instanceof Symbol name ? new Atoms.Global(name) : new Atoms.Constant(list.cdr);
        }
        Origin around = outer;
        int next = place;
        outer = origin;
        place = 0;
        claim(list);
        // Linked code has the operator itself in place of its name.
        Object operator = list.car instanceof Symbol name && name.standard && !name.local ? name.get() : list.car;
        int steps = list.car instanceof Symbol name ? scope.stepsTo(name) : 0;
        Node node;
        if (operator instanceof Kernel kernel) {
            node = kernelForm(kernel.op, list, inBody).stepping(steps);
        } else if (operator instanceof Primitive primitive && primitive.body instanceof Formula formula && fits(list)) {
            node = new Numeric.CallFormula(formula, all(list.cdr, false)).stepping(steps);
        } else if (operator instanceof Primitive primitive && primitive.body instanceof Accessor access && fits(list)) {
            node = new Lists.Access(access, all(list.cdr, false)).stepping(steps);
        } else {
            place = Origin.OPERATOR;
            node = new Call(list, decode(list.car, false), inBody);
        }
        node.origin = origin;
        outer = around;
        place = next;
        return node;
    }

    Node kernelForm(Kernel.Op op, Pair form, boolean inBody) {
        Object args = form.cdr;
        return switch (op) {
            case LET, SET -> assignment(args, op == Kernel.Op.LET, inBody);
            case FN, MAC ->
                args instanceof Pair source
                        ? new Variables.Capture(new Lambda(machine, source, outer, scope), op == Kernel.Op.MAC)
                        : new Atoms.Fault(2, 1, Values.missingArgument(args));
            case QUOTE ->
                args instanceof Pair datum
                        ? new Atoms.Quote(claim(datum).car)
                        : new Atoms.Fault(2, 0, Values.missingArgument(args));
            case IF -> new Control.If(all(args, false));
            case AND, OR -> new Control.ShortCircuit(all(args, false), op == Kernel.Op.AND);
            case WHILE -> new Control.While(form, first(args), body(args instanceof Pair test ? test.cdr : Nil.NIL));
            case DO -> body(args);
            case CONS -> new Lists.Cons(first(args), second(args));
            case CAR, CDR, NOT, ATOM -> new Lists.Inspect(op, first(args));
            case SETCAR, SETCDR -> new Lists.Replace(first(args), second(args), op == Kernel.Op.SETCAR);
            case LIST -> new Lists.MakeList(all(args, false));
            case IS -> new Lists.Is(first(args), second(args));
            case PRINT -> new Lists.Print(all(args, false));
            case LESS, AT_MOST -> new Numeric.Compare(first(args), second(args), op == Kernel.Op.AT_MOST);
            case ADD, SUBTRACT, MULTIPLY, DIVIDE ->
                new Numeric.Arithmetic(op, args == Nil.NIL ? new Node[] {first(args)} : all(args, false));
        };
    }

    Body body(Object statements) {
        Binding before = scope;
        Body body = new Body(statements, all(statements, true));
        scope = before;
        return body;
    }

    Node[] all(Object list, boolean inBody) {
        List<Node> nodes = new ArrayList<>();
        Object rest = list;
        while (rest instanceof Pair pair) {
            nodes.add(decode(claim(pair).car, inBody));
            rest = pair.cdr;
        }
        if (rest != Nil.NIL) {
            nodes.add(first(rest));
        }
        return nodes.toArray(new Node[0]);
    }

    Parameters parameters(Pair source) {
        List<Object> names = new ArrayList<>();
        Object rest = claim(source).car;
        while (rest instanceof Pair pair) {
            names.add(declare(claim(pair).car));
            rest = pair.cdr;
        }
        return new Parameters(names.toArray(), declare(rest));
    }

    /** Whether the call has one, two or three arguments. */
    private static boolean fits(Pair call) {
        Object rest = call.cdr;
        for (int count = 0; count < Formula.MOST_ARGUMENTS && rest instanceof Pair pair; count++) {
            rest = pair.cdr;
        }
        return rest == Nil.NIL && call.cdr != Nil.NIL;
    }

    private Node assignment(Object args, boolean isLet, boolean inBody) {
        if (!(args instanceof Pair target)) {
            return new Atoms.Fault(2, 0, Values.missingArgument(args));
        }
        if (!(claim(target).car instanceof Symbol name)) {
            return new Atoms.Fault(2, 0, Values.expected("symbol", target.car).getMessage());
        }
        Node value = first(target.cdr);
        if (isLet && inBody) {
            declare(name);
            return new Variables.Bind(name, value);
        }
        return new Variables.Assign(name, value, isLet).stepping(scope.stepsTo(name));
    }

    private Node first(Object args) {
        return args instanceof Pair pair
                ? decode(claim(pair).car, false)
                : new Atoms.Fault(0, 0, Values.missingArgument(args));
    }

    private Node second(Object args) {
        return first(args instanceof Pair pair ? pair.cdr : args);
    }

    private Object declare(Object name) {
        if (name instanceof Symbol symbol) {
            symbol.local = true;
            scope = new Binding(symbol, Nil.NIL, scope);
        }
        return name;
    }

    private Pair claim(Pair pair) {
        if (++pairs > MOST_PAIRS) {
            throw new LispError("form is circular or too large");
        }
        pair.code = !pair.socket;
        return pair;
    }
}
