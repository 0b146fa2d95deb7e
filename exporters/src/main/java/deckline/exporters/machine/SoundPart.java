package deckline.exporters.machine;

import com.google.auto.service.AutoService;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.json.Spelling;
import deckline.content.machine.Machine;
import deckline.content.machine.score.Compiled;
import deckline.content.machine.score.Cost;
import deckline.exporters.cart.CartPart;
import deckline.exporters.cart.LastPacking;
import deckline.exporters.cart.Need;
import deckline.linker.Data;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Puts a cart's PSG machine into it, for lib/sound.lsp to play. */
@AutoService(CartPart.class)
public final class SoundPart implements CartPart {
    private final LastPacking last = new LastPacking();

    @Override
    public String subject() {
        return "sound";
    }

    @Override
    public Map<String, Data> data(Project project, Cart cart) {
        Optional<Machine> machine = Optional.ofNullable(cart.machine()).map(id -> project.get(Machine.class, id));
        return last.orPack(
                cart.rules(project),
                Stream.concat(
                                machine.stream(),
                                Stream.<Object>of(project.profile().sound()))
                        .toList(),
                () -> PackedMachine.of(
                        machine,
                        cart.rules(project).signals(),
                        project.profile().sound()));
    }

    /** A need for each state's track, with the largest cue in front of it. */
    @Override
    public List<Need> needs(Project project, Cart cart) {
        String id = cart.machine();
        if (id == null) {
            return List.of();
        }
        Machine machine = project.get(Machine.class, id);
        if (!machine.isPlayable()) {
            return List.of();
        }
        Compiled compiled = Compiled.of(machine, project.profile().sound().clockHz());
        return IntStream.range(0, machine.states().size())
                .mapToObj(state -> new Need(
                        compiled.need(state) > Cost.SMALL_OBJECTS ? Need.Stay.ALONE : Need.Stay.PASSING,
                        compiled.need(state),
                        "the state "
                                + Spelling.quote(machine.states().get(state).id()) + " of the machine " + id,
                        compiled.state(state).cost().map(Cost::rows).orElse(0),
                        "rows"))
                .toList();
    }
}
