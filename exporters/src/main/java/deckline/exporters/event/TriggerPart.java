package deckline.exporters.event;

import com.google.auto.service.AutoService;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.cart.Game;
import deckline.content.event.Signals;
import deckline.content.game.Definition;
import deckline.engine.form.Form;
import deckline.exporters.cart.CartPart;
import deckline.linker.Data;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ObjIntConsumer;
import java.util.stream.Stream;

/** Gives a game's Lisp the names of its events, values and actions, and lib/triggers.lsp its missions' triggers. */
@AutoService(CartPart.class)
public final class TriggerPart implements CartPart {
    @Override
    public String subject() {
        return "triggers";
    }

    @Override
    public Map<String, Form> constants(Game game) {
        Signals signals = game.signals();
        Map<String, Definition.Action> actions = game.definition().actions();
        Map<String, Form> constants = new HashMap<>(Map.of(
                "EVENTS", symbols(signals.eventNames().stream()),
                "EVENT-COUNT", Form.num(signals.events().size()),
                "VALUES", symbols(signals.values().stream().map(Signals.Value::name)),
                "VALUE-COUNT", Form.num(signals.values().size()),
                "RULED-VALUES",
                        symbols(signals.values().stream()
                                .filter(Signals.Value::ruled)
                                .map(Signals.Value::name)),
                "ACTIONS", symbols(actions.keySet().stream())));
        ObjIntConsumer<String> define =
                (name, number) -> constants.put(name.toUpperCase(Locale.ROOT), Form.num(number));
        actions.forEach((name, action) -> {
            List<String> keys = List.copyOf(action.fields().keySet());
            action.fields().forEach((key, field) -> {
                define.accept("action:" + name + ":" + key, PackedTriggers.FIELDS_AT + 2 * keys.indexOf(key));
                field.choices()
                        .forEach(choice -> define.accept(
                                name + "-" + key + ":" + choice, game.figures().numberOf(field, choice)));
            });
        });
        return constants;
    }

    @Override
    public Map<String, Data> data(Project project, Cart cart) {
        return Map.of(PackedTriggers.DATA, PackedTriggers.of(project, cart).data());
    }

    private static Form symbols(Stream<String> names) {
        return Form.list(names.map(Form::sym).toList());
    }
}
