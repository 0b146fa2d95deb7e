package deckline.exporters.machine;

import static org.assertj.core.api.Assertions.assertThat;

import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.event.Signals;
import deckline.content.json.Records;
import deckline.content.machine.Cue;
import deckline.content.machine.Machine;
import deckline.content.machine.Pitch;
import deckline.content.machine.State;
import deckline.content.machine.Step;
import deckline.content.machine.Voice;
import deckline.content.machine.rules.MachineKind;
import deckline.content.project.Starter;
import deckline.engine.deck.Deck;
import deckline.engine.deck.DeckListener;
import deckline.engine.deck.Engine;
import deckline.engine.deck.Input;
import deckline.engine.deck.Launch;
import deckline.engine.probe.GameState;
import deckline.exporters.cart.BuiltCart;
import deckline.exporters.cart.CartBuilder;
import deckline.psg.dump.Dump;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The sound of the real carts, on the metered deck. */
class CartSoundTest {
    private static final CartBuilder BUILDER = new CartBuilder();
    private static final Project STARTER = Starter.project();

    @ParameterizedTest
    @CsvSource({
        "ice-breaker, 5, pad-1 pad-5 eval cons cons cdr pad-1 apply cons cons nil nil nil nil nil nil nil nil nil nil nil nil nil nil nil nil nil nil nil nil",
        "takezo, 4, eval cdr pad-2 apply cdr cdr cdr cdr cdr cdr eval cdr pad-0 eval"
    })
    void theCartAndTheAuditionMakeTheSameWritesForAGame(String id, int mission, String keys) {
        Launch launch = Launch.DEFAULT.withReputation(999).withMission(mission);
        List<Move> walk = new Eavesdropper(id, launch).listen(Input.parse(keys));
        OptionalLong length = OptionalLong.of(60_000);

        Dump onDeck = Recordings.game(
                BUILDER.build(STARTER, id).container(), STARTER.profile(), launch, Input.parse(keys), length);
        Dump auditioned = Recordings.walk(STARTER, id, walk, length);

        assertThat(walk.stream().filter(Move.Raise.class::isInstance).distinct())
                .hasSizeGreaterThan(5);
        assertThat(auditioned.stream().writes())
                .hasSizeGreaterThan(200)
                .isEqualTo(onDeck.stream().writes());
    }

    @Test
    void aCartWithNoMachinePlaysSilently() {
        Project project =
                STARTER.with("ice-breaker", Records.with(STARTER.get(Cart.class, "ice-breaker"), "/machine", null));
        Dump game = Recordings.game(
                BUILDER.build(project, "ice-breaker").container(),
                project.profile(),
                Launch.DEFAULT.withMission(1),
                Input.parse("eval cons cdr"),
                OptionalLong.empty());

        assertThat(game.stream().writes()).isEmpty();
    }

    /** Learns a game's events and values by playing it with a machine whose cues spell out their events' numbers. */
    private static final class Eavesdropper implements DeckListener {
        private final List<Move> walk = new ArrayList<>();
        private final Signals signals;
        private final BuiltCart built;
        private final Deck deck;
        private long heardUpTo;

        Eavesdropper(String id, Launch launch) {
            signals = MachineKind.signals(STARTER, id);
            List<Cue> cues = signals.eventNames().stream()
                    .map(event -> {
                        Voice number = Voice.of(
                                Step.of(Pitch.ofPeriod(signals.eventNames().indexOf(event) + 1L), 0.05, 1, 0, null));
                        return Cue.of(event, event, number.aloneOn(0));
                    })
                    .toList();
            built = BUILDER.build(
                    STARTER.with(id, new Machine("", 50, List.of(State.silent("s")), List.of(), cues, List.of())), id);
            deck = new Deck(built.container(), STARTER.profile(), launch, Engine.METERED, this);
        }

        List<Move> listen(List<Input> keys) {
            deck.boot();
            deck.play(keys);
            return walk;
        }

        @Override
        public void wrote(long sample, int register, int value) {
            if (register == 0) {
                walk.add(new Move.Wait(deck.millis() - heardUpTo));
                heardUpTo = deck.millis();
                byte[] values = (byte[]) deck.lisp().global(built.symbols().global("*inputs*"));
                int first = built.symbols().constant("INPUT-VALUES");
                for (String name : signals.valueNames()) {
                    walk.add(new Move.Assign(name, values[first + signals.numberOf(name)] & 0xFF));
                }
                // The turn is worked out from the state, and so is not among the inputs.
                new GameState(deck, built.symbols())
                        .read().stream()
                                .filter(reading -> reading.field().name().equals("turn"))
                                .forEach(turn -> walk.add(
                                        new Move.Assign("turn", turn.values().get(0))));
                walk.add(new Move.Raise(signals.eventNames().get(value - 1)));
            }
        }
    }
}
