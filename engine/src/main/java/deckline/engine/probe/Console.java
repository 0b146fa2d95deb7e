package deckline.engine.probe;

import deckline.engine.deck.Deck;
import deckline.engine.display.CodePage;
import deckline.engine.form.Form;
import deckline.engine.form.FormReader;
import deckline.engine.form.SyntaxError;
import deckline.engine.lisp.value.LispError;
import deckline.engine.lisp.value.Nil;
import deckline.engine.lisp.value.Printer;
import deckline.engine.symbols.StateField;
import deckline.engine.symbols.SymbolTable;
import java.util.List;
import java.util.Optional;

/** Evaluates typed Lisp in a running cart, under the names of the cart's source: globals, constants and state fields. */
public final class Console {
    private static final int MOST_CHARACTERS = 8000;

    /** @param text what the forms printed, then the last one's value or the error */
    public record Answer(String text, boolean failed) {}

    private final SymbolTable symbols;

    public Console(SymbolTable symbols) {
        this.symbols = symbols;
    }

    /** An error is an answer: it does not stop the cart. */
    public Answer evaluate(Deck deck, String typed) {
        StringBuilder printed = new StringBuilder();
        deck.lisp().setOutput(text -> printed.append(printed.length() < MOST_CHARACTERS ? text : ""));
        Form last = null;
        try {
            Object value = Nil.NIL;
            for (Form form : FormReader.read("console", typed)) {
                last = form;
                value = deck.evaluate(linked(form));
            }
            return new Answer(lines(printed) + clipped(CodePage.decode(Printer.write(value))), false);
        } catch (SyntaxError error) {
            return new Answer(error.reason(), true);
        } catch (LispError error) {
            String message = error.getMessage();
            if (last != null && message.contains("non-callable")) {
                message = unknownCall(deck, last)
                        .map(name -> "there is no function " + name + " here; check its spelling")
                        .orElse(message);
                message += symbols.globals().isEmpty()
                        ? ""
                        : ". Those that the linker inlined or dropped cannot be called";
            }
            return new Answer(lines(printed) + message, true);
        } finally {
            deck.lisp().setOutput(text -> {});
        }
    }

    /** The operator of the typed form, if it names nothing in the cart. */
    private Optional<String> unknownCall(Deck deck, Form form) {
        return form instanceof Form.Seq call
                        && call.size() > 0
                        && call.get(0) instanceof Form.Sym head
                        && fieldRead(call).isEmpty()
                        && linked(head.name()) instanceof Form.Sym global
                        && Nil.NIL.equals(deck.lisp().global(global.name()))
                ? Optional.of(head.name())
                : Optional.empty();
    }

    private static String lines(StringBuilder printed) {
        StringBuilder text = new StringBuilder();
        clipped(printed.toString())
                .lines()
                .forEach(line -> text.append(CodePage.decode(line)).append('\n'));
        return text.toString();
    }

    private static String clipped(String text) {
        return text.length() <= MOST_CHARACTERS ? text : text.substring(0, MOST_CHARACTERS) + "...";
    }

    private Form linked(Form form) {
        if (form instanceof Form.Str text) {
            return Form.str(CodePage.encode(text.text()));
        }
        if (form instanceof Form.Sym symbol) {
            return linked(symbol.name());
        }
        if (!(form instanceof Form.Seq list) || list.size() == 0 || list.startsWith("quote")) {
            return form;
        }
        // A packed variable is a slot of a vector.
        if (list.startsWith("set")
                && list.size() == 3
                && linked(list.get(1)) instanceof Form.Seq slot
                && slot.startsWith("vector-ref")
                && slot.get(1) instanceof Form.Sym vector
                && !vector.name().equals(symbols.globals().get("%atoms"))) {
            return Form.list(
                    Form.sym("do"),
                    Form.list(Form.sym("vector-set!"), vector, slot.get(2), linked(list.get(2))),
                    Form.NIL);
        }
        Form tail = list.tail();
        return fieldRead(list)
                .orElseGet(() -> new Form.Seq(
                        list.items().stream().map(this::linked).toList(), tail == null ? null : linked(tail), null));
    }

    private Form linked(String name) {
        String global = symbols.globals().get(name);
        if (global != null) {
            return Form.sym(global);
        }
        String unnamed = symbols.map().unnamed().get(name);
        if (unnamed != null) {
            return FormReader.read("console", unnamed).get(0);
        }
        Float constant = symbols.constants().get(name);
        if (constant != null) {
            return Form.num(constant);
        }
        // A name of the user's own, such as x, may be the short name of something in the cart.
        return Form.sym(symbols.globals().containsValue(name) ? "console/" + name : name);
    }

    /** {@code (trace)} or {@code (health 2)}, as in the game's source. */
    private Optional<Form> fieldRead(Form.Seq call) {
        for (StateField field : symbols.fields()) {
            boolean arityFits = call.size() == (field.count() == 1 ? 1 : 2);
            if (call.startsWith(field.name()) && arityFits && !symbols.globals().containsKey(field.name())) {
                Form index = call.size() == 1 ? Form.num(0) : linked(call.get(1));
                Form at = call("+", Form.num(field.offset()), call("*", Form.num(field.width()), index));
                Form low = call("blob-ref", linked(field.blob()), at);
                Form high = call("blob-ref", linked(field.blob()), call("+", at, Form.num(1)));
                return Optional.of(field.width() == 1 ? low : call("+", low, call("*", Form.num(256), high)));
            }
        }
        return Optional.empty();
    }

    private static Form call(String operator, Form first, Form second) {
        return Form.list(List.of(Form.sym(operator), first, second));
    }
}
