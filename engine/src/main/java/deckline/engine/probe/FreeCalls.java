package deckline.engine.probe;

import deckline.engine.container.Container;
import deckline.engine.form.Form;
import deckline.engine.form.FormReader;
import deckline.engine.lisp.Lisp;
import deckline.engine.lisp.eval.Limits;
import deckline.engine.profile.FirmwareCalls;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;

/**
 * Finds the names that a cart calls, or tests with {@code bound?}, and that neither it nor the language defines. It reads
 * the source without running it, so of the code that is kept as text it sees only the studio's own pages.
 */
final class FreeCalls {
    private final SortedSet<String> called = new TreeSet<>();
    private final Set<String> defined = new HashSet<>(Set.of("else", "t", "unquote", "unquote-splicing"));

    private FreeCalls() {}

    static SortedSet<String> of(Container cart) {
        FreeCalls walk = new FreeCalls();
        List<Form> program = FormReader.read(cart.name(), cart.source());
        walk.body(program);
        walk.body(PagedCode.in(program));
        Lisp language = Lisp.metered(Limits.UNLIMITED);
        walk.called.removeIf(name -> walk.defined.contains(name) || name.startsWith(":") || language.isBound(name));
        return walk.called;
    }

    private void code(Form form) {
        if (!(form instanceof Form.Seq list) || list.size() == 0) {
            return;
        }
        if (!(list.get(0) instanceof Form.Sym head)) {
            body(list.items());
            return;
        }
        called.add(head.name());
        if (list.size() > 1 && !head.name().equals("quote") && !FirmwareCalls.DECLARATIONS.contains(head.name())) {
            operands(head.name(), list);
        }
    }

    private void operands(String operator, Form.Seq list) {
        switch (operator) {
            case "set", "let", "fn", "mac", "define", "defvar" -> bindThenRun(list, 1);
            case "defn", "defmacro" -> bindThenRun(list, 2);
            case "dotimes", "dolist" -> {
                binding(list.get(1));
                body(list.from(2));
            }
            case "let*", "letrec" -> {
                items(list.get(1)).forEach(this::binding);
                body(list.from(2));
            }
            case "cond" -> list.from(1).forEach(clause -> body(items(clause)));
            case "case" -> {
                code(list.get(1));
                list.from(2).forEach(clause -> items(clause).stream().skip(1).forEach(this::code));
            }
            case "bound?" -> items(list.get(1)).stream().skip(1).forEach(name -> code(Form.list(name)));
            default -> body(list.from(1));
        }
    }

    private void bindThenRun(Form.Seq list, int namingForms) {
        list.from(1).stream().limit(namingForms).forEach(this::names);
        body(list.from(1 + namingForms));
    }

    private void binding(Form pair) {
        items(pair).stream().limit(1).forEach(this::names);
        items(pair).stream().skip(1).forEach(this::code);
    }

    private void names(Form form) {
        if (form instanceof Form.Sym name) {
            defined.add(name.name());
        } else if (form instanceof Form.Seq list) {
            list.items().forEach(this::names);
            if (list.tail() != null) {
                names(list.tail());
            }
        }
    }

    private void body(List<Form> forms) {
        forms.forEach(this::code);
    }

    private static List<Form> items(Form form) {
        return form instanceof Form.Seq list ? list.items() : List.of();
    }
}
