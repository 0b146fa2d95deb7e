package deckline.editors.machine;

import static deckline.psg.chip.Registers.CHANNELS;
import static java.util.Objects.requireNonNull;

import deckline.content.json.Records;
import deckline.content.json.Spelling;
import deckline.content.machine.Bars;
import deckline.content.machine.Machine;
import deckline.content.machine.Pitch;
import deckline.content.machine.Song;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.field.Binding;
import deckline.editors.kit.field.Fields;
import deckline.editors.kit.field.TypedRow;
import deckline.editors.kit.look.Controls;
import deckline.psg.chip.Registers;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Label;

/** The inspector's groups for a song: its time, the cursor's place in its order, and where its room goes. */
record SongFields(EditorContext<Machine> context, NoteEditor editor, Pricing pricing, Consumer<Runnable> follow) {
    private static final int DEAREST = 4;

    List<Node> groups(Sheet sheet) {
        String at = sheet.pointer() + "/song";
        Fields song = context.fields("Song", List.of(at));
        song.number("Tempo", "tempo");
        song.with(note(this::pace));
        song.number("Beats a bar", "beats");
        Binding rows = Binding.of(
                context,
                "Change rows",
                at + "/rowsPerBeat",
                Integer.class,
                machine -> songIn(machine, at).rowsPerBeat(),
                (machine, count) -> Records.with(machine, at, SongEdits.withRowsPerBeat(songIn(machine, at), count)));
        ((TypedRow) song.number("Rows a beat", rows, Integer.class, 1, 24))
                .whenFinished()
                .help(Records.field(Song.class, "rowsPerBeat").help());
        song.toggle("Plays once", "once");
        song.choice("Lend to cues", "lend");
        song.with(note(this::cues));
        Fields room = context.fields("What costs most").with(note(this::dearest));
        return editor.place() < 0 ? List.of(song) : List.of(place(sheet, at), song, room);
    }

    private Fields place(Sheet sheet, String at) {
        int place = editor.place();
        Sheet.Span span = sheet.spans().get(place);
        int first = sheet.song().orElseThrow().barsBefore(place) + 1;
        Fields fields = context.fields("From bar " + first, List.of(at + "/order/" + place));
        fields.choice("Pattern", "pattern", () -> songIn(context.get(), at).patternIds(), id -> id);
        fields.number("Transpose", "transpose");
        fields.number("Own tempo", "tempo").unset("The song's");
        int index = sheet.song().orElseThrow().patternIds().indexOf(span.part().id());
        if (index >= 0) {
            Fields pattern = context.fields("", List.of(span.pointer()));
            pattern.setPadding(Insets.EMPTY);
            pattern.text(
                            "Pattern name",
                            Binding.of(
                                    context,
                                    "Rename pattern",
                                    span.pointer() + "/id",
                                    String.class,
                                    machine -> songIn(machine, at).patternIds().get(index),
                                    (machine, id) -> Records.with(
                                            machine, at, SongEdits.rename(songIn(machine, at), index, id))))
                    .help(Records.field(Bars.class, "id").help());
            pattern.number("Bars", "bars");
            fields.with(pattern);
        }
        return fields;
    }

    /** Rows fall on ticks, so only some tempos give rows that are all alike. */
    private String pace(Sheet sheet, Song song) {
        double beat = 60_000.0 / Math.max(1, sheet.machine().tickMs()) / Math.max(1, song.rowsPerBeat());
        double ticks = beat / Math.max(Song.SLOWEST, song.tempo());
        String length = Spelling.count(song.barsBefore(song.order().size()), "bar") + ", "
                + Pitch.plain(sheet.seconds(sheet.length()), 1) + " s.";
        return Math.abs(ticks - Math.rint(ticks)) < 0.005 || ticks < 1
                ? length
                : length + " Rows will differ by a tick; " + Pitch.plain(beat / Math.ceil(ticks), 2) + " or "
                        + Pitch.plain(beat / Math.floor(ticks), 2) + " would keep them even.";
    }

    private String cues(Sheet sheet, Song song) {
        return pricing.priced()
                .getValue()
                .filter(priced -> priced.indexOf(sheet.part()) >= 0)
                .map(priced -> {
                    int open = priced.compiled()
                            .state(priced.indexOf(sheet.part()))
                            .open();
                    return open == 0
                            ? "Cues are skipped, because " + priced.compiled().whyClosed(priced.indexOf(sheet.part()))
                                    + "."
                            : IntStream.range(0, CHANNELS)
                                    .filter(channel -> (open & (1 << channel)) != 0)
                                    .mapToObj(Registers::channelName)
                                    .collect(Collectors.joining(" or ", "Cues play over it, on ", "."));
                })
                .orElse("");
    }

    private String dearest(Sheet sheet, Song song) {
        return pricing.priced()
                .getValue()
                .map(priced -> priced.songs().get(sheet.part().id()))
                .map(expense -> {
                    Map<String, Integer> bars = new LinkedHashMap<>();
                    expense.bars().forEach(objects -> bars.put("bar " + (bars.size() + 1), objects));
                    return "In objects: " + top(bars) + ".\nBy instrument: " + top(expense.instruments()) + ".";
                })
                .orElse("");
    }

    private static String top(Map<String, Integer> objects) {
        return objects.entrySet().stream()
                .sorted(Map.Entry.<String, Integer>comparingByValue().reversed())
                .limit(DEAREST)
                .map(entry -> (entry.getKey().isEmpty() ? "none" : entry.getKey()) + " (" + entry.getValue() + ")")
                .collect(Collectors.joining(", "));
    }

    private Label note(BiFunction<Sheet, Song, String> words) {
        Label label = Controls.paragraph("", "muted", "small");
        follow.accept(() -> label.setText(editor.sheet()
                .flatMap(sheet -> sheet.song().map(song -> words.apply(sheet, song)))
                .orElse("")));
        return label;
    }

    private static Song songIn(Machine machine, String pointer) {
        return (Song) requireNonNull(Records.get(machine, pointer));
    }
}
