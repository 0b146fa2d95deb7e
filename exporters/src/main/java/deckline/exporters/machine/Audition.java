package deckline.exporters.machine;

import deckline.content.asset.Project;
import deckline.content.event.Signals;
import deckline.content.json.Records;
import deckline.content.machine.Cue;
import deckline.content.machine.Machine;
import deckline.content.machine.rules.MachineKind;
import deckline.engine.container.Container;
import deckline.engine.deck.Deck;
import deckline.engine.deck.DeckListener;
import deckline.engine.deck.Engine;
import deckline.engine.deck.Launch;
import deckline.engine.form.Form;
import deckline.engine.lisp.value.Values;
import deckline.engine.profile.DeviceProfile;
import deckline.engine.symbols.SymbolTable;
import deckline.exporters.event.Script;
import deckline.linker.BundledProgram;
import deckline.linker.Target;
import deckline.psg.track.TrackPlayer;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * A machine playing on a deck of its own, moved by hand. It runs the carts' sound library over the same packed data, so
 * it cannot differ from a cart. It is silent until its first move. One thread at a time may use it.
 */
public final class Audition {
    private static final String STATE = "*sound-state*";
    private static final BundledProgram PROGRAM = new BundledProgram(Target.RULES, "lib/audition.lsp");

    private final Machine machine;
    private final Signals signals;
    private final Deck deck;
    private final boolean playable;

    public Audition(Project project, String machineId, DeckListener listener) {
        machine = project.get(Machine.class, machineId);
        signals = MachineKind.signals(project, machineId);
        playable = machine.isPlayable();
        DeviceProfile profile =
                Records.with(DeviceProfile.DEFAULT, "/sound", project.profile().sound());
        var data = PackedMachine.of(Optional.of(machine), signals, profile.sound());
        Container cart = Container.read(
                "audition", Container.write(0, "", PROGRAM.linked().code(), profile.cartridge()));
        deck = new Deck(cart, profile, Launch.DEFAULT, Engine.METERED, listener);
        deck.boot();
        PROGRAM.linked().supply(deck.lisp(), data);
    }

    /** The number of the state that any cart of ours is in, if it has a sound library. */
    public static OptionalInt stateOf(Deck deck, SymbolTable symbols) {
        String name = symbols.globals().get(STATE);
        return name != null && Values.isTrue(deck.lisp().global(name))
                ? OptionalInt.of((int) Values.number(deck.lisp().global(name)))
                : OptionalInt.empty();
    }

    /** A move that names something that is no longer there does nothing. */
    public void make(Move move) {
        if (move instanceof Move.Wait wait) {
            deck.pass(wait.millis());
        } else if (move instanceof Move.Raise raise) {
            call("sound-raise", signals.eventNames().indexOf(raise.event()), Form.NIL);
        } else if (move instanceof Move.Assign assign) {
            int input = signals.numberOf(assign.value()) < 0 ? -1 : Script.input(signals, assign.value());
            call("store-input", input, new Form.Num(assign.number()));
        } else if (move instanceof Move.Enter enter) {
            call("sound-play", machine.indexOf(enter.state()), Form.NIL);
        } else if (move instanceof Move.Strike strike) {
            int cue = machine.cues().stream().map(Cue::id).toList().indexOf(strike.cue());
            if (cue >= 0 && playable) {
                deck.evaluate(Form.list(function("sound-play"), Form.NIL, new Form.Num(cue)));
            }
        }
    }

    /** The state that events are matched against. */
    public Optional<String> state() {
        return playable
                ? Optional.of(machine.states()
                        .get(stateOf(deck, PROGRAM.linked().symbols()).orElseThrow())
                        .id())
                : Optional.empty();
    }

    public long millis() {
        return deck.millis();
    }

    public TrackPlayer player() {
        return deck.sound();
    }

    private void call(String name, int index, Form second) {
        if (index >= 0 && playable) {
            deck.evaluate(Form.list(function(name), new Form.Num(index), second));
        }
    }

    private static Form function(String name) {
        return Form.sym(PROGRAM.linked().symbols().global(name));
    }
}
