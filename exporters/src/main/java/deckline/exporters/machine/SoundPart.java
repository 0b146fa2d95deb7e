package deckline.exporters.machine;

import com.google.auto.service.AutoService;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.cart.Game;
import deckline.content.cart.Signals;
import deckline.content.machine.Machine;
import deckline.engine.form.Form;
import deckline.exporters.cart.CartPart;
import deckline.exporters.link.Data;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Puts a cart's PSG machine into it, for lib/sound.lsp to play. */
@AutoService(CartPart.class)
public final class SoundPart implements CartPart {
    private record Packing(List<Object> inputs, Map<String, Data> data) {}

    /** The latest for each game. A cart is built after every edit, and few edits touch its machine. */
    private final Map<String, Packing> packings = new ConcurrentHashMap<>();

    @Override
    public String subject() {
        return "sound";
    }

    @Override
    public Map<String, Form> constants(Game game) {
        Signals signals = game.signals();
        Map<String, Form> constants = new HashMap<>();
        constants.put("SOUND-VALUE-COUNT", new Form.Num(signals.soundValues().size()));
        number("SOUND-EVENT:", signals.soundEvents(), constants);
        number("SOUND-VALUE:", signals.soundValues(), constants);
        return constants;
    }

    @Override
    public Map<String, Data> data(Project project, Cart cart) {
        Optional<Machine> machine = Optional.ofNullable(cart.machine()).map(id -> project.get(Machine.class, id));
        List<Object> inputs =
                List.of(machine, cart.rules().signals(), project.profile().sound());
        Packing last = packings.get(cart.game());
        if (last == null || !last.inputs().equals(inputs)) {
            last = new Packing(
                    inputs,
                    PackedMachine.of(
                            machine, cart.rules().signals(), project.profile().sound()));
            packings.put(cart.game(), last);
        }
        return last.data();
    }

    private static void number(String prefix, List<String> names, Map<String, Form> constants) {
        for (int i = 0; i < names.size(); i++) {
            constants.put(prefix + names.get(i), new Form.Num(i));
        }
    }
}
