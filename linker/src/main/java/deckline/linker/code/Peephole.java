package deckline.linker.code;

import deckline.engine.form.Form;
import deckline.engine.form.Origin;
import deckline.linker.problem.LinkException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;

/** Rewrites one call, whose parts are already simple, into one that costs the deck fewer objects or evals. */
public final class Peephole {
    private static final Set<String> FOLDABLE = Set.of(
            "+",
            "-",
            "*",
            "/",
            "<",
            "<=",
            "is",
            "not",
            "mod",
            "floor",
            "ceil",
            "round",
            "abs",
            "pow",
            "bit-and",
            "bit-or",
            "bit-xor",
            "bit-shl",
            "bit-shr",
            "string-length",
            "string-ref");
    private static final Set<String> READERS =
            Set.of("if", "and", "or", "atom", "car", "cdr", "blob-ref", "blob-length", "vector-ref", "vector-length");

    /** The fewest arguments of the calls that the linker looks inside. */
    private static final Map<String, Integer> FEWEST_ARGUMENTS =
            Map.of("not", 1, "while", 1, "+", 1, "-", 1, "*", 1, "/", 1, "<", 2, "<=", 2, "is", 2, "bound?", 1);

    private static final Expr ZERO = Expr.number(0);
    private static final Expr ONE = Expr.number(1);

    private final BiFunction<Form, Origin, Form> evaluator;

    /** {@code evaluator} gives the value of a call of a primitive. */
    public Peephole(BiFunction<Form, Origin, Form> evaluator) {
        this.evaluator = evaluator;
    }

    /** Whether evaluating it changes nothing and makes nothing whose identity matters. */
    static boolean isPure(Expr expr) {
        if (expr instanceof Expr.Call call) {
            return (FOLDABLE.contains(call.builtin()) || READERS.contains(call.builtin()))
                    && call.args().stream().allMatch(Peephole::isPure);
        }
        return expr instanceof Expr.Const || expr instanceof Expr.Local || expr instanceof Expr.Global;
    }

    Expr improve(Expr.Call call) {
        int fewest = FEWEST_ARGUMENTS.getOrDefault(call.builtin(), 0);
        if (call.args().size() < fewest) {
            throw new LinkException(
                    call.origin(), call.builtin() + " needs " + (fewest == 1 ? "an argument" : "two arguments"));
        }
        if (FOLDABLE.contains(call.builtin()) && call.args().stream().allMatch(Expr.Const.class::isInstance)) {
            return fold(call);
        }
        return switch (call.builtin()) {
            case "do" -> sequence(call);
            case "while" -> loop(call);
            case "if" -> choice(call);
            case "and", "or" -> logic(call);
            case "not" -> negation(call);
            case "+" -> commutative(call, ZERO);
            case "*" -> commutative(call, ONE);
            case "-" -> withoutIdentity(call, ZERO, 1);
            default -> call;
        };
    }

    /** The interpreter does the arithmetic, so that a folded value is the deck's own. */
    private Expr fold(Expr.Call call) {
        List<Form> items = new ArrayList<>(List.of(Form.sym(call.builtin())));
        call.args().forEach(arg -> items.add(Form.quote(((Expr.Const) arg).value())));
        return new Expr.Const(evaluator.apply(Form.list(items), call.origin()));
    }

    private static Expr sequence(Expr.Call call) {
        List<Expr> body = flatten(call.args(), true);
        if (body.isEmpty()) {
            return Expr.Const.NIL;
        }
        return body.size() == 1 && !(body.get(0) instanceof Expr.Let) ? body.get(0) : call.with(body);
    }

    private static Expr loop(Expr.Call call) {
        List<Expr> parts = new ArrayList<>(call.args().subList(0, 1));
        parts.addAll(flatten(call.args().subList(1, call.args().size()), false));
        return call.with(parts);
    }

    /** A nested body that binds stays nested unless it is last: merged, it would keep its values alive for longer. */
    private static List<Expr> flatten(List<Expr> body, boolean valued) {
        List<Expr> flat = new ArrayList<>();
        for (int i = 0; i < body.size(); i++) {
            boolean last = i == body.size() - 1;
            Expr item = body.get(i);
            if (item instanceof Expr.Call inner
                    && inner.isCallOf("do")
                    && (last || inner.args().stream().noneMatch(Expr.Let.class::isInstance))) {
                flat.addAll(flatten(inner.args(), last && valued));
            } else if ((last && valued) || !isPure(item)) {
                flat.add(item);
            }
        }
        return flat;
    }

    private static Expr choice(Expr.Call call) {
        List<Expr> parts = new ArrayList<>();
        List<Expr> args = call.args();
        Expr otherwise = args.size() % 2 == 1 ? args.get(args.size() - 1) : Expr.Const.NIL;
        for (int i = 0; i + 1 < args.size(); i += 2) {
            if (!(args.get(i) instanceof Expr.Const)) {
                parts.addAll(args.subList(i, i + 2));
            } else if (!args.get(i).equals(Expr.Const.NIL)) {
                otherwise = args.get(i + 1);
                break;
            }
        }
        if (parts.isEmpty()) {
            return otherwise;
        }
        int lastTest = parts.size() - 2;
        if (parts.get(lastTest) instanceof Expr.Call test && test.isCallOf("not")) {
            parts.set(lastTest, test.args().get(0));
            otherwise = parts.set(lastTest + 1, otherwise);
        }
        if (otherwise instanceof Expr.Call chain && chain.isCallOf("if")) {
            parts.addAll(chain.args());
        } else if (!otherwise.equals(Expr.Const.NIL)) {
            parts.add(otherwise);
        }
        return call.with(parts);
    }

    private static Expr logic(Expr.Call call) {
        List<Expr> parts = new ArrayList<>();
        for (Expr arg : call.args()) {
            boolean same = arg instanceof Expr.Call inner
                    && inner.isCallOf(call.builtin())
                    && !inner.args().isEmpty();
            parts.addAll(same ? ((Expr.Call) arg).args() : List.of(arg));
        }
        return parts.size() == 1 ? parts.get(0) : call.with(parts);
    }

    /** {@code >} and {@code >=} arrive negated, which keeps their order of evaluation until it proves not to matter. */
    private static Expr negation(Expr.Call call) {
        if (call.args().get(0) instanceof Expr.Call test && (test.isCallOf("<") || test.isCallOf("<="))) {
            Expr left = test.args().get(0);
            Expr right = test.args().get(1);
            if (left instanceof Expr.Const || right instanceof Expr.Const || isPure(test)) {
                return Expr.call(test.isCallOf("<") ? "<=" : "<", List.of(right, left), test.origin());
            }
        }
        return call;
    }

    /** Merges a nested sum or product only where the roundings stay in the same order. */
    private static Expr commutative(Expr.Call call, Expr identity) {
        List<Expr> args = new ArrayList<>(call.args());
        if (args.size() > 1 && args.get(0) instanceof Expr.Const && args.get(1).isCallOf(call.builtin())) {
            args.add(0, args.remove(1));
        }
        if (args.get(0) instanceof Expr.Call first && first.isCallOf(call.builtin())) {
            args.remove(0);
            args.addAll(0, first.args());
        }
        return withoutIdentity(call.with(args), identity, 0);
    }

    private static Expr withoutIdentity(Expr.Call call, Expr identity, int from) {
        List<Expr> args = new ArrayList<>(call.args());
        args.subList(from, args.size()).removeIf(identity::equals);
        return args.size() <= 1 ? args.stream().findFirst().orElse(identity) : call.with(args);
    }
}
