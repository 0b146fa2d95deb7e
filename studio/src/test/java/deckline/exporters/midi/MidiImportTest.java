package deckline.exporters.midi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.json.BadInputException;
import deckline.content.json.Records;
import deckline.content.machine.Machine;
import deckline.content.machine.Pitch;
import deckline.content.machine.Song;
import deckline.content.machine.Step;
import deckline.content.project.Starter;
import deckline.engine.deck.Deck;
import deckline.engine.deck.DeckListener;
import deckline.engine.deck.Engine;
import deckline.engine.deck.Launch;
import deckline.exporters.budget.Survey;
import deckline.exporters.cart.BuiltCart;
import deckline.exporters.cart.CartBuilder;
import deckline.exporters.imports.Excerpt;
import deckline.exporters.imports.ImportFile;
import deckline.exporters.imports.Imports;
import deckline.psg.chip.Registers;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import javax.sound.midi.InvalidMidiDataException;
import javax.sound.midi.MetaMessage;
import javax.sound.midi.MidiEvent;
import javax.sound.midi.MidiSystem;
import javax.sound.midi.Sequence;
import javax.sound.midi.ShortMessage;
import javax.sound.midi.Track;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MidiImportTest {
    private static final int QUARTER = 480;
    private static final int EIGHTH = QUARTER / 2;
    private static final List<Integer> SCALE = List.of(69, 71, 72, 74, 76, 77, 79, 81);

    @TempDir
    Path folder;

    /** Sixteen bars at 120 beats a minute and sixteen at 132, of a lead and a bass in eighths, with drums. */
    @Test
    void thirtyTwoBarsImportByDefaultAndPlayWholeOnTakezo() throws Exception {
        Sequence sequence = new Sequence(Sequence.PPQ, QUARTER);
        List<Track> tracks = List.of(sequence.createTrack(), sequence.createTrack(), sequence.createTrack());
        tracks.get(0)
                .add(new MidiEvent(
                        new MetaMessage(0x51, BigInteger.valueOf(454_545).toByteArray(), 3), 64L * QUARTER));
        Random random = new Random(1);
        List<int[]> keys = new ArrayList<>();
        for (int eighth = 0; eighth < 256; eighth++) {
            keys.add(new int[] {SCALE.get(random.nextInt(8)), SCALE.get(eighth / 8 * 5 % 8) - 36 + eighth % 2 * 12});
            note(tracks.get(0), 1, keys.get(eighth)[1], eighth * EIGHTH, EIGHTH - 20);
            note(tracks.get(1), 0, keys.get(eighth)[0], eighth * EIGHTH, EIGHTH - 20);
            note(tracks.get(2), 9, eighth % 2 == 1 ? 42 : eighth % 4 == 0 ? 36 : 38, eighth * EIGHTH, 30);
        }
        Project starter = Starter.project();
        Project project = starter.with(Imports.read(
                        starter,
                        List.of(save(sequence, 1)),
                        null,
                        new Excerpt(null, null, List.of(), "takezo"),
                        note -> {})
                .assets());
        project = project.with("takezo", Records.with(project.get(Cart.class, "takezo"), "/machine", "tune"));
        CartBuilder builder = new CartBuilder();
        BuiltCart built = builder.build(project, "takezo");
        Deck deck = new Deck(
                built.container(), project.profile(), Launch.DEFAULT.withMission(1), Engine.METERED, DeckListener.NONE);
        deck.boot();

        assertThat(Survey.of(builder, project, built, false).fits()).isTrue();
        for (int eighth = 0; eighth < 256; eighth++) {
            double start = Math.min(eighth, 128) * 250 + Math.max(0, eighth - 128) * 227.27;
            deck.pass(Math.round(start + 13) - deck.millis());
            int[] registers =
                    IntStream.range(0, Registers.COUNT).map(deck.sound()::read).toArray();
            for (int channel = 0; channel < 2; channel++) {
                assertThat(Registers.tonePeriod(registers, channel))
                        .as("eighth %d", eighth)
                        .isEqualTo(Pitch.note(keys.get(eighth)[channel]).period(2_000_000));
            }
            assertThat(Arrays.copyOfRange(registers, 8, 11))
                    .as("eighth %d", eighth)
                    .doesNotContain(0);
            assertThat(Registers.noiseOn(registers, 2)).isEqualTo(eighth % 4 != 0);
        }
    }

    @Test
    void aFormat0FileIsSplitByChannelAndItsLossesAreListed() throws Exception {
        Sequence sequence = new Sequence(Sequence.PPQ, QUARTER);
        Track track = sequence.createTrack();
        List.of(60, 64, 67).forEach(key -> note(track, 0, key, 0, 20 * QUARTER));
        IntStream.range(0, 60).forEach(third -> note(track, 1, 14, third * QUARTER / 3, QUARTER / 3));
        List.of(36, 42, 81).forEach(key -> note(track, 9, key, 0, 10));
        note(track, 2, 50, 0, QUARTER);
        List<String> notes = new ArrayList<>();

        Song song = song(save(sequence, 0), Excerpt.ANY, notes);

        assertThat(song.rowsPerBeat()).isEqualTo(6);
        assertThat(song.patterns().get(0).a().steps())
                .singleElement()
                .extracting(Step::arpeggio)
                .isEqualTo(List.of(0, 4, 7));
        assertThat(song.patterns().get(1).a().steps()).containsExactly(Step.held(24));
        assertThat(song.patterns().get(0).c().steps())
                .extracting(Step::instrument)
                .containsExactly("kick");
        assertThat(notes)
                .contains(
                        "left out: part 3, track 1, channel 3 (1 note, D3 to D3)",
                        "left out: drums that the kit lacks (1)",
                        "left out: drum hits that fall on another (1)",
                        "moved by octaves: notes out of the chip's range (60)");

        Song chosen = song(save(sequence, 0), new Excerpt(2.0, 4.0, Excerpt.parseParts("-,2"), null), notes);
        assertThat(chosen.barsBefore(chosen.order().size())).isEqualTo(2);
        assertThat(chosen.patterns().get(0).voices())
                .extracting(voice -> voice.steps().size())
                .containsExactly(0, 24, 0);
    }

    @Test
    void aFileThatIsCutAnywhereIsRefusedByName() throws Exception {
        Sequence sequence = new Sequence(Sequence.PPQ, QUARTER);
        note(sequence.createTrack(), 0, 60, 0, QUARTER);
        note(sequence.createTrack(), 1, 40, 0, QUARTER);
        byte[] whole = Files.readAllBytes(save(sequence, 1));
        for (int length = 0; length < whole.length; length++) {
            Path cut = Files.write(folder.resolve("cut.mid"), Arrays.copyOf(whole, length));
            assertThatThrownBy(() -> MidiFile.read(cut))
                    .as("%d bytes", length)
                    .isInstanceOf(BadInputException.class)
                    .hasMessageContaining("cut.mid");
        }
    }

    private static Song song(Path file, Excerpt excerpt, List<String> notes) {
        Machine machine =
                (Machine) new MidiImporter().read(new ImportFile(file, null, excerpt), Project.empty(), notes::add);
        return machine.states().get(0).song();
    }

    private Path save(Sequence sequence, int format) throws IOException {
        Path file = folder.resolve("tune.mid");
        MidiSystem.write(sequence, format, file.toFile());
        return file;
    }

    private static void note(Track track, int channel, int key, int start, int length) {
        try {
            track.add(new MidiEvent(new ShortMessage(ShortMessage.NOTE_ON, channel, key, 100), start));
            track.add(new MidiEvent(new ShortMessage(ShortMessage.NOTE_ON, channel, key, 0), start + length));
        } catch (InvalidMidiDataException e) {
            throw new IllegalArgumentException(e);
        }
    }
}
