package deckline.linker;

import static org.assertj.core.api.Assertions.assertThat;

import deckline.engine.form.FormPrinter;
import deckline.engine.lisp.Lisp;
import deckline.engine.lisp.eval.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Inlining, folding, renaming and paging must not change what a program computes, nor the order of its effects. */
class LinkedMeaningTest {
    /** Unpaged, dropping every page for the next, and dropping some. */
    private static final List<String> ROOMS = List.of("", "(page-room 1)", "(page-room 90)");

    @Property(seed = "86", tries = 150)
    void aLinkedProgramComputesWhatItsSourceDoes(@ForAll long seed) {
        String source = new Writer(new Random(seed)).program();
        Lisp plain = Lisp.metered(Limits.UNLIMITED);
        plain.load("source", "(set definline defn)" + source);

        Lisp linked = Lisp.metered(Limits.UNLIMITED);
        linked.load(
                "cart",
                LinkerTest.link(source + "(export main)" + ROOMS.get(Math.floorMod(seed, ROOMS.size())))
                        .source(Map.of(), List.of()));

        assertThat(LinkerTest.main(linked))
                .as(source)
                .isEqualTo(FormPrinter.line(Lisp.form(plain.call(plain.global("main")))));
    }

    /** Writes programs over small whole numbers, with few names so that they often shadow one another. */
    private static final class Writer {
        private static final List<String> NAMES = List.of("a", "b", "c");
        private final Random random;
        private int functions;

        Writer(Random random) {
            this.random = random;
        }

        String program() {
            StringBuilder text = new StringBuilder("(defvar g 1) (defvar log nil)\n");
            for (; functions < 6; functions++) {
                text.append(pick("(defn", "(defn", "(definline"))
                        .append(" f%d (a b) %s)\n".formatted(functions, number(List.of("a", "b", "g"), 3)));
            }
            return text + "(defn main () (list (f5 1 2) (f4 3 g) " + number(List.of("g"), 4) + " g log))";
        }

        private String number(List<String> scope, int depth) {
            String variable = scope.get(random.nextInt(scope.size()));
            if (depth == 0) {
                return pick(variable, variable, Integer.toString(random.nextInt(4)));
            }
            String x = number(scope, random.nextInt(depth));
            String y = number(scope, depth - 1);
            String name = NAMES.get(random.nextInt(NAMES.size()));
            List<String> wider = new ArrayList<>(scope);
            wider.add(name);
            return switch (random.nextInt(10)) {
                case 0 -> "(%s %s %s)".formatted(pick("+", "-", "min", "max"), x, y);
                case 1 -> "(mod (* %s %s) 7)".formatted(x, y);
                case 2 -> "(if %s %s %s)".formatted(test(scope, depth - 1), x, y);
                case 3 -> "(do (let %s %s) %s %s)".formatted(name, x, number(wider, depth - 1), number(wider, 1));
                case 4 -> "(do (set %s %s) %s)".formatted(variable, x, y);
                case 5 -> "(do (set log (cons %s log)) %s)".formatted(x, y);
                case 6 ->
                    "(do (let k (fn (%s) %s)) (+ (k 1) (k 2) %s))".formatted(name, number(wider, depth - 1), variable);
                case 7 -> "(do (dotimes (i 2) (set %s (+ i %s))) %s)".formatted(variable, x, y);
                default -> functions == 0 ? x : "(f%d %s %s)".formatted(random.nextInt(functions), x, y);
            };
        }

        private String test(List<String> scope, int depth) {
            String test =
                    "(%s %s %s)".formatted(pick("<", ">", ">=", "=", "/="), number(scope, depth), number(scope, depth));
            return depth > 0 && random.nextBoolean()
                    ? "(%s %s (not %s))".formatted(pick("and", "or"), test, test(scope, depth - 1))
                    : test;
        }

        private String pick(String... choices) {
            return choices[random.nextInt(choices.length)];
        }
    }
}
