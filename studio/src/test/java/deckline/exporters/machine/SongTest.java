package deckline.exporters.machine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import deckline.content.asset.AssetRef;
import deckline.content.asset.Problem;
import deckline.content.asset.Project;
import deckline.content.asset.Validation;
import deckline.content.files.Bundled;
import deckline.content.json.FileFormat;
import deckline.content.json.Json;
import deckline.content.json.Records;
import deckline.content.machine.Cue;
import deckline.content.machine.Machine;
import deckline.content.machine.Sequence;
import deckline.content.machine.rules.MachineKind;
import deckline.content.machine.score.Compiled;
import deckline.content.machine.score.Sound;
import deckline.content.project.Starter;
import deckline.engine.deck.DeckListener;
import deckline.psg.chip.Registers;
import deckline.psg.stream.RegisterWrite;
import deckline.psg.track.SoundCall;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Songs, instruments, and cues that leave them playing, as the carts' sound library plays them. */
class SongTest {
    private static final int CLOCK = 2_000_000;
    private static final String PLUCK = "{'id': 'c', 'on': 'cut', 'c': {'steps': [{'note': 'A4', 'envelope': {}}]}}";
    private static final String TUNE =
            "{'steps': [{'note': 'C4', 'instrument': 'lead', 'rows': 2}, {'note': 'C4', 'rows': 2}, {'note': 'E4', 'rows': 3}]}";

    /** The vectors are sums of all fourteen registers over 4,000 ticks, as the states followed one another in 0.2.0. */
    @Test
    void earlierMachinesGiveTheSameRegistersAtEveryTick() {
        Map<String, Audition> auditions = new HashMap<>();
        List<String> rows = resource("exporters/machine/registers-0.2.0.csv")
                .lines()
                .skip(1)
                .toList();
        for (String row : rows) {
            String[] cells = row.split(",");
            Audition audition = auditions.computeIfAbsent(
                    cells[0],
                    file -> new Audition(
                            Project.empty().with("m", FileFormat.read(resource(file), Machine.class)),
                            "m",
                            DeckListener.NONE));
            audition.make(new Move.Enter(cells[1]));
            CRC32 sum = new CRC32();
            for (int tick = 0; tick < 4000; tick++) {
                IntStream.range(0, Registers.COUNT).map(audition.player()::read).forEach(sum::update);
                audition.make(new Move.Wait(20));
            }
            assertThat(sum.getValue()).as(row).isEqualTo(Long.parseLong(cells[2]));
        }
        assertThat(rows).hasSize(36);
    }

    @Test
    void anOrderTransposesHoldsAndLoopsWithoutDrifting() {
        Machine machine =
                machine("'states': [{'id': 's', 'song': {'tempo': 137, 'beats': 1, 'rowsPerBeat': 2, 'loop': 1,"
                        + "'order': [{'pattern': 'p'}, {'pattern': 'p', 'transpose': 12}, {'pattern': 'q'}],"
                        + "'patterns': [{'id': 'p', 'bars': 1, 'a': {'steps': [{'note': 'A3'}, {'note': 'E4'}]}},"
                        + "{'id': 'q', 'bars': 1, 'a': {'steps': [{'hold': true}]}}]}}]");
        Audition audition = start(machine, DeckListener.NONE);
        audition.make(new Move.Wait(110));
        List<Integer> heard = new ArrayList<>();
        for (int row = 0; row < 10; row++) {
            heard.add(audition.player().read(Registers.VOLUME) == 0 ? 0 : period(audition, 0));
            audition.make(new Move.Wait(219));
        }

        assertThat(heard).containsExactly(568, 379, 284, 190, 190, 0, 284, 190, 190, 0);
        assertThat(Compiled.of(machine, CLOCK).state(0).score().orElseThrow().ticks())
                .hasSize(66);
    }

    @Test
    void anInstrumentsSequencesShapeItsNotes() {
        Audition audition = start(
                machine(
                        "'states': [{'id': 's', 'a': {'steps': [{'note': 'A4', 'volume': 13, 'instrument': 'i'}]}}],"
                                + "'instruments': [{'id': 'i', 'volume': '15 12*2 | 10 9', 'arpeggio': '12 0', 'pitch': '0 0 6', 'noise': '7 0'}]"),
                DeckListener.NONE);
        List<String> heard = new ArrayList<>();
        for (int tick = 0; tick < 6; tick++) {
            heard.add(period(audition, 0) + "/" + audition.player().read(Registers.VOLUME)
                    + ((audition.player().read(Registers.MIXER) & 8) == 0 ? "n" : ""));
            audition.make(new Move.Wait(20));
        }

        assertThat(heard).containsExactly("142/13n", "284/10", "290/10", "290/8", "290/7", "290/8");
        assertThat(Sequence.parse(" 15,12x2 |10 9")).hasToString("15 12*2 | 10 9");
    }

    @Test
    void vibratoWaitsAndABuzzTunesTheEnvelope() {
        Machine machine =
                machine("'states': [{'id': 's', 'a': {'steps': [{'note': 'A4', 'instrument': 'singing-lead'}]},"
                        + "'b': {'steps': [{'note': 'A1', 'instrument': 'buzz-bass'}]}}]");
        List<List<Sound>> ticks =
                Compiled.of(machine, CLOCK).state(0).score().orElseThrow().ticks();

        assertThat(ticks.subList(14, 24))
                .extracting(tick -> tick.get(0).tone())
                .containsExactly(284, 284, 282, 281, 282, 284, 287, 288, 287, 284);
        assertThat(1 / Registers.rampSeconds(CLOCK, ticks.get(0).get(1).envelopePeriod()))
                .isCloseTo(55, within(0.2));
    }

    @Test
    void aCueOnAFreeChannelLeavesTheTuneItsVeryWritesAndOutlastsItsLoop() {
        Machine machine = song("", "'a': " + TUNE + ", 'c': " + TUNE);

        List<RegisterWrite> alone = writes(machine, "3s");
        List<RegisterWrite> cued = writes(machine, "1.9s cut 1.1s");

        Set<Integer> cues = Set.of(2, 3, 9, 11, 12, 13);
        assertThat(cued.stream().filter(write -> !cues.contains(write.register())))
                .containsExactlyElementsOf(alone.stream()
                        .filter(write -> !cues.contains(write.register()))
                        .toList());
        assertThat(cued)
                .filteredOn(write -> write.register() == 9)
                .extracting(RegisterWrite::value)
                .containsExactly(0, Registers.USE_ENVELOPE);
    }

    @Test
    void aFullSongSkipsCuesUnlessItLendsAChannelWhichItsNextNoteTakesBack() {
        String voices = "'a': " + TUNE + ", 'b': " + TUNE + ", 'c': " + TUNE;
        assertThat(writes(song("", voices), "0.3s cut 2s")).isEqualTo(writes(song("", voices), "2.3s"));

        Audition audition = start(song("'lend': 'b',", voices), DeckListener.NONE);
        audition.make(new Move.Wait(200));
        audition.make(new Move.Raise("cut"));
        assertThat(List.of(period(audition, 1), audition.player().read(9)))
                .containsExactly(284, Registers.USE_ENVELOPE);
        audition.make(new Move.Wait(50));
        assertThat(List.of(period(audition, 1), audition.player().read(9))).containsExactly(478, 12);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "{'note': 'C4'}, {'note': 'D4'}|'c': {'steps': [{'note': 'A5', 'fadeTo': 2}]}|OVER",
                "{'note': 'C4'}, {'note': 'D4'}|'a': {'steps': [{'note': 'A5', 'envelope': {}}]}|OVER",
                "{'note': 'C4'}, {'note': 'D4'}|'interrupts': true, 'c': {'steps': [{'note': 'A5'}]}|INTERRUPTS",
                "{'note': 'C4'}, {'note': 'D4'}|'c': {'steps': [{'note': 'A5'}, {'note': 'A6'}]}|INTERRUPTS",
                "{'note': 'C4', 'envelope': {}}|'c': {'steps': [{'note': 'A5', 'envelope': {}}]}|INTERRUPTS",
                "{'note': 'C4'}|'c': {'steps': [{'note': 'A5'}]}|INTERRUPTS"
            })
    void aCuePlaysOverStepsWhereItCan(String steps, String cue, Compiled.Way way) {
        Machine machine = machine("'states': [{'id': 's', 'a': {'loop': 0, 'steps': [" + steps
                + "]}}], 'cues': [{'id': 'c', 'on': 'cut', " + cue + "}]");
        List<SoundCall> calls = new ArrayList<>();
        Audition audition = start(machine, listening(calls));
        calls.clear();

        audition.make(new Move.Raise("cut"));

        assertThat(Compiled.of(machine, CLOCK).meeting(0, 0).way()).isEqualTo(way);
        assertThat(calls.stream().allMatch(SoundCall.Write.class::isInstance)).isEqualTo(way == Compiled.Way.OVER);
        assertThat(calls).isNotEmpty();
    }

    @Test
    void fourStatesAreEachDefinedOnceAndACueRingsOnThroughAChange() {
        List<SoundCall> calls = new ArrayList<>();
        Audition audition = start(
                machine("'states': [{'id': 's'}, {'id': 't'}, {'id': 'u'}, {'id': 'v'}], 'cues': [" + PLUCK + "]"),
                listening(calls));
        audition.make(new Move.Raise("cut"));

        "tuvstuvs".chars().forEach(id -> audition.make(new Move.Enter(Character.toString(id))));

        assertThat(calls).filteredOn(SoundCall.Define.class::isInstance).hasSize(4);
        assertThat(calls).filteredOn(SoundCall.Play.class::isInstance).hasSize(9);
        assertThat(audition.player().read(10)).isEqualTo(Registers.USE_ENVELOPE);
    }

    @Test
    void aNewMachineAnswersEachEventOfItsGameOverMusic() {
        Project project = Starter.project();
        Machine fresh = new MachineKind().blank("Fresh", project, "takezo");
        Machine tuneful =
                Records.with(fresh, "/states", song("", "'a': " + TUNE).states());

        assertThat(fresh.cues()).extracting(Cue::on).contains("plan", "move-committed", "victory", "refuse");
        assertThat(Validation.of(project.with("takezo", fresh), AssetRef.of(Machine.class, "takezo")))
                .isEmpty();
        assertThat(IntStream.range(0, fresh.cues().size())
                        .mapToObj(cue ->
                                Compiled.of(tuneful, CLOCK).meeting(0, cue).way()))
                .containsOnly(Compiled.Way.OVER);
    }

    @Test
    void mistakesInASongAreNamedAtTheirPlaces() {
        Machine machine = machine(
                "'states': [{'id': 's', 'song': {'loop': 2, 'order': [{'pattern': 'verse'}, {'pattern': 'vers'}],"
                        + "'patterns': [{'id': 'verse', 'a': {'steps': [{'instrument': 'kik'}, {'note': 'C4', 'seconds': 1}]}}]}}]");

        assertThat(Validation.of(Project.empty().with("m", machine), AssetRef.of(Machine.class, "m")))
                .extracting(Problem::pointer)
                .containsExactlyInAnyOrder(
                        "/states/0/song/loop",
                        "/states/0/song/order/1/pattern",
                        "/states/0/song/patterns/0/a/steps/0/instrument",
                        "/states/0/song/patterns/0/a/steps/1");
    }

    private static DeckListener listening(List<SoundCall> calls) {
        return new DeckListener() {
            @Override
            public void sounded(SoundCall call) {
                calls.add(call);
            }
        };
    }

    private static List<RegisterWrite> writes(Machine machine, String walk) {
        Project project = Project.empty().with("m", machine);
        return Recordings.walk(
                        project,
                        "m",
                        Move.parse(walk, machine, MachineKind.signals(project, "m")),
                        OptionalLong.empty())
                .stream()
                .writes();
    }

    private static Machine song(String settings, String voices) {
        return machine("'states': [{'id': 's', 'song': {" + settings
                + "'order': [{'pattern': 'p'}], 'patterns': [{'id': 'p', 'bars': 1, " + voices + "}]}}], 'cues': ["
                + PLUCK + "]");
    }

    private static Machine machine(String fields) {
        return Json.read(("{'name': 'M', 'tickMs': 20, " + fields + "}").replace('\'', '"'), Machine.class);
    }

    private static Audition start(Machine machine, DeckListener listener) {
        Audition audition = new Audition(Project.empty().with("m", machine), "m", listener);
        audition.make(new Move.Enter("s"));
        return audition;
    }

    private static int period(Audition audition, int channel) {
        return audition.player().read(2 * channel) | (audition.player().read(2 * channel + 1) << 8);
    }

    private static String resource(String path) {
        return Bundled.read("deckline/" + path).orElseThrow();
    }
}
