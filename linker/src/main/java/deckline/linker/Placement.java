package deckline.linker;

import deckline.linker.Declaration.Kind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Moves each definition next to its only user: into that user's page, or into the user itself. */
final class Placement {
    /** Inlining saves about eight objects whatever the size, and a large function is worth seeing in a profile. */
    private static final int LARGEST_INLINED = 120;

    private final Map<String, Definition> definitions = new LinkedHashMap<>();
    private final Map<String, List<String>> users = new HashMap<>();
    private final Set<String> roots;

    Placement(List<Definition> reached, Set<String> roots) {
        this.roots = roots;
        for (Definition definition : reached) {
            definitions.put(definition.name(), roots.contains(definition.name()) ? definition.resident() : definition);
            for (String used : definition.value().globals()) {
                users.computeIfAbsent(used, name -> new ArrayList<>()).add(definition.name());
            }
        }
    }

    List<Definition> definitions() {
        return List.copyOf(definitions.values());
    }

    /** Resident code that only one page uses need not stay in the arena. */
    void moveIntoPages() {
        for (boolean moved = true; moved; ) {
            moved = false;
            for (Definition definition : definitions()) {
                if (definition.page() == null && isMovable(definition)) {
                    List<String> pages = usersOf(definition).stream()
                            .filter(user -> !user.equals(definition.name()))
                            .map(user -> Objects.toString(get(user).page(), ""))
                            .distinct()
                            .toList();
                    if (pages.size() == 1 && !pages.get(0).isEmpty()) {
                        definitions.put(
                                definition.name(),
                                new Definition(definition.source(), definition.value(), pages.get(0)));
                        moved = true;
                    }
                }
            }
        }
    }

    void inlineSingleUses(Macros macros, Effort effort) {
        Set<String> single = new HashSet<>();
        for (Definition definition : definitions.values()) {
            List<String> mentions = usersOf(definition);
            if (isMovable(definition)
                    && mentions.size() == 1
                    && Objects.equals(get(mentions.get(0)).page(), definition.page())
                    && fitsInto(definition, get(mentions.get(0)))) {
                single.add(definition.name());
            }
        }
        Map<String, Definition> inlined = new HashMap<>(definitions);
        inlined.keySet().retainAll(single);
        definitions.keySet().removeAll(single);
        Simplifier simplifier = new Simplifier(macros, effort, name -> {
            Definition callee = inlined.get(name);
            return callee == null ? null : (Expr.Fn) callee.value();
        });
        definitions.replaceAll((name, definition) -> definition.with(simplifier.simplify(definition.value())));
    }

    private static boolean fitsInto(Definition callee, Definition caller) {
        Expr.Global name = new Expr.Global(callee.name());
        return callee.value() instanceof Expr.Fn fn
                && !fn.variadic()
                && fn.count(part -> true) <= LARGEST_INLINED
                && caller.value()
                                .count(part -> part instanceof Expr.Call call
                                        && call.operator().equals(name))
                        == 1;
    }

    private boolean isMovable(Definition definition) {
        return !roots.contains(definition.name())
                && (definition.source().isFunction()
                        || (definition.kind() == Kind.CONSTANT && definition.value() instanceof Expr.Const));
    }

    private List<String> usersOf(Definition definition) {
        return users.getOrDefault(definition.name(), List.of());
    }

    private Definition get(String name) {
        return Objects.requireNonNull(definitions.get(name));
    }
}
