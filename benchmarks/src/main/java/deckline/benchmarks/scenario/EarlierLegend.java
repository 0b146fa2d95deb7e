package deckline.benchmarks.scenario;

import deckline.content.project.AssetText;
import deckline.games.takezo.scenario.Scenario;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Executable;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Arrays;

/** The Legend of Deckline Studio 0.2.0, run from that version's own classes. Both versions number moves alike. */
final class EarlierLegend implements Duellist {
    static final String VARIABLE = "DECKLINE_0_2_0";

    private final ClassLoader classes;
    private final Object match;
    private final Object cart;
    private Object bot;

    EarlierLegend(Path checkout) {
        try {
            URL jar = checkout.resolve("target/app/deckline.jar")
                    .toRealPath()
                    .toUri()
                    .toURL();
            classes = new URLClassLoader(new URL[] {jar}, ClassLoader.getPlatformClassLoader());
        } catch (IOException e) {
            throw new UncheckedIOException(VARIABLE + " should name a built checkout of 0.2.0", e);
        }
        // That version finds its services through the thread's loader, as its classes first load.
        ClassLoader ours = Thread.currentThread().getContextClassLoader();
        Thread.currentThread().setContextClassLoader(classes);
        try {
            Object lisp = call(type("engine.lisp.Lisp"), "fast", make("engine.lisp.fast.CodeCache"));
            match = make("exporters.scenario.Match", make("exporters.cart.CartBuilder"), lisp);
            cart = call(make("content.scenario.Takezo"), "standardCart");
            bot = call(type("exporters.scenario.Bot"), "balanced", Scenario.HIGHEST_THREAT);
        } finally {
            Thread.currentThread().setContextClassLoader(ours);
        }
    }

    @Override
    public void start(Scenario board, int seed) {
        Object kind = make("content.scenario.ScenarioKind");
        Object scenario = call(type("content.project.AssetText"), "read", kind, AssetText.write(board));
        call(match, "setUp", cart, scenario, seed);
        bot = make("exporters.scenario.Bot", call(call(scenario, "opponent"), "personality"), Scenario.HIGHEST_THREAT);
    }

    @Override
    public int choose() {
        return (Integer) call(call(match, "choose", bot), "code");
    }

    @Override
    public void play(int move) {
        call(match, "play", make("exporters.scenario.Move", move));
    }

    private Class<?> type(String name) {
        try {
            return classes.loadClass("deckline." + name);
        } catch (ClassNotFoundException e) {
            throw notThatVersion(e);
        }
    }

    private Object make(String name, Object... arguments) {
        try {
            return taking(type(name).getConstructors(), "deckline." + name, arguments)
                    .newInstance(arguments);
        } catch (ReflectiveOperationException e) {
            throw notThatVersion(e);
        }
    }

    /** The target is a class, for a static method. */
    private static Object call(Object target, String method, Object... arguments) {
        try {
            Class<?> type = target instanceof Class<?> named ? named : target.getClass();
            return taking(type.getMethods(), method, arguments).invoke(target, arguments);
        } catch (ReflectiveOperationException e) {
            throw notThatVersion(e);
        }
    }

    private static <T extends Executable> T taking(T[] candidates, String name, Object[] arguments)
            throws NoSuchMethodException {
        return Arrays.stream(candidates)
                .filter(candidate ->
                        candidate.getName().equals(name) && candidate.getParameterCount() == arguments.length)
                .findFirst()
                .orElseThrow(() -> new NoSuchMethodException(name));
    }

    private static IllegalStateException notThatVersion(ReflectiveOperationException cause) {
        return new IllegalStateException("the studio that " + VARIABLE + " names did not answer as 0.2.0 does", cause);
    }
}
