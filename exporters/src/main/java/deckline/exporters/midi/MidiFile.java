package deckline.exporters.midi;

import static java.util.Objects.requireNonNull;

import deckline.content.files.Folders;
import deckline.content.json.BadInputException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.sound.midi.InvalidMidiDataException;
import javax.sound.midi.MetaMessage;
import javax.sound.midi.MidiEvent;
import javax.sound.midi.MidiSystem;
import javax.sound.midi.Sequence;
import javax.sound.midi.ShortMessage;
import javax.sound.midi.Track;

/** A Standard MIDI file, as parts whose notes are timed in seconds. */
public final class MidiFile {
    public static final List<String> EXTENSIONS = List.of("mid", "midi");

    private static final int MAX_BYTES = 4 << 20;
    private static final int TRACK_NAME = 0x03;
    private static final int TEMPO = 0x51;
    private static final int TIME_SIGNATURE = 0x58;
    private static final int DRUM_CHANNEL = 9;
    private static final int MIDI_CHANNELS = 16;
    private static final int USUAL_MICROS_A_QUARTER = 500_000;

    private final String name;
    private final double ticksAQuarter;

    /** For each tick at which the tempo changes, the seconds up to it and the seconds of each tick after it. */
    private final NavigableMap<Long, double[]> tempos = new TreeMap<>();

    private final List<MidiPart> parts = new ArrayList<>();
    private final Map<String, Integer> ignored = new TreeMap<>();
    private final Map<Integer, Integer> programs = new HashMap<>();
    private final NavigableMap<Long, List<Integer>> signatures = new TreeMap<>();

    private MidiFile(String name, Sequence sequence) {
        this.name = name;
        boolean musical = sequence.getDivisionType() == Sequence.PPQ;
        // A file that counts frames of film has no tempo, and is taken as 120 beats a minute.
        ticksAQuarter = musical ? sequence.getResolution() : sequence.getDivisionType() * sequence.getResolution() / 2;
        NavigableMap<Long, Integer> changes = new TreeMap<>(Map.of(0L, USUAL_MICROS_A_QUARTER));
        for (Track track : sequence.getTracks()) {
            for (int i = 0; i < track.size(); i++) {
                readSetting(track.get(i), musical ? changes : new TreeMap<>());
            }
        }
        changes.forEach((tick, micros) ->
                tempos.put(tick, new double[] {tick == 0 ? 0 : seconds(tick), micros / 1e6 / ticksAQuarter}));
        for (int track = 0; track < sequence.getTracks().length; track++) {
            readNotes(sequence.getTracks()[track], track + 1);
        }
        if (signatures.values().stream().distinct().count() > 1) {
            ignored.put("changes of time signature, which move the bar lines but no note", signatures.size() - 1);
        }
    }

    /** @throws BadInputException naming the file and the cause */
    public static MidiFile read(Path file) {
        byte[] bytes;
        try {
            if (!Files.isRegularFile(file) || Files.size(file) > MAX_BYTES) {
                throw new BadInputException(file + ": it is not a file of at most 4 MiB, the limit for MIDI");
            }
            bytes = Files.readAllBytes(file);
        } catch (IOException e) {
            throw BadInputException.of("cannot read", file, e);
        }
        Sequence sequence;
        try {
            sequence = MidiSystem.getSequence(new ByteArrayInputStream(bytes));
        } catch (InvalidMidiDataException | IOException | IndexOutOfBoundsException | NegativeArraySizeException e) {
            throw new BadInputException(
                    file + ": it is not a whole Standard MIDI file of format 0 or 1; save it again as one", e);
        }
        // The reader stops quietly at a track that is cut short, so the header's count of them is compared.
        if (sequence.getResolution() <= 0
                || sequence.getTracks().length < ByteBuffer.wrap(bytes).getChar(10)) {
            throw new BadInputException(file + ": it is damaged or cut short; save it again");
        }
        MidiFile midi = new MidiFile(Folders.stem(file), sequence);
        if (midi.parts.isEmpty()) {
            throw new BadInputException(file + ": it has no notes");
        }
        return midi;
    }

    public String name() {
        return name;
    }

    public List<MidiPart> parts() {
        return Collections.unmodifiableList(parts);
    }

    /** The numbers of the parts for each channel, from 1: the likeliest melody, the bass, and drums or else a third part. */
    public List<List<Integer>> likelyParts() {
        List<MidiPart> tuned =
                new ArrayList<>(parts.stream().filter(part -> !part.drums()).toList());
        double longest = tuned.stream().mapToDouble(MidiPart::sounding).max().orElse(0);
        Optional<MidiPart> bass = tuned.stream()
                .filter(part -> tuned.size() > 1 && (part.isBass() || part.sounding() >= longest / 4))
                .min(Comparator.comparingDouble(
                        part -> part.meanKey() - (part.isBass() ? 24 * part.sounding() / longest : 0)));
        bass.ifPresent(tuned::remove);
        tuned.sort(Comparator.comparingDouble(part -> -tunefulness(part, longest)));
        List<MidiPart> drums = parts.stream().filter(MidiPart::drums).toList();
        return Stream.of(
                        tuned.stream().limit(1),
                        bass.stream(),
                        drums.isEmpty() ? tuned.stream().skip(1).limit(1) : drums.stream())
                .map(chosen -> chosen.map(part -> parts.indexOf(part) + 1).toList())
                .toList();
    }

    /** A melody is high, sounds for much of the piece, and plays a note a second or more, one at a time, unless its
     * name gives it away. */
    private static double tunefulness(MidiPart part, double longest) {
        boolean named = part.name().toLowerCase(Locale.ROOT).matches(".*(lead|melod|vocal|voice).*");
        return (named ? 48 : 0)
                + Math.min(78, part.meanKey())
                + 24 * Math.min(1, part.notes().size() / Math.max(1e-9, longest))
                + 36 * part.sounding() / Math.max(1e-9, longest)
                - 12 * part.thickness();
    }

    /** What the chip cannot do, or a song cannot hold, with how often it comes. */
    Map<String, Integer> ignored() {
        return ignored;
    }

    int beats() {
        return signatures.isEmpty() ? 4 : signatures.firstEntry().getValue().get(0);
    }

    /** When a bar starts, counting from 0. */
    double barSeconds(int bar) {
        int unit = signatures.isEmpty() ? 4 : signatures.firstEntry().getValue().get(1);
        return seconds(Math.round(ticksAQuarter * bar * beats() * 4 / unit));
    }

    private double seconds(long tick) {
        Map.Entry<Long, double[]> tempo = requireNonNull(tempos.floorEntry(tick));
        return tempo.getValue()[0] + (tick - tempo.getKey()) * tempo.getValue()[1];
    }

    private void readSetting(MidiEvent event, Map<Long, Integer> changes) {
        if (event.getMessage() instanceof MetaMessage meta) {
            byte[] data = meta.getData();
            if (meta.getType() == TEMPO && data.length == 3) {
                changes.put(event.getTick(), Math.max(1, new BigInteger(1, data).intValue()));
            } else if (meta.getType() == TIME_SIGNATURE
                    && data.length >= 2
                    && data[0] >= 1
                    && data[0] <= 16
                    && data[1] >= 0
                    && data[1] <= 5) {
                signatures.put(event.getTick(), List.of((int) data[0], 1 << data[1]));
            }
        } else if (event.getMessage() instanceof ShortMessage message) {
            switch (message.getCommand()) {
                case ShortMessage.PROGRAM_CHANGE -> programs.putIfAbsent(message.getChannel(), message.getData1());
                case ShortMessage.PITCH_BEND -> ignored.merge("pitch bends", 1, Integer::sum);
                case ShortMessage.CONTROL_CHANGE ->
                    ignored.merge("controller changes, such as pedal and pan", 1, Integer::sum);
                default -> {}
            }
        }
    }

    private void readNotes(Track track, int number) {
        String title = "";
        Map<Integer, List<MidiPart.Note>> notes = new TreeMap<>();
        Map<Integer, Deque<MidiEvent>> down = new HashMap<>();
        for (int i = 0; i < track.size(); i++) {
            MidiEvent event = track.get(i);
            if (event.getMessage() instanceof MetaMessage meta && meta.getType() == TRACK_NAME && title.isEmpty()) {
                title = new String(meta.getData(), StandardCharsets.ISO_8859_1)
                        .replaceAll("\\p{Cc}", " ")
                        .strip();
            } else if (event.getMessage() instanceof ShortMessage key
                    && (key.getCommand() == ShortMessage.NOTE_ON || key.getCommand() == ShortMessage.NOTE_OFF)) {
                Deque<MidiEvent> held = down.computeIfAbsent(
                        key.getData1() * MIDI_CHANNELS + key.getChannel(), any -> new ArrayDeque<>());
                if (key.getCommand() == ShortMessage.NOTE_ON && key.getData2() > 0) {
                    held.add(event);
                } else if (!held.isEmpty()) {
                    release(held.remove(), event.getTick(), notes);
                }
            }
        }
        down.values().stream().flatMap(Deque::stream).forEach(event -> release(event, track.ticks(), notes));
        for (Map.Entry<Integer, List<MidiPart.Note>> channel : notes.entrySet()) {
            String label = (title.isEmpty() ? "track " + number : title)
                    + (notes.size() > 1 ? ", channel " + (channel.getKey() + 1) : "");
            channel.getValue().sort(Comparator.comparingDouble(MidiPart.Note::start));
            parts.add(new MidiPart(
                    label,
                    channel.getKey() == DRUM_CHANNEL,
                    programs.getOrDefault(channel.getKey(), 0),
                    channel.getValue()));
        }
    }

    private void release(MidiEvent pressed, long tick, Map<Integer, List<MidiPart.Note>> notes) {
        ShortMessage key = (ShortMessage) pressed.getMessage();
        notes.computeIfAbsent(key.getChannel(), any -> new ArrayList<>())
                .add(new MidiPart.Note(seconds(pressed.getTick()), seconds(tick), key.getData1(), key.getData2()));
    }
}
