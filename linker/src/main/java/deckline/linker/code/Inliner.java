package deckline.linker.code;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Puts a function in place of its call, if it has only one. */
public final class Inliner {
    /** Inlining saves about eight objects whatever the size, and a large function is worth seeing in a profile. */
    private static final int LARGEST = 120;

    private Inliner() {}

    /**
     * The same for code that is to be paged. A hook is running beneath all else, where its page cannot leave the arena,
     * so the functions that it calls keep their own.
     */
    public static List<Definition> inlineBeneath(List<Definition> reached, Set<String> hooks, Peephole peephole) {
        Set<String> kept = new HashSet<>(hooks);
        reached.stream()
                .filter(definition -> hooks.contains(definition.name()))
                .forEach(hook -> hook.value().walk(part -> {
                    if (part instanceof Expr.Global global) {
                        kept.add(global.name());
                    }
                }));
        return inline(reached, kept, peephole);
    }

    /** The definitions that are left. The {@code roots} always are. */
    public static List<Definition> inline(List<Definition> reached, Set<String> roots, Peephole peephole) {
        Map<String, Integer> mentions = new HashMap<>();
        Set<String> called = new HashSet<>();
        for (Definition definition : reached) {
            definition.value().walk(part -> {
                if (part instanceof Expr.Global global) {
                    mentions.merge(global.name(), 1, Integer::sum);
                } else if (part instanceof Expr.Call call && call.operator() instanceof Expr.Global callee) {
                    called.add(callee.name());
                }
            });
        }
        Map<String, Expr.Fn> inlined = new HashMap<>();
        for (Definition definition : reached) {
            String name = definition.name();
            if (definition.source().isFunction()
                    && !roots.contains(name)
                    && called.contains(name)
                    && mentions.getOrDefault(name, 0) == 1
                    && definition.value() instanceof Expr.Fn fn
                    && !fn.variadic()
                    // A closure that was made in its caller would keep all of the caller's variables.
                    && !(fn.body() instanceof Expr.Fn)
                    && fn.size() <= LARGEST) {
                inlined.put(name, fn);
            }
        }
        Simplifier simplifier =
                new Simplifier(peephole, new Effort(reached.get(0).source().origin()), inlined::get);
        return reached.stream()
                .filter(definition -> !inlined.containsKey(definition.name()))
                .map(definition -> new Definition(definition.source(), simplifier.simplify(definition.value())))
                .toList();
    }
}
