package deckline.linker.paging;

import deckline.engine.form.Form;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Predicate;

/** Makes terms of forms: equal lists and tails become one, and a primitive takes the place of its name. */
final class Terms {
    private record Halves(Term car, Term cdr) {}

    private final Map<Form, Term> atoms = new HashMap<>();
    private final Map<Halves, Term> pairs = new HashMap<>();
    private final Map<String, Term> standIns = new HashMap<>();
    private final Predicate<String> isPrimitive;
    private final Predicate<String> isFunction;

    /** {@code isFunction} says whether a firmware name is sure not to be a macro. */
    Terms(Predicate<String> isPrimitive, Predicate<String> isFunction) {
        this.isPrimitive = isPrimitive;
        this.isFunction = isFunction;
    }

    /** A symbol that no source can hold, which {@link #code} turns into the term. */
    Form standIn(Term term) {
        Form.Sym symbol = Form.sym(" " + standIns.size());
        standIns.put(symbol.name(), term);
        return symbol;
    }

    Term code(Form form) {
        if (form instanceof Form.Sym symbol) {
            Term standing = standIns.get(symbol.name());
            return standing != null ? standing : isPrimitive.test(symbol.name()) ? value(symbol) : data(symbol);
        }
        if (!(form instanceof Form.Seq list) || list.size() == 0) {
            return data(form);
        }
        boolean closure = list.startsWith("fn") || list.startsWith("mac");
        Term rest = value(Form.NIL);
        for (int i = list.size() - 1; i > 0; i--) {
            Form item = list.get(i);
            rest = pair(
                    list.startsWith("quote") ? data(item) : closure && i == 1 ? parameters(item) : code(item), rest);
        }
        // A macro overwrites its call, which must not be the tail of some other list.
        boolean mayBeMacro = list.get(0) instanceof Form.Sym head
                && !standIns.containsKey(head.name())
                && !isPrimitive.test(head.name())
                && !isFunction.test(head.name());
        return mayBeMacro ? new Term(code(list.get(0)), rest) : pair(code(list.get(0)), rest);
    }

    Term number(int value) {
        return data(Form.num(value));
    }

    private Term parameters(Form form) {
        return form instanceof Form.Seq list ? chain(list, this::pair) : data(form);
    }

    /** Quoted lists are never shared. */
    private Term data(Form form) {
        if (form instanceof Form.Seq list) {
            return chain(list, Term::new);
        }
        return form instanceof Form.Sym
                ? value(Form.quote(form))
                : atoms.computeIfAbsent(
                        form, atom -> new Term(atom instanceof Form.Num ? Term.Kind.NUMBER : Term.Kind.TEXT, atom));
    }

    private Term chain(Form.Seq list, BiFunction<Term, Term, Term> cons) {
        Term rest = list.tail() == null ? value(Form.NIL) : data(list.tail());
        for (int i = list.size() - 1; i >= 0; i--) {
            rest = cons.apply(data(list.get(i)), rest);
        }
        return rest;
    }

    private Term value(Form form) {
        return atoms.computeIfAbsent(form, made -> new Term(Term.Kind.VALUE, made));
    }

    private Term pair(Term car, Term cdr) {
        return pairs.computeIfAbsent(new Halves(car, cdr), halves -> new Term(car, cdr));
    }
}
