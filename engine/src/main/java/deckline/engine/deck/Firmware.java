package deckline.engine.deck;

import deckline.engine.cipher.CipherException;
import deckline.engine.lisp.Lisp;
import deckline.engine.lisp.value.Args;
import deckline.engine.lisp.value.LispError;
import deckline.engine.lisp.value.Nil;
import deckline.engine.profile.DeviceProfile;
import deckline.engine.profile.FirmwareCalls;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Binds the deck's calls in one Lisp, under the names that the profile gives them. A call costs few evals however much
 * it does, so each also has an effort, which stops a handler that loops on a heavy one.
 */
final class Firmware {
    /** An effort of 1 is about that of drawing one row. */
    private static final long MOST_EFFORT_A_HANDLER = 5_000_000;

    private final Lisp lisp;
    private final DeviceProfile.Calls calls;
    private final Map<String, String> refusals;
    private long spent;

    /** @param refusals where to note, by optional call, the first error that its arguments caused */
    Firmware(Lisp lisp, DeviceProfile.Calls calls, Map<String, String> refusals) {
        this.refusals = refusals;
        this.lisp = lisp;
        this.calls = calls;
        calls.ignored().stream()
                .filter(name -> !lisp.isBound(name))
                .forEach(name -> lisp.define(name, args -> Nil.NIL));
    }

    Lisp lisp() {
        return lisp;
    }

    void startHandler() {
        spent = 0;
    }

    /** A call that returns a value. */
    void function(String call, int effort, Function<Args, Object> body) {
        bind(call, lisp::define, args -> run(call, effort, body, args));
    }

    /** A call that returns {@code t}. */
    void procedure(String call, int effort, Consumer<Args> body) {
        function(call, effort, args -> {
            body.accept(args);
            return true;
        });
    }

    /** A form that tells the real firmware about the cart. Its arguments are not code, and the preview needs none. */
    void declaration(String call) {
        bind(call, calls.declarationsEvaluate() ? lisp::define : lisp::defineSpecial, args -> true);
    }

    /** A number argument, truncated as the firmware does. */
    static int whole(Args args, int index) {
        return (int) args.number(index);
    }

    private void bind(String call, BiConsumer<String, Function<Args, Object>> binder, Function<Args, Object> body) {
        if (!calls.missing().contains(call)) {
            binder.accept(calls.nameOf(call), calls.raising().contains(call) ? Firmware::raise : body);
        }
    }

    private static Object raise(Args args) {
        throw args.error("the device profile makes this call raise");
    }

    private Object run(String call, int effort, Function<Args, Object> body, Args args) {
        spent += effort;
        if (spent > MOST_EFFORT_A_HANDLER) {
            throw new LispError(LispError.Kind.OUT_OF_EVALS, "too many firmware calls");
        }
        try {
            return body.apply(args);
        } catch (CipherException refusal) {
            throw noted(call, args.error(String.valueOf(refusal.getMessage())));
        } catch (LispError error) {
            throw noted(call, error);
        }
    }

    /** A cart catches an optional call's error and plays on, so its author would not otherwise hear of it. */
    private LispError noted(String call, LispError error) {
        if (FirmwareCalls.OPTIONAL.contains(call)) {
            refusals.putIfAbsent(call, error.getMessage());
        }
        return error;
    }
}
