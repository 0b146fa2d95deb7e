package deckline.linker;

import deckline.engine.form.Form;
import deckline.engine.form.FormPrinter;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Shares common numbers. Each literal is an arena object, whereas a global costs five once and takes the same eval. */
final class NumberPool {
    private static final int FEWEST_USES = 7;

    private final Map<Float, Expr.Global> shared = new TreeMap<>();

    /** {@code banks} holds alternatives: only one expression of each is in the arena at a time. */
    NumberPool(List<Expr> resident, Collection<List<Expr>> banks) {
        Map<Float, Integer> uses = uses(resident);
        for (List<Expr> bank : banks) {
            Map<Float, Integer> all = uses(bank);
            all.forEach((number, count) -> uses.merge(number, count / bank.size(), Integer::sum));
        }
        uses.forEach((number, count) -> {
            if (count >= FEWEST_USES) {
                shared.put(number, new Expr.Global("%" + FormPrinter.line(Form.num(number))));
            }
        });
    }

    List<Expr> definitions() {
        List<Expr> sets = new ArrayList<>();
        shared.forEach((number, global) -> sets.add(new Expr.Assign(global, new Expr.Const(Form.num(number)))));
        return sets;
    }

    Expr share(Expr expr) {
        return expr.rewrite(part -> {
            Expr global = part instanceof Expr.Const constant && constant.value() instanceof Form.Num number
                    ? shared.get(number.value())
                    : null;
            return global == null ? part : global;
        });
    }

    private static Map<Float, Integer> uses(List<Expr> code) {
        Map<Float, Integer> uses = new HashMap<>();
        for (Expr expr : code) {
            expr.walk(part -> {
                if (part instanceof Expr.Const constant && constant.value() instanceof Form.Num number) {
                    uses.merge(number.value(), 1, Integer::sum);
                }
            });
        }
        return uses;
    }
}
