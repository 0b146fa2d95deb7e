package deckline.exporters.machine;

import static org.assertj.core.api.Assertions.assertThat;

import deckline.content.asset.Project;
import deckline.content.json.Json;
import deckline.content.machine.Machine;
import deckline.content.machine.rules.MachineKind;
import deckline.content.project.Starter;
import deckline.engine.deck.DeckListener;
import deckline.psg.chip.Registers;
import deckline.psg.stream.RegisterStream;
import deckline.psg.stream.RegisterWrite;
import deckline.psg.track.TrackPlayer;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** Machines as the carts' sound library plays them. */
class AuditionTest {
    private static final int A_VOLUME = 8;
    private static final int B_VOLUME = 9;

    @Test
    void stepsPlayAnIntroAndThenTheirLoop() {
        Audition audition = start("'states': [{'id': 's', 'a': {'loop': 1, 'steps': [%s, %s, %s]}}]"
                .formatted(note("C3", 9), note("C4", 8), note("G4", 7)));

        assertThat(periods(audition, 10)).containsExactly(956, 956, 478, 478, 319, 319, 478, 478, 319, 319);
    }

    @Test
    void anArpeggioGoesOnWhileItsStepIsHeld() {
        Audition audition = start(
                "'states': [{'id': 's', 'a': {'steps': [{'note': 'C4', 'seconds': 0.1, 'arpeggio': [0, 4, 7]}]}}]");

        assertThat(periods(audition, 8)).containsExactly(478, 379, 319, 478, 379, 319, 478, 379);
    }

    @Test
    void aGlideAndAFadeReachTheirEndsAndHold() {
        String state =
                "'states': [{'id': 's', 'a': {'steps': [{'note': 'A3', 'glideTo': 'A5', 'volume': 14, 'fadeTo': 4, 'seconds': 0.15}]}}]";

        assertThat(periods(start(state), 5)).containsExactly(568, 284, 142, 142, 142);
        assertThat(ticks(start(state), 5, player -> player.read(A_VOLUME))).containsExactly(14, 9, 4, 4, 4);
    }

    @Test
    void aPluckStrikesTheEnvelopeOnceHoweverLongItIsHeld() {
        Project project = project("'states': [{'id': 's', 'a': {'steps': [{'note': 'C3', 'envelope': {}}]}}]");

        List<RegisterWrite> writes = Recordings.state(project, "m", "s", OptionalLong.of(60_000)).stream()
                .writes();

        assertThat(writes)
                .filteredOn(write -> write.register() >= Registers.ENVELOPE_PERIOD)
                .containsExactly(
                        new RegisterWrite(0, 11, 3125 & 255),
                        new RegisterWrite(0, 12, 3125 >> 8),
                        new RegisterWrite(0, 13, 9));
    }

    @Test
    void aKeptVoiceHoldsItsNoiseThroughTheMixer() {
        Audition audition = start("'states': [{'id': 's', 'a': {'steps': [{'noise': 5, 'volume': 6}]}},"
                + "{'id': 't', 'a': {'keep': true}, 'b': {'steps': [" + note("C4", 9)
                + "]}}], 'transitions': [{'to': 't', 'on': 'cut'}]");

        audition.make(new Move.Raise("cut"));

        assertThat(audition.player().read(Registers.MIXER)).isEqualTo(0b110_001);
        assertThat(List.of(audition.player().read(A_VOLUME), audition.player().read(B_VOLUME)))
                .containsExactly(6, 9);
    }

    @Test
    void aTimedSuccessorIsJoinedOnAndTakesTheEvents() {
        Audition audition = start(("'states': [{'id': 's', 'a': {'steps': [%s]}}, {'id': 't', 'a': {'steps': [%s]}}],"
                        + "'transitions': [{'from': ['s'], 'to': 't', 'after': 0.15}]")
                .formatted(note("C3", 9), note("C4", 9)));

        assertThat(audition.state()).hasValue("t");
        assertThat(periods(audition, 5)).containsExactly(956, 956, 956, 478, 478);
    }

    @Test
    void timedStatesThatComeRoundAreOneLoop() {
        Audition audition = start(
                ("'states': [{'id': 's', 'a': {'steps': [%s]}}, {'id': 't', 'a': {'steps': [%s]}}], 'transitions': ["
                                + "{'from': ['s'], 'to': 't', 'after': 0.1}, {'from': ['t'], 'to': 's', 'after': 0.05}]")
                        .formatted(note("C3", 9), note("C4", 9)));

        assertThat(periods(audition, 7)).containsExactly(956, 956, 478, 956, 956, 478, 956);
    }

    @Test
    void aCuePlaysOverASteadyVoiceAndHandsItsOwnBack() {
        Audition audition = start(("'states': [{'id': 's', 'a': {'steps': [%s]}, 'b': {'steps': [%s]}}],"
                        + "'cues': [{'id': 'c', 'on': 'cut', 'a': {'steps': [%s]}}]")
                .formatted(note("C3", 9), note("G4", 5), note("C4", 15)));

        audition.make(new Move.Raise("cut"));

        assertThat(audition.player().read(B_VOLUME)).isEqualTo(5);
        assertThat(periods(audition, 4)).containsExactly(478, 478, 956, 956);
    }

    @Test
    void iceBreakersMachineTightensWithTraceAndAwareness() {
        Project project = Starter.project();
        Audition audition = new Audition(project, "ice-breaker", DeckListener.NONE);
        List<String> states = new ArrayList<>();
        for (String walk : List.of(
                "@board trace=90 move",
                "trace=0 jack-in",
                "awareness=1 sweep",
                "trace=60 cut",
                "trace=85 cut",
                "lockout")) {
            Move.parse(walk, project.get(Machine.class, "ice-breaker"), MachineKind.signals(project, "ice-breaker"))
                    .forEach(audition::make);
            states.add(audition.state().orElseThrow());
        }

        assertThat(states).containsExactly("board", "quiet", "watched", "alert", "critical", "flatline");
    }

    @Test
    void anImportedStretchPlaysTheDumpsPitchesOnTheDecksClock() {
        RegisterStream.Recorder dump = new RegisterStream.Recorder();
        dump.write(0, Registers.MIXER, 0b111_110);
        dump.write(0, A_VOLUME, 11);
        for (int frame = 0; frame < 20; frame++) {
            dump.write(frame * 2205L, 0, 100 + frame);
        }
        Stretch stretch = new Stretch(dump.stream(1_000_000, 44_100), 0.5, 50, 2_000_000);
        Machine machine = Machine.of("M", 50, stretch.state("s", 0.15));
        Audition audition = new Audition(Project.empty().with("m", machine), "m", DeckListener.NONE);
        audition.make(new Move.Enter("s"));

        assertThat(periods(audition, 5)).containsExactly(220, 222, 224, 220, 222);
        assertThat(stretch.longestThatFits(TrackRoom.USUAL.objects())).isEqualTo(0.5);
        assertThat(stretch.longestThatFits(stretch.cost(0.15).orElseThrow().objects()))
                .isEqualTo(0.15);
    }

    private static String note(String pitch, int volume) {
        return "{'note': '" + pitch + "', 'seconds': 0.1, 'volume': " + volume + "}";
    }

    private static Project project(String fields) {
        return Project.empty()
                .with("m", Json.read(("{'name': 'M', " + fields + "}").replace('\'', '"'), Machine.class));
    }

    private static Audition start(String fields) {
        Audition audition = new Audition(project(fields), "m", DeckListener.NONE);
        audition.make(new Move.Enter("s"));
        return audition;
    }

    private static List<Integer> periods(Audition audition, int count) {
        return ticks(audition, count, player -> player.read(0) | (player.read(1) << 8));
    }

    private static List<Integer> ticks(Audition audition, int count, Function<TrackPlayer, Integer> read) {
        List<Integer> readings = new ArrayList<>();
        while (readings.size() < count) {
            readings.add(read.apply(audition.player()));
            audition.make(new Move.Wait(50));
        }
        return readings;
    }
}
