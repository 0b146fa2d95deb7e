package deckline.linker.code;

import deckline.engine.form.Form;
import deckline.engine.form.Origin;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Keeps variables in the slots of vectors. A symbol takes four objects for good, and a slot none, but each page that
 * mentions a slot is a little larger and slower. So the variables of recursive work, such as a search, keep their symbols.
 */
public final class Slots {
    /** The pager keeps the numbers below this anyway. */
    private static final int A_VECTOR = 48;

    private final Map<String, Integer> places = new LinkedHashMap<>();
    private final List<Definition> program;

    public Slots(List<Definition> program, Predicate<String> mayMove) {
        this.program = program;
        if (program.stream().map(Definition::name).anyMatch(mayMove)) {
            choose(mayMove);
        }
    }

    private void choose(Predicate<String> mayMove) {
        Set<String> kept = underRecursion(program);
        program.forEach(definition -> definition.value().walk(part -> {
            // The linker can follow a function through a variable, but only roughly through a vector.
            if (part instanceof Expr.Call call && call.operator() instanceof Expr.Global callee) {
                kept.add(callee.name());
            }
        }));
        for (Definition definition : program) {
            if (definition.kind() == Declaration.Kind.VARIABLE
                    && mayMove.test(definition.name())
                    && !kept.contains(definition.name())
                    && !definition.name().startsWith("%")
                    && definition.value() instanceof Expr.Const first
                    && first.isAtom()) {
                places.put(definition.name(), places.size());
            }
        }
    }

    private static Set<String> underRecursion(List<Definition> program) {
        Map<String, List<String>> mentions = new HashMap<>();
        program.forEach(
                definition -> mentions.put(definition.name(), definition.value().globals()));
        Set<String> under = new HashSet<>();
        for (Definition definition : program) {
            Set<String> reached = new HashSet<>();
            Deque<String> pending = new ArrayDeque<>(definition.value().globals());
            for (String name = pending.poll(); name != null; name = pending.poll()) {
                if (reached.add(name)) {
                    pending.addAll(mentions.getOrDefault(name, List.of()));
                }
            }
            if (reached.contains(definition.name())) {
                under.addAll(reached);
            }
        }
        return under;
    }

    /** The program with its vectors first, and a statement in place of each variable that does not start as nil. */
    public List<Definition> program() {
        if (places.isEmpty()) {
            return program;
        }
        List<Definition> result = new ArrayList<>();
        for (int first = 0; first < places.size(); first += A_VECTOR) {
            Origin origin = program.get(0).source().origin();
            result.add(new Definition(
                    new Declaration(vector(first), Declaration.Kind.VARIABLE, Form.NIL, origin),
                    Expr.call("make-vector", List.of(Expr.number(A_VECTOR), Expr.Const.NIL), origin)));
        }
        for (Definition definition : program) {
            Declaration source = definition.source();
            if (!places.containsKey(definition.name())) {
                result.add(new Definition(source, moved(definition.value(), source.origin())));
            } else if (!definition.value().equals(Expr.Const.NIL)) {
                result.add(new Definition(
                        new Declaration(source.name(), Declaration.Kind.STATEMENT, Form.NIL, source.origin()),
                        moved(definition.assignment(), source.origin())));
            }
        }
        return result;
    }

    /** For each variable that has been moved, a form that reads it. */
    public Map<String, Form> readers(Names names) {
        Map<String, Form> forms = new HashMap<>();
        places.forEach((name, place) -> forms.put(
                name, Form.list(Form.sym("vector-ref"), names.symbol(vector(place)), Form.num(place % A_VECTOR))));
        return forms;
    }

    /** {@code origin} is that of the nearest form around the expression. */
    private Expr moved(Expr expr, Origin origin) {
        Expr variable = expr instanceof Expr.Assign assign ? assign.target() : expr;
        Integer place = variable instanceof Expr.Global global ? places.get(global.name()) : null;
        if (place == null) {
            Origin within = expr instanceof Expr.Call call ? call.origin() : origin;
            return expr.map(part -> moved(part, within));
        }
        Expr vector = new Expr.Global(vector(place));
        Expr index = Expr.number(place % A_VECTOR);
        if (expr instanceof Expr.Assign assign) {
            Expr write = Expr.call("vector-set!", List.of(vector, index, moved(assign.value(), origin)), origin);
            return Expr.call("do", List.of(write, Expr.Const.NIL), origin);
        }
        return Expr.call("vector-ref", List.of(vector, index), origin);
    }

    private static String vector(int place) {
        return "*slots-" + place / A_VECTOR + "*";
    }
}
