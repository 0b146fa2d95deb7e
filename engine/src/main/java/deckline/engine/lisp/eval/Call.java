package deckline.engine.lisp.eval;

import deckline.engine.lisp.value.Args;
import deckline.engine.lisp.value.LispError;
import deckline.engine.lisp.value.Nil;
import deckline.engine.lisp.value.Pair;
import deckline.engine.lisp.value.Symbol;
import deckline.engine.lisp.value.Values;
import org.jspecify.annotations.Nullable;

/** A list whose operator is known only when it runs: a function, a primitive, a macro, or a kernel form as a value. */
final class Call extends Node {
    private final Pair form;
    private final Object head;
    private final Node operator;
    private final boolean inBody;
    private Node @Nullable [] operands;
    private @Nullable Node expansion;
    private @Nullable Kernel kernel;
    private @Nullable Node kernelNode;

    Call(Pair form, Node operator, boolean inBody) {
        super(1, 1);
        this.form = form;
        this.head = form.car;
        this.operator = operator;
        this.inBody = inBody;
    }

    /** A call from Java. */
    static Call of(Object function, Object[] args) {
        Node[] constants = new Node[args.length];
        Object[] forms = new Object[args.length];
        for (int i = 0; i < args.length; i++) {
            constants[i] = new Atoms.Constant(args[i]);
            forms[i] = function instanceof Kernel ? quoted(args[i]) : args[i];
        }
        Call call = new Call(new Pair(function, Values.list(forms, 0)), new Atoms.Constant(function), false);
        call.operands = constants;
        return call;
    }

    private static Pair quoted(Object value) {
        return new Pair(new Kernel(Kernel.Op.QUOTE), new Pair(value, Nil.NIL));
    }

    @Override
    Object run(Machine m, Binding env, int sp) {
        if (form.car != head || expansion != null) {
            // The eval for entering this node is counted again by the one that has replaced it.
            m.tally--;
            return runInstead(expansion(m, env), m, env, sp);
        }
        Object callee = operator.value(m, env, sp);
        int used = operator.keep(m, sp, callee);
        if (callee instanceof Closure closure) {
            return closure.macro ? expand(closure, m, env, sp) : callFunction(closure, m, env, used);
        }
        if (callee instanceof Primitive primitive) {
            return callPrimitive(primitive, m, env, used);
        }
        if (callee instanceof Kernel value) {
            if (kernelNode == null || !value.equals(kernel)) {
                kernelNode = new Decoder(m, env, origin).kernelForm(value.op, form, inBody);
                kernel = value;
            }
            return kernelNode.run(m, env, used);
        }
        throw notCallable(head, callee, env);
    }

    static LispError notCallable(Object operator, Object value, Binding env) {
        LispError error = new LispError("tried to call non-callable value");
        if (!(operator instanceof Symbol name)) {
            return error;
        }
        return error.because(
                env.find(name) instanceof Symbol && !name.bound
                        ? "the deck has no function " + name + ", and the program has not defined one"
                        : name + " is " + (value == Nil.NIL ? "" : "a ") + Values.typeName(value) + ", not a function");
    }

    private Node[] operands(Machine m, Binding env) {
        if (operands == null) {
            operands = new Decoder(m, env, origin).all(form.cdr, false);
        }
        return operands;
    }

    private Object callPrimitive(Primitive primitive, Machine m, Binding env, int sp) {
        Object[] values;
        if (primitive.special) {
            values = Values.items(form.cdr).toArray();
            m.top = sp;
        } else {
            Node[] nodes = operands(m, env);
            values = new Object[nodes.length];
            m.top = Lists.evaluate(nodes, values, m, env, sp);
        }
        return primitive.body.call(m, new Args(primitive.name, values));
    }

    private Object callFunction(Closure function, Machine m, Binding env, int sp) {
        Node[] nodes = operands(m, env);
        Parameters parameters = function.lambda.parameters();
        Object[] names = parameters.names;
        if (m.tier != null || names.length != nodes.length || parameters.rest != Nil.NIL) {
            return callWithArray(function, m, env, sp);
        }
        Binding inner = function.env;
        int used = sp;
        for (int i = 0; i < nodes.length; i++) {
            Object value = nodes[i].value(m, env, used);
            used = Lists.link(nodes[i], value, m, used);
            inner = new Binding(names[i], value, inner);
        }
        try {
            return function.lambda.run(inner, used);
        } catch (LispError error) {
            throw error.from(origin, env);
        }
    }

    private Object callWithArray(Closure function, Machine m, Binding env, int sp) {
        Node[] nodes = operands(m, env);
        Object[] values = new Object[nodes.length];
        m.top = Lists.evaluate(nodes, values, m, env, sp);
        try {
            return function.lambda.entry.call(function, values);
        } catch (LispError error) {
            throw error.from(origin, env);
        }
    }

    /** Overwrites the call with its expansion, as the deck does, and evaluates that. */
    private Object expand(Closure macro, Machine m, Binding env, int sp) {
        Object result;
        try {
            result = macro.lambda.expand(macro, form.cdr, sp + operator.slots);
        } catch (LispError error) {
            throw error.from(origin, env);
        }
        m.census.noticeChange(form);
        Expansion.overwrite(form, result);
        m.expansions++;
        expansion = null;
        if (inBody) {
            // This once, the expansion is not a statement of the body: a let assigns.
            expansion(m, env);
            return runInstead(new Decoder(m, env).decode(form, false), m, env, sp);
        }
        return runInstead(expansion(m, env), m, env, sp);
    }

    private Node expansion(Machine m, Binding env) {
        if (expansion == null) {
            expansion = new Decoder(m, env).decode(form, inBody);
        }
        return expansion;
    }

    private Object runInstead(Node node, Machine m, Binding env, int sp) {
        Object result = node.value(m, env, sp);
        slots = node.slots;
        return result;
    }
}
