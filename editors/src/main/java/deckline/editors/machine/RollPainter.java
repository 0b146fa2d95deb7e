package deckline.editors.machine;

import static deckline.psg.chip.Registers.CHANNELS;

import deckline.content.machine.Machine;
import deckline.content.machine.Pitch;
import deckline.content.machine.Song;
import deckline.content.machine.Step;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.look.Lettering;
import deckline.editors.kit.look.Palette;
import deckline.psg.chip.Registers;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;

/** Paints one frame of the roll: the pitches of all three voices, their drums, and the selected voice's volume. */
record RollPainter(
        GraphicsContext g, Palette palette, EditorContext<Machine> context, NoteEditor editor, Sheet sheet, Roll roll) {
    private static final Set<Integer> BLACK_KEYS = Set.of(1, 3, 6, 8, 10);
    private static final double SMALL = 10;

    void paint() {
        g.setTextBaseline(VPos.CENTER);
        rows();
        grid();
        // The selected voice goes on top, and the drums' rows hide any pitch that has scrolled behind them.
        voices(false);
        box(0, roll.drumsTop(), roll.width(), Roll.DRUM * roll.drums().size() + Roll.VOLUMES, palette.background());
        drumRows();
        voices(true);
        new Loudness(sheet, editor.channel()).paint(g, palette, roll);
        ruler();
        box(roll.x(editor.cursor().get()), 0, 1, roll.volumesTop() + Roll.VOLUMES, palette.accent());
        keys();
        advice();
    }

    private void rows() {
        for (int note = roll.note(roll.drumsTop()); note <= roll.note(Roll.RULER); note++) {
            int key = Math.floorMod(note, 12);
            Color shade = BLACK_KEYS.contains(key) ? palette.background() : palette.surface();
            box(0, roll.y(note), roll.width(), roll.rowHeight(), shade);
            if (key == 0) {
                box(0, roll.y(note - 1) - 1, roll.width(), 1, Palette.faded(palette.line(), 0.7));
            }
        }
    }

    private void drumRows() {
        for (int row = 0; row < roll.drums().size(); row++) {
            box(0, roll.drumsTop() + row * Roll.DRUM + 1, roll.width(), Roll.DRUM - 1, palette.surface());
        }
        box(0, roll.drumsTop(), roll.width(), 1, palette.line());
        lines(roll.drumsTop(), roll.volumesTop());
    }

    private void grid() {
        lines(Roll.RULER, roll.drumsTop());
        double end = Math.max(0, roll.x(sheet.length()));
        if (sheet.song().isPresent() && end < roll.width()) {
            box(end, 0, roll.width() - end, roll.drumsTop(), Palette.faded(palette.background(), 0.7));
        }
    }

    /** Faint at each stride, stronger at each beat, and strongest at each bar or numbered time. */
    private void lines(double from, double to) {
        int beat = sheet.song().map(Song::rowsPerBeat).orElse(numbered());
        List<Integer> spacings = List.of(
                editor.quill().stride().get(),
                beat,
                sheet.song().map(Song::rowsPerBar).orElse(beat));
        for (int level = 0; level < spacings.size(); level++) {
            Color colour = Palette.faded(palette.line(), 0.25 + 0.2 * level * level);
            every(spacings.get(level), 5).forEach(time -> box(roll.x(time), from, 1, to - from, colour));
        }
    }

    /** The times in view that are multiples of a spacing, if they lie so many pixels apart. */
    private IntStream every(int spacing, double pixels) {
        return spacing * roll.zoom() < pixels
                ? IntStream.empty()
                : IntStream.iterate(
                        (int) roll.left() / spacing * spacing,
                        time -> roll.x(time) < roll.width(),
                        time -> time + spacing);
    }

    /** The time between two numbers on the ruler: bars by twos, or ticks by ones, twos and fives. */
    private int numbered() {
        int spacing = sheet.song().map(Song::rowsPerBar).orElse(1);
        for (int turn = 0; spacing * roll.zoom() < (sheet.song().isPresent() ? 30 : 52); turn++) {
            spacing = sheet.song().isEmpty() && turn % 3 == 1 ? spacing * 5 / 2 : spacing * 2;
        }
        return spacing;
    }

    private void ruler() {
        box(0, 0, roll.width(), Roll.RULER, palette.raised());
        every(numbered(), 0).forEach(time -> {
            box(roll.x(time), 4, 1, Roll.RULER - 4, palette.muted());
            String text = sheet.song()
                    .map(song -> String.valueOf(time / song.rowsPerBar() + 1))
                    .orElseGet(() -> Pitch.plain(sheet.seconds(time), 2) + " s");
            text(text, palette.text(), roll.x(time) + 4, Roll.RULER / 2, 60);
        });
        if (sheet.song().isPresent()) {
            for (Sheet.Span span : sheet.spans()) {
                box(roll.x(span.start()), 0, 1, roll.volumesTop(), palette.muted());
                double room = sheet.song().get().rowsPerBar() * roll.zoom() - 26;
                if (room > 24 && roll.x(span.end()) > 0 && roll.x(span.start()) < roll.width()) {
                    text("pattern " + span.part().id(), palette.muted(), roll.x(span.start()) + 24, 9, room);
                }
            }
        } else {
            IntStream.range(0, CHANNELS).forEach(this::loop);
        }
    }

    /** Each voice's loop is a line under the ruler. */
    private void loop(int channel) {
        Lane lane = sheet.lane(sheet.spans().get(0), channel);
        if (lane.loop() >= 0) {
            double from = Math.max(0, roll.x(lane.loop()));
            double to = Math.min(roll.width(), roll.x(lane.end()));
            Color colour = VoiceLook.colour(palette, channel);
            box(from, Roll.RULER + 3 * channel, to - from, 2, colour);
            box(from, Roll.RULER, 2, 12, colour);
            box(roll.x(lane.end()) - 2, Roll.RULER, 2, 12, colour);
        }
    }

    private void voices(boolean drums) {
        Set<Note> selected = Set.copyOf(editor.selected());
        for (int offset = 1; offset <= CHANNELS; offset++) {
            int channel = (editor.channel() + offset) % CHANNELS;
            List<Note> notes = sheet.notes(channel);
            int last = sheet.indexBefore(channel, (int) roll.time(roll.width()));
            for (int i = Math.max(0, sheet.indexBefore(channel, (int) roll.left())); i <= last; i++) {
                if (drums == (notes.get(i).step().note() == null)) {
                    note(channel, notes.get(i), channel == editor.channel() && selected.contains(notes.get(i)));
                }
            }
        }
    }

    private void note(int channel, Note note, boolean selected) {
        Rectangle2D box = roll.box(sheet, note);
        Step step = note.step();
        boolean current = channel == editor.channel();
        Color colour = Palette.faded(VoiceLook.colour(palette, channel), current ? 1 : 0.55);
        for (int semitones : step.note() == null ? List.<Integer>of() : step.arpeggio()) {
            double y = box.getMinY() - semitones * roll.rowHeight();
            box(box.getMinX(), y + 1, box.getWidth(), box.getHeight() - 2, Palette.faded(colour, 0.35));
        }
        if (step.glideTo() != null) {
            double half = roll.rowHeight() / 2;
            double y = roll.y(step.glideTo().nearestNote(sheet.clock()));
            g.setStroke(colour);
            g.setLineWidth(1.5);
            g.strokeLine(box.getMinX(), box.getMinY() + half, box.getMaxX(), y + half);
        }
        boolean wrong = context.problemUnder(note.pointer()).isPresent();
        g.setFill(wrong ? palette.danger() : colour);
        VoiceLook.fill(g, channel, box);
        if (selected) {
            g.setStroke(palette.text());
            g.setLineWidth(2);
            g.strokeRect(box.getMinX(), box.getMinY(), box.getWidth(), box.getHeight());
        }
        String name = (wrong ? "! " : "") + sheet.name(step);
        if (current && step.note() != null && box.getWidth() > 6.5 * name.length() + 2) {
            boolean inside = box.getHeight() >= SMALL;
            double y = inside ? box.getMinY() + box.getHeight() / 2 : box.getMinY() - 6;
            text(name, inside ? palette.onAccent() : palette.muted(), box.getMinX() + 2, y, 99);
        }
    }

    private void keys() {
        box(0, 0, Roll.GUTTER, roll.volumesTop() + Roll.VOLUMES, Color.gray(0.82));
        for (int note = roll.note(Roll.RULER); note >= roll.note(roll.drumsTop()); note--) {
            int key = Math.floorMod(note, 12);
            if (BLACK_KEYS.contains(key)) {
                box(0, roll.y(note), 26, roll.rowHeight(), Color.gray(0.15));
            } else if (key == 0 || key == 5) {
                box(0, roll.y(note - 1) - 1, Roll.GUTTER, 1, Color.gray(0.5));
            }
            if (key == 0) {
                text(Pitch.note(note).toString(), Color.BLACK, 32, roll.y(note - 1) - 7, 20);
            }
        }
        box(0, 0, Roll.GUTTER, Roll.RULER, palette.raised());
        text(sheet.song().isPresent() ? "bar" : "time", palette.muted(), 4, Roll.RULER / 2, Roll.GUTTER);
        box(0, roll.drumsTop(), Roll.GUTTER, Roll.DRUM * roll.drums().size() + Roll.VOLUMES, palette.raised());
        for (int row = 0; row < roll.drums().size(); row++) {
            String drum = roll.drums().get(row);
            double y = roll.drumsTop() + (row + 0.5) * Roll.DRUM;
            text(drum.isEmpty() ? "no tone" : drum, palette.text(), 4, y, Roll.GUTTER - 6);
        }
        text("volume", palette.muted(), 4, roll.volumesTop() + Roll.VOLUMES / 2, Roll.GUTTER - 6);
    }

    private void advice() {
        if (editor.notes().isEmpty()) {
            String voice = "voice " + Registers.channelName(editor.channel());
            String advice = sheet.part().voices().get(editor.channel()).keep()
                    ? "Holds the previous state's " + voice
                    : "Double-click to write a note in " + voice + ", or play the letter keys";
            Point2D at = new Point2D(Roll.GUTTER + 10, roll.volumesTop() + Roll.VOLUMES / 2);
            Lettering.draw(g, advice, 12, palette.muted(), at, roll.width() - Roll.GUTTER - 14);
        }
    }

    private void box(double x, double y, double width, double height, Color colour) {
        g.setFill(colour);
        g.fillRect(Math.floor(x), y, width, height);
    }

    private void text(String text, Color colour, double x, double y, double room) {
        Lettering.draw(g, text, SMALL, colour, new Point2D(x, y), room);
    }
}
