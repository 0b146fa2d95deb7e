package deckline.engine.lisp.eval;

import deckline.engine.form.Origin;
import deckline.engine.lisp.value.Pair;
import org.jspecify.annotations.Nullable;

/** The code of one {@code fn} or {@code mac} form, decoded when it is first called. As an entry, it interprets. */
public final class Lambda extends Entry {
    /** The form after its operator: {@code (parameters . body)}. */
    public final Pair source;

    public final @Nullable Origin origin;

    /** How the fast Lisp calls this code. */
    public Entry entry = this;

    private final Machine machine;
    private final Binding scope;
    private Parameters parameters = Parameters.NONE;
    private Body body = Body.EMPTY;
    private int version = -1;
    private int closures;
    private int heat;

    public Lambda(Machine machine, Pair source, @Nullable Origin origin) {
        this(machine, source, origin, Binding.NONE);
    }

    Lambda(Machine machine, Pair source, @Nullable Origin origin, Binding scope) {
        this.scope = scope;
        this.machine = machine;
        this.source = source;
        this.origin = origin;
    }

    public Closure close(Binding env, boolean macro) {
        if (closures < 2 && ++closures == 2) {
            // Code compiled for the only closure has that closure's variables built in.
            interpretAgain();
        }
        return new Closure(this, env, macro);
    }

    public boolean hasOneClosure() {
        return closures == 1;
    }

    public boolean isInterpreted() {
        return equals(entry);
    }

    public void interpretAgain() {
        entry = this;
        heat = 0;
    }

    public Parameters parameters() {
        if (version != machine.codeVersion) {
            Decoder decoder = new Decoder(machine, scope, origin);
            parameters = decoder.parameters(source);
            body = decoder.body(source.cdr);
            version = machine.codeVersion;
        }
        return parameters;
    }

    @Override
    public Object call(Object callee, Object[] args) {
        Closure function = (Closure) callee;
        Tier tier = machine.tier;
        if (tier == null) {
            return interpret(function, args);
        }
        if (heat++ >= tier.threshold()) {
            heat = Integer.MIN_VALUE;
            tier.compile(function);
            return entry.call(function, args);
        }
        tier.entered(function);
        try {
            return interpret(function, args);
        } finally {
            tier.left();
        }
    }

    private Object interpret(Closure function, Object[] args) {
        int sp = machine.top;
        try {
            return run(parameters().bind(args, function.env), sp);
        } finally {
            machine.top = sp;
        }
    }

    Object expand(Closure macro, Object args, int sp) {
        // A dotted argument list fails only after the parameters before the dot have taken their slots.
        Object rest = args;
        for (int bound = 1; bound <= parameters().names.length && rest instanceof Pair pair; bound++) {
            machine.reach(sp + 2 * bound);
            rest = pair.cdr;
        }
        return run(parameters().bindForms(args, macro.env), sp);
    }

    /** Pays for the parameters, which {@code env} already binds, and runs the body. */
    Object run(Binding env, int sp) {
        Machine m = machine;
        int end = sp + parameters.objects();
        m.allocate(end - sp, sp, end);
        for (int slot = sp; slot < end; slot++) {
            m.blank(slot);
        }
        m.poll();
        Profile profile = m.profile;
        if (profile == null) {
            return body.run(m, env, end);
        }
        Profile.Account caller = profile.enter(origin);
        try {
            return body.run(m, env, end);
        } finally {
            profile.resume(caller);
        }
    }
}
