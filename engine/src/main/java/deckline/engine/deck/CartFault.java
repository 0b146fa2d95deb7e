package deckline.engine.deck;

import deckline.engine.form.Origin;
import deckline.engine.lisp.value.LispError;
import deckline.engine.lisp.value.Printer;
import deckline.engine.lisp.value.Vector;
import deckline.engine.symbols.Place;
import deckline.engine.symbols.SymbolTable;
import java.util.ArrayList;
import java.util.List;

/** A cart raised, looped for ever or ran out of memory, and the deck stopped it. */
public final class CartFault extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final int MOST_CALLERS = 8;
    private static final int LONGEST_VALUE = 200;

    /** A call that was under way, with its variables in the order in which they were bound. */
    public record Frame(Place place, List<Local> locals) {}

    /** A variable by its name in the source, and its value as {@code repr} prints it, cut short if it is long. */
    public record Local(String name, String value) {}

    private final String handler;
    private final LispError error;

    CartFault(String handler, LispError error) {
        super(explain(error) + ", in " + handler, error, false, false);
        this.handler = handler;
        this.error = error;
    }

    /** What was running, such as "cart-init" or "key cons". */
    public String handler() {
        return handler;
    }

    public LispError error() {
        return error;
    }

    /** The cause, then a line for each call that led to it, by source line where the symbol table has one. */
    public String describe(SymbolTable symbols) {
        List<String> places = error.backtrace().stream()
                .map(origin -> place(origin, symbols))
                .distinct()
                .limit(MOST_CALLERS)
                .toList();
        StringBuilder text = new StringBuilder(String.valueOf(getMessage()));
        places.forEach(place -> text.append("\n  at ").append(place));
        return text.toString();
    }

    /** Where the cart failed, then each call that led there. */
    public List<Frame> frames(SymbolTable symbols) {
        return error.frames().stream().map(frame -> frame(frame, symbols)).toList();
    }

    private static Frame frame(LispError.Frame frame, SymbolTable symbols) {
        Origin origin = frame.origin();
        List<Local> locals = new ArrayList<>();
        frame.locals()
                .values()
                .forEach((name, value) -> locals.add(new Local(symbols.localName(origin, name), show(value))));
        return new Frame(
                symbols.locate(origin).orElseGet(() -> new Place(origin.name(), origin.line(), "")),
                List.copyOf(locals));
    }

    private static String show(Object value) {
        String text = value instanceof byte[] blob
                ? "[blob of " + blob.length + "]"
                : value instanceof Vector vector ? "[vector of " + vector.items.length + "]" : Printer.write(value);
        return text.length() > LONGEST_VALUE ? text.substring(0, LONGEST_VALUE) + "..." : text;
    }

    private static String place(Origin origin, SymbolTable symbols) {
        return symbols.locate(origin).map(Place::toString).orElseGet(origin::toString);
    }

    private static String explain(LispError error) {
        if (error.kind() == LispError.Kind.OUT_OF_EVALS) {
            return error.getMessage() + " (the handler seems never to end)";
        }
        return error.explained()
                + switch (error.getMessage()) {
                    case "out of memory" -> " (the cart has filled the arena)";
                    case "gc stack overflow" -> " (calls are nested too deeply for the root stack)";
                    default -> "";
                };
    }
}
