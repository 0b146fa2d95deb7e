package deckline.exporters.machine;

import static org.assertj.core.api.Assertions.assertThat;

import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.json.Records;
import deckline.content.machine.Cue;
import deckline.content.machine.Machine;
import deckline.content.machine.rules.MachineKind;
import deckline.content.machine.score.Compiled;
import deckline.content.machine.score.Pluck;
import deckline.content.project.Starter;
import deckline.engine.container.Container;
import deckline.engine.deck.Deck;
import deckline.engine.deck.DeckListener;
import deckline.engine.deck.Engine;
import deckline.engine.deck.Input;
import deckline.engine.deck.Launch;
import deckline.exporters.cart.CartBuilder;
import deckline.psg.chip.Registers;
import deckline.psg.stream.RegisterWrite;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a player hears from the starter carts. */
class StarterSoundTest {
    private static final CartBuilder BUILDER = new CartBuilder();
    private static final Project STARTER = Starter.project();
    private static final Launch LAUNCH = Launch.DEFAULT.withReputation(999);

    /** Channel B's, which the run music leaves or lends to cues, and the envelope's. */
    private static final Set<Integer> CUES_REGISTERS = Set.of(2, 3, 9, 11, 12, 13);

    @Test
    void aCueOnEveryKeyLeavesTheRunMusicItsVeryWrites() {
        List<Input> keys = Input.parse("eval" + " cons cdr".repeat(8));
        Machine machine = STARTER.get(Machine.class, "ice-breaker");
        Project uncued = STARTER.with("ice-breaker", Records.with(machine, "/cues", List.of()));

        List<RegisterWrite> cued = writes(STARTER, "ice-breaker", 5, keys);

        assertThat(cued.stream().filter(write -> write.register() == Registers.ENVELOPE_SHAPE))
                .hasSizeGreaterThanOrEqualTo(keys.size());
        assertThat(tunes(cued)).hasSizeGreaterThan(200).isEqualTo(tunes(writes(uncued, "ice-breaker", 5, keys)));
    }

    @Test
    void takezoSustainsItsKotoAndIsHeardToThinkInAQuickTurn() {
        Deck deck = boot("takezo", STARTER.get(Cart.class, "takezo").missions().indexOf("proxy-fight") + 1);
        deck.play(Input.parse("eval pad-0 eval"));
        List<Integer> koto = new ArrayList<>();
        List<Integer> shamisen = new ArrayList<>();
        for (int tick = 0; tick < 1500; tick++) {
            koto.add(deck.sound().read(Registers.VOLUME));
            shamisen.add(deck.sound().read(Registers.VOLUME + 2));
            deck.pass(20);
        }

        assertThat(koto).doesNotContain(0);
        assertThat(shamisen.subList(0, 100)).anyMatch(volume -> volume > 0);
        assertThat(shamisen.subList(100, 1500)).containsOnly(0);
    }

    @ParameterizedTest
    @CsvSource({"eval cdr, select", "eval cdr atom eval, fort"})
    void takezoAnswersAKeyWithItsCue(String keys, String cue) {
        Machine machine = STARTER.get(Machine.class, "takezo");
        int index = machine.cues().stream().map(Cue::id).toList().indexOf(cue);
        Pluck pluck =
                Compiled.of(machine, MachineKind.clock(STARTER)).pluck(index).orElseThrow();
        Deck deck = boot("takezo", 1);

        deck.play(Input.parse(keys));

        assertThat(deck.sound().read(2) | (deck.sound().read(3) << 8))
                .isEqualTo(pluck.tones().get(1));
        assertThat(deck.sound().read(Registers.ENVELOPE_SHAPE)).isEqualTo(pluck.shape());
    }

    @ParameterizedTest
    @ValueSource(strings = {"ice-breaker", "takezo", "tail-call"})
    void aCartOpensOnItsTitleTheme(String id) {
        Deck deck = boot(id, 0);

        assertThat(Audition.stateOf(deck, BUILDER.build(STARTER, id).symbols()))
                .hasValue(STARTER.get(Machine.class, id).indexOf("title"));
    }

    private static Deck boot(String id, int mission) {
        Deck deck = new Deck(
                BUILDER.build(STARTER, id).container(),
                STARTER.profile(),
                LAUNCH.withMission(mission),
                Engine.METERED,
                DeckListener.NONE);
        deck.boot();
        return deck;
    }

    private static List<RegisterWrite> writes(Project project, String id, int mission, List<Input> keys) {
        Container cart = BUILDER.build(project, id).container();
        return Recordings.game(cart, project.profile(), LAUNCH.withMission(mission), keys, OptionalLong.of(30_000))
                .stream()
                .writes();
    }

    private static List<RegisterWrite> tunes(List<RegisterWrite> writes) {
        return writes.stream()
                .filter(write -> !CUES_REGISTERS.contains(write.register()))
                .toList();
    }
}
