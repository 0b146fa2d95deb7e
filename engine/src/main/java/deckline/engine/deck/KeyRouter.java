package deckline.engine.deck;

import deckline.engine.deck.Input.Gesture;
import deckline.engine.deck.Input.Press;
import deckline.engine.form.Form;
import deckline.engine.lisp.Lisp;
import deckline.engine.lisp.value.Args;
import deckline.engine.lisp.value.Pair;
import deckline.engine.lisp.value.Printer;
import deckline.engine.lisp.value.Values;
import deckline.engine.profile.Keys;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** Gets a key to a cart: through the handlers of {@code register-cell-type} if it has any, or else through on-key. */
final class KeyRouter {
    private static final int EFFORT = 100;

    private record Handler(String cellType, Object function) {}

    private final Lisp lisp;
    private final Keys rules;
    private final Map<String, Object> tables = new HashMap<>();
    private final Map<String, Handler> handlers = new HashMap<>();

    KeyRouter(Firmware firmware, Keys rules) {
        this.lisp = firmware.lisp();
        this.rules = rules;
        firmware.procedure("register-cell-type", EFFORT, this::register);
    }

    /** The keys on which this cart tells a double tap or a long press from a tap. */
    Set<Key> gestureKeys() {
        Set<Key> keys = EnumSet.noneOf(Key.class);
        for (Key key : Key.values()) {
            if (knows(new Press(key, Gesture.DOUBLE)) || knows(new Press(key, Gesture.LONG))) {
                keys.add(key);
            }
        }
        return keys;
    }

    /** A gesture that the cart does not know is the taps that make it up. */
    void deliver(Press press, long millis) {
        if (press.gesture() == Gesture.TAP || knows(press)) {
            call(press, millis);
            return;
        }
        Press tap = new Press(press.key(), Gesture.TAP);
        call(tap, millis);
        if (press.gesture() == Gesture.DOUBLE) {
            call(tap, millis);
        }
    }

    private boolean knows(Press gesture) {
        return usesCellTypes() ? handlers.containsKey(event(gesture)) : gesture.key() == Key.INFO;
    }

    private boolean usesCellTypes() {
        return rules.route() == Keys.Route.CELL_TYPE && !handlers.isEmpty();
    }

    private void call(Press press, long millis) {
        if (usesCellTypes()) {
            Handler handler = handlers.get(event(press));
            if (handler != null) {
                Object[] arguments = {Form.sym(handler.cellType()), Form.sym(event(press))};
                lisp.call(handler.function(), Arrays.copyOf(arguments, rules.handlerArguments()));
            }
        } else if (Values.isTrue(lisp.global("on-key"))) {

            lisp.call(lisp.global("on-key"), rules.codeOf(press.key().event()), type(press.gesture()), millis);
        }
    }

    private void register(Args args) {
        String cellType = args.text(0);
        Object table = args.get(1);
        handlers.values().removeIf(handler -> handler.cellType().equals(cellType));
        for (Object entry : Values.items(table)) {
            Pair binding = Values.pair(entry);
            handlers.put(Printer.display(binding.car), new Handler(cellType, binding.cdr));
        }
        lisp.pin(table);
        Object replaced = tables.put(cellType, table);
        if (replaced != null) {
            lisp.unpin(replaced);
        }
    }

    private String event(Press press) {
        return press.key().event()
                + switch (press.gesture()) {
                    case TAP -> "";
                    case DOUBLE -> rules.doubleSuffix();
                    case LONG -> rules.longSuffix();
                };
    }

    private int type(Gesture gesture) {
        return switch (gesture) {
            case TAP -> rules.tapType();
            case DOUBLE -> rules.doubleType();
            case LONG -> rules.longType();
        };
    }
}
