package deckline.linker.paging;

import deckline.linker.code.Definition;
import deckline.linker.code.Expr;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The code that ordinary keys run, which a game can hold in the arena: all that some functions lead to, short of the
 * branches that call one that is seldom wanted.
 */
public record WorkingSet(Set<String> roots, Set<String> seldom) {
    /** Whether evaluating it is sure to call a function that is seldom wanted. */
    boolean isSeldom(Expr expr) {
        if (expr instanceof Expr.Global global) {
            return seldom.contains(global.name());
        }
        List<Expr> parts = expr.parts();
        for (int i = 0; i < parts.size(); i++) {
            if (!Plan.mayBeSkipped(expr, i) && isSeldom(parts.get(i))) {
                return true;
            }
        }
        return false;
    }

    /** All its expressions, those that lie behind the fewest branches first. */
    public List<Expr> code(List<Definition> program) {
        Map<String, Expr> unseen = new HashMap<>();
        program.stream()
                .filter(definition -> definition.source().isFunction() || Plan.isLiteral(definition))
                .filter(definition -> !seldom.contains(definition.name()))
                .forEach(definition -> unseen.put(definition.name(), definition.value()));
        List<Expr> code = new ArrayList<>();
        Deque<Expr> pending = new ArrayDeque<>();
        roots.forEach(root -> pending.add(new Expr.Global(root)));
        for (Expr next = pending.poll(); next != null; next = pending.poll()) {
            code.add(next);
            Expr callee = next instanceof Expr.Global global ? unseen.remove(global.name()) : null;
            List<Expr> parts = callee != null ? List.of(callee) : next.parts();
            for (int i = 0; i < parts.size(); i++) {
                if (!Plan.mayBeSkipped(next, i)) {
                    pending.addFirst(parts.get(i));
                } else if (!isSeldom(parts.get(i))) {
                    pending.addLast(parts.get(i));
                }
            }
        }
        return code;
    }
}
