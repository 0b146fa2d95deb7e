package deckline.editors.machine;

import deckline.content.machine.Machine;
import deckline.content.machine.Pitch;
import deckline.content.machine.Step;
import deckline.content.machine.Voice;
import deckline.content.machine.rules.MachineKind;
import deckline.content.machine.score.Line;
import deckline.content.machine.score.Sound;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.look.Palette;
import deckline.psg.chip.EnvelopeShape;
import deckline.psg.chip.Registers;
import java.util.Set;
import javafx.geometry.Point2D;
import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;

/**
 * Paints one frame of a roll: all three voices above, as the chip will play them, and the selected voice's steps with
 * their volume below.
 */
record RollPainter(
        GraphicsContext g,
        Palette palette,
        EditorContext<Machine> context,
        Selection selection,
        Roll roll,
        double scroll,
        double width) {
    private static final Set<Integer> BLACK_KEYS = Set.of(1, 3, 6, 8, 10);
    private static final double SMALL = 10;

    void paint() {
        g.setTextBaseline(VPos.CENTER);
        rows();
        g.save();
        g.translate(-scroll, 0);
        ruler();
        for (int offset = 1; offset <= Registers.CHANNELS; offset++) {
            notes((selection.channel() + offset) % Registers.CHANNELS);
        }
        lane();
        g.restore();
        keys();
        double shown = width / (roll.end() + Roll.TAIL);
        if (shown < 0.99) {
            g.setFill(palette.muted());
            g.fillRoundRect(scroll * shown, roll.laneTop() - 4, width * shown, 3, 3, 3);
        }
    }

    private void rows() {
        g.setFill(palette.surface());
        g.fillRect(0, Roll.RULER, width, roll.laneTop() - Roll.RULER - 4);
        for (int note = roll.lowest(); note <= roll.highest(); note++) {
            g.setFill(BLACK_KEYS.contains(Math.floorMod(note, 12)) ? palette.background() : palette.surface());
            g.fillRect(0, roll.y(note) - roll.rowHeight() / 2, width, roll.rowHeight());
        }
    }

    private void keys() {
        g.setFill(palette.background());
        g.fillRect(0, 0, Roll.GUTTER - 1, roll.laneTop() + Roll.LANE);
        g.setFill(Color.gray(0.82));
        g.fillRect(0, Roll.RULER, Roll.GUTTER - 2, roll.laneTop() - Roll.RULER - 4);
        for (int note = roll.highest(); note >= roll.lowest(); note--) {
            int key = Math.floorMod(note, 12);
            double half = roll.rowHeight() / 2;
            g.setFill(Color.gray(0.15));
            if (BLACK_KEYS.contains(key)) {
                g.fillRect(0, roll.y(note) - half, 11, 2 * half);
            } else if (key == 0) {
                g.fillRect(0, roll.y(note) + half, Roll.GUTTER - 2, 0.7);
                Lettering.draw(
                        g,
                        Pitch.note(note).toString(),
                        SMALL,
                        Color.BLACK,
                        new Point2D(12, roll.y(note) + half - 6),
                        17);
            }
        }
        Lettering.draw(g, "s", SMALL, palette.muted(), new Point2D(12, Roll.RULER / 2), Roll.GUTTER);
        Lettering.draw(
                g,
                Registers.channelName(selection.channel()),
                14,
                palette.accent(),
                new Point2D(10, roll.laneTop() + Roll.LANE / 2),
                Roll.GUTTER);
    }

    private void ruler() {
        double free = 0;
        for (long tick : roll.marks()) {
            double x = roll.x((double) tick);
            if (x >= free && inView(x - 40, x + 40)) {
                g.setFill(Palette.faded(palette.line(), 0.6));
                g.fillRect(Math.floor(x), 2, 1, roll.laneTop() - 6);
                Lettering.draw(
                        g,
                        Pitch.plain(tick * (context.get().tickMs() / 1000.0), 2),
                        SMALL,
                        palette.muted(),
                        new Point2D(x + 3, Roll.RULER / 2),
                        60);
                free = x + 38;
            }
        }
    }

    /** A trace whose thickness is the volume. Noise is speckled, and a sound with no tone lies along the bottom. */
    private void notes(int channel) {
        Line line = roll.line(channel);
        boolean current = channel == selection.channel();
        int clock = MachineKind.clock(context.project().getValue());
        for (double x = Math.floor(scroll + Roll.GUTTER); x < Math.min(roll.end(), scroll + width); x++) {
            long tick = roll.tick(x + 0.5);
            Sound sound = line.at(tick);
            if (sound.isAudible() && (tick < line.length() || !selection.cues())) {
                double y = roll.y(sound.tone() == 0 ? 0 : Pitch.midi(Registers.hertz(clock, sound.tone())));
                double thickness = 1.5 + loudness(line, tick, x) * Math.max(6, roll.rowHeight() - 1);
                double opacity = (tick < line.length() ? 1 : 0.4) * (sound.noise() > 0 && x % 2 == 0 ? 0.25 : 1);
                g.setFill(Palette.faded(current ? palette.accent() : palette.cool(), opacity * (current ? 1 : 0.6)));
                g.fillRect(x, y - thickness / 2, 1, thickness);
            }
        }
    }

    private void lane() {
        Line line = roll.line(selection.channel());
        Voice voice = selection.voice(context.get());
        for (int i = 0; i < line.steps().size(); i++) {
            double left = roll.x((double) line.start(i));
            double right = roll.x((double) line.start(i + 1));
            if (inView(left, right)) {
                step(line, i, left, right);
            }
        }
        double end = roll.x((double) line.length());
        double top = roll.laneTop();
        Integer loop = voice.loop();
        if (loop != null && loop >= 0 && loop < line.steps().size()) {
            double start = roll.x((double) line.start(loop));
            g.setFill(palette.good());
            g.fillRect(start, top + Roll.LANE - 4, end - start, 2);
            g.fillPolygon(
                    new double[] {start, start, start + 9},
                    new double[] {top + Roll.LANE - 15, top + Roll.LANE - 3, top + Roll.LANE - 3},
                    3);
        }
        String advice = voice.keep()
                ? "Holds the previous state's voice"
                : line.steps().isEmpty()
                        ? "Double-click above for a note, or play Z to M and Q to P"
                        : loop == null ? "+" : "↺ +";
        Lettering.draw(
                g,
                advice,
                12,
                selection.cursor() < 0 ? palette.text() : palette.muted(),
                new Point2D(end + 6, top + Roll.LANE / 2 - 2),
                Math.max(Roll.TAIL, width - end - 12));
    }

    private void step(Line line, int index, double left, double right) {
        Step step = line.steps().get(index);
        double top = roll.laneTop();
        double bottom = top + Roll.LANE - 6;
        g.setFill(step.isRest() ? palette.surface() : palette.raised());
        g.fillRect(left, top, right - left - 1, bottom - top);
        g.setFill(Palette.faded(palette.accent(), 0.55));
        for (double x = Math.ceil(left); x < right - 1; x++) {
            double level = loudness(line, roll.tick(x), x) * (bottom - top - 14);
            g.fillRect(x, bottom - level, 1, level);
        }
        String name = step.note() != null
                ? shortName(step.note())
                : step.noise() > 0 ? "noise" : step.isRest() ? "–" : "buzz";
        boolean wrong = context.problemUnder(selection.voicePointer() + "/steps/" + index)
                .isPresent();
        Lettering.draw(
                g,
                (wrong ? "! " : "") + name,
                SMALL,
                wrong ? palette.danger() : palette.text(),
                new Point2D(left + 2, top + 8),
                right - left - 3);
        boolean chosen = selection.steps().contains(index);
        g.setLineWidth(chosen ? 2 : 1);
        g.setStroke(chosen ? palette.accent() : wrong ? palette.danger() : palette.line());
        g.strokeRect(Math.floor(left) + 0.5, top + 0.5, Math.floor(right) - Math.floor(left) - 1, bottom - top);
        if (chosen) {
            g.setFill(Palette.faded(palette.accent(), 0.1));
            g.fillRect(left, Roll.RULER, right - left, top - Roll.RULER);
        }
    }

    /** From 0 to 1. An envelope's level is worked out from when its voice last struck it. */
    private double loudness(Line line, long tick, double x) {
        Sound sound = line.at(tick);
        if (!sound.usesEnvelope()) {
            return Math.max(0, sound.volume()) / (double) Registers.MAX_VOLUME;
        }
        int struck = line.stepAt(tick);
        while (struck > 0 && !line.at(line.start(struck)).strikes()) {
            struck--;
        }
        double ramp = Registers.rampSeconds(MachineKind.clock(context.project().getValue()), sound.envelopePeriod());
        double ramps = (line.wrap(tick) - line.start(struck)) * (context.get().tickMs() / 1000.0) / ramp;
        // A buzz is too fast to draw, so it is shown as its shape, eight pixels to a ramp.
        double steps = EnvelopeShape.RAMP * (EnvelopeShape.repeats(sound.shape()) && ramp < 0.06 ? x / 8 : ramps);
        return EnvelopeShape.level(sound.shape(), (int) Math.min(1e9, steps)) / (EnvelopeShape.RAMP - 1.0);
    }

    private String shortName(Pitch pitch) {
        return pitch.form() == Pitch.Form.PERIOD
                ? "~"
                        + pitch.as(
                                Pitch.Form.NOTE,
                                MachineKind.clock(context.project().getValue()))
                : pitch.toString();
    }

    private boolean inView(double left, double right) {
        return right > scroll && left < scroll + width;
    }
}
