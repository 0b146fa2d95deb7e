package deckline.engine.lisp.fast;

import deckline.engine.lisp.eval.Limits;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Constructor;
import java.nio.ByteBuffer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Compiled code that fast contexts share, on any threads. A class holds no values, so every context that runs the same
 * functions gets the same class, already warm. A class unloads once neither this cache nor a context holds it.
 */
public final class CodeCache {
    /** Compiling costs about as much as interpreting this many calls. */
    private static final int USUAL_THRESHOLD = 4000;

    private static final int MOST_CLASSES = 256;

    private final int threshold;
    private final Limits limits;
    private final Map<ByteBuffer, Constructor<?>> classes = new LinkedHashMap<>(16, 0.75f, true);

    public CodeCache() {
        this(USUAL_THRESHOLD);
    }

    /** A cache whose contexts compile a function or loop after this many calls or turns. */
    public CodeCache(int threshold) {
        this(threshold, Limits.UNLIMITED);
    }

    private CodeCache(int threshold, Limits limits) {
        this.threshold = threshold;
        this.limits = limits;
    }

    /** For code that may never end. Its contexts stop a call that has surely passed what the deck allows a handler. */
    public static CodeCache bounded() {
        return new CodeCache(USUAL_THRESHOLD, Limits.BOUNDED);
    }

    public Limits limits() {
        return limits;
    }

    int threshold() {
        return threshold;
    }

    /** The classes held, least recently used first. */
    public synchronized List<Class<?>> classes() {
        return classes.values().stream()
                .<Class<?>>map(Constructor::getDeclaringClass)
                .toList();
    }

    Unit instantiate(byte[] bytecode, Compiler compiler, Object[] constants) {
        try {
            return (Unit) load(bytecode).newInstance(compiler, constants);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("compiled Lisp cannot be loaded", e);
        }
    }

    private synchronized Constructor<?> load(byte[] bytecode) throws IllegalAccessException {
        ByteBuffer key = ByteBuffer.wrap(bytecode);
        Constructor<?> constructor = classes.get(key);
        if (constructor == null) {
            Class<?> type =
                    MethodHandles.lookup().defineHiddenClass(bytecode, true).lookupClass();
            constructor = type.getDeclaredConstructors()[0];
            classes.put(key, constructor);
            if (classes.size() > MOST_CLASSES) {
                classes.remove(classes.keySet().iterator().next());
            }
        }
        return constructor;
    }
}
