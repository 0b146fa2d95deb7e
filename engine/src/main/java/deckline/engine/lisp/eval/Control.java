package deckline.engine.lisp.eval;

import deckline.engine.lisp.value.Nil;
import deckline.engine.lisp.value.Pair;
import org.jspecify.annotations.Nullable;

/** The forms that choose and repeat. */
final class Control {
    private Control() {}

    /** Tests and branches in turn, perhaps with a last test that is its own branch. */
    static final class If extends Node {
        private final Node[] parts;

        If(Node[] parts) {
            this.parts = parts;
        }

        @Override
        Object run(Machine m, Binding env, int sp) {
            int used = sp;
            for (int i = 0; i < parts.length; i += 2) {
                Node test = parts[i];
                Object result = test.value(m, env, used);
                if (result != Nil.NIL) {
                    return i + 1 == parts.length ? result : parts[i + 1].value(m, env, test.keep(m, used, result));
                }
                used = test.keepAtom(m, used);
            }
            return Nil.NIL;
        }
    }

    /** {@code and} stops at the first nil, and {@code or} at the first other value. */
    static final class ShortCircuit extends Node {
        private final Node[] parts;
        private final boolean stopsAtNil;

        ShortCircuit(Node[] parts, boolean stopsAtNil) {
            this.parts = parts;
            this.stopsAtNil = stopsAtNil;
        }

        @Override
        Object run(Machine m, Binding env, int sp) {
            Object result = Nil.NIL;
            int used = sp;
            for (Node part : parts) {
                result = part.value(m, env, used);
                if ((result == Nil.NIL) == stopsAtNil) {
                    break;
                }
                used = part.keep(m, used, result);
            }
            return result;
        }
    }

    static final class While extends Node {
        private final Pair form;
        private final Node test;
        private final Body body;
        private int heat;
        private Tier.@Nullable Loop compiled;

        While(Pair form, Node test, Body body) {
            this.form = form;
            this.test = test;
            this.body = body;
        }

        @Override
        Object run(Machine m, Binding env, int sp) {
            Tier tier = m.tier;
            while (tier == null || !finishCompiled(m, tier, env, sp)) {
                Object result = test.value(m, env, sp);
                if (result == Nil.NIL) {
                    break;
                }
                body.run(m, env, test.keep(m, sp, result));
                m.poll();
            }
            return Nil.NIL;
        }

        private boolean finishCompiled(Machine m, Tier tier, Binding env, int sp) {
            if (compiled == null && heat++ >= tier.threshold()) {
                heat = Integer.MIN_VALUE;
                compiled = tier.compile(form, env);
            }
            if (compiled == null) {
                return false;
            }
            m.top = sp;
            if (compiled.finish(env)) {
                return true;
            }
            compiled = null;
            heat = 0;
            return false;
        }
    }
}
