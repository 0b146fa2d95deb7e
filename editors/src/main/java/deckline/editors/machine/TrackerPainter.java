package deckline.editors.machine;

import static deckline.psg.chip.Registers.CHANNELS;

import deckline.content.machine.Machine;
import deckline.content.machine.Song;
import deckline.content.machine.Step;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.look.Palette;
import deckline.psg.chip.Registers;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import javafx.geometry.Rectangle2D;
import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;

/** Paints one frame of the tracker, in which time runs down and each voice has a note, an instrument and a volume. */
record TrackerPainter(
        GraphicsContext g,
        Palette palette,
        EditorContext<Machine> context,
        NoteEditor editor,
        Sheet sheet,
        double width) {
    static final double ROW = 16;
    static final double HEAD = 20;
    static final double GUTTER = 74;

    /** Where the note, the instrument, the volume and the rest start, as shares of a voice's width. */
    private static final double[] COLUMNS = {0, 0.27, 0.8, 0.92, 1};

    private static final double WIDEST_VOICE = 190;
    private static final double LETTER = 7.3;

    /** The voice and the column under a point, as one number: three columns to a voice. */
    static int columnAt(double x, double width) {
        double voices = Math.max(0, Math.min(CHANNELS - 0.001, (x - GUTTER) / voiceWidth(width)));
        double within = voices % 1;
        return 3 * (int) voices + (within < COLUMNS[1] ? 0 : within < COLUMNS[2] ? 1 : 2);
    }

    private static double voiceWidth(double width) {
        return Math.min(WIDEST_VOICE, (width - GUTTER) / CHANNELS);
    }

    void paint(int first, int rows, int column, int playing) {
        g.setTextBaseline(VPos.CENTER);
        g.setFont(Font.font("Monospaced", 12));
        Set<Note> selected = Set.copyOf(editor.selected());
        int last = sheet.song().isPresent() ? sheet.length() : Sheet.LONGEST;
        for (int time = Math.max(0, first); time <= Math.min(last, first + rows); time++) {
            double y = HEAD + (time - first) * ROW;
            row(time, y, time == playing);
            if (time == editor.cursor().get()) {
                double x = x(editor.channel(), column);
                g.setStroke(palette.accent());
                g.setLineWidth(1.5);
                g.strokeRect(x, y + 0.5, x(editor.channel(), column + 1) - x, ROW - 1);
            }
            for (int channel = 0; channel < CHANNELS; channel++) {
                cell(channel, time, y, channel == editor.channel() ? selected : Set.of());
            }
        }
        head(rows);
    }

    private void head(int rows) {
        g.setFill(palette.raised());
        g.fillRect(0, 0, width, HEAD);
        text(sheet.song().isPresent() ? "bar.row" : "seconds", palette.muted(), 4, 2, GUTTER);
        for (int channel = 0; channel < CHANNELS; channel++) {
            Color colour = VoiceLook.colour(palette, channel);
            g.setFill(palette.line());
            g.fillRect(Math.floor(x(channel, 0)) - 1, 0, 1, HEAD + (rows + 1) * ROW);
            g.setFill(colour);
            VoiceLook.fill(g, channel, new Rectangle2D(x(channel, 0) + 5, 6, 14, 8));
            text("Voice " + Registers.channelName(channel), colour, x(channel, 0) + 22, 2, 99);
        }
    }

    private void row(int time, double y, boolean playing) {
        int beat = Math.max(1, sheet.song().map(Song::rowsPerBeat).orElse(5));
        int bar = sheet.song().map(Song::rowsPerBar).orElse(Sheet.LONGEST);
        Color shade = time % bar == 0 ? palette.raised() : time % beat == 0 ? palette.surface() : palette.background();
        g.setFill(playing ? Palette.faded(palette.text(), 0.22) : shade);
        g.fillRect(0, y, width, ROW);
        String label = sheet.song().isEmpty()
                ? String.format(Locale.ROOT, "%7.2f", sheet.seconds(time))
                : time == sheet.length() ? " end" : String.format(Locale.ROOT, "%3d.%02d", time / bar + 1, time % bar);
        text(label, time % beat == 0 ? palette.text() : palette.muted(), 2, y, GUTTER);
        int place = sheet.placeAt(time);
        if (sheet.song().isPresent() && place >= 0 && sheet.spans().get(place).start() == time) {
            g.setFill(palette.muted());
            g.fillRect(0, y, width, 1);
            double x = x(CHANNELS, 0);
            text("pattern " + sheet.spans().get(place).part().id(), palette.muted(), x + 4, y, width - x);
        }
    }

    private void cell(int channel, int time, double y, Set<Note> selected) {
        int index = sheet.indexAt(channel, time);
        Color colour = VoiceLook.colour(palette, channel);
        if (index < 0) {
            boolean ended = sheet.indexAt(channel, time - 1) >= 0;
            text(ended ? "off" : "···", ended ? palette.muted() : palette.line(), x(channel, 0), y, 99);
            return;
        }
        Note note = sheet.notes(channel).get(index);
        if (selected.contains(note)) {
            g.setFill(Palette.faded(colour, 0.18));
            g.fillRect(x(channel, 0), y, voiceWidth(width) - 1, ROW);
        }
        if (note.start() < time) {
            g.setFill(Palette.faded(colour, 0.5));
            g.fillRect(x(channel, 0) + 12, y, 2, ROW);
            return;
        }
        Step step = note.step();
        boolean wrong = context.problemUnder(note.pointer()).isPresent();
        List<String> texts = List.of(
                step.note() == null ? " * " : sheet.name(step),
                step.note() == null ? sheet.name(step) : step.instrument(),
                Integer.toHexString(step.volume()).toUpperCase(Locale.ROOT),
                wrong ? "!" : hasEffect(step) ? "+" : "");
        for (int column = 0; column < texts.size(); column++) {
            Color ink = wrong ? palette.danger() : column == 0 ? colour : palette.text();
            double x = x(channel, column);
            text(texts.get(column), ink, x, y, x(channel, column + 1) - x + (column == 1 ? -4 : LETTER));
        }
    }

    private static boolean hasEffect(Step step) {
        return step.fadeTo() != null
                || step.glideTo() != null
                || step.envelope() != null
                || step.noise() > 0
                || !step.arpeggio().isEmpty();
    }

    private double x(int channel, int column) {
        return GUTTER + (channel + COLUMNS[column]) * voiceWidth(width);
    }

    private void text(String text, Color colour, double x, double y, double room) {
        g.setFill(colour);
        g.fillText(text.substring(0, (int) Math.max(0, Math.min(text.length(), room / LETTER))), x + 3, y + ROW / 2);
    }
}
