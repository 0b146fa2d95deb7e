package deckline.editors.machine;

import deckline.content.machine.State;
import deckline.content.machine.score.Line;
import deckline.content.machine.score.Sound;
import deckline.editors.kit.look.Palette;
import deckline.psg.chip.EnvelopeShape;
import deckline.psg.chip.Registers;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;

/** A voice's volume over time as the chip will play it, along the foot of the roll. */
record Loudness(Sheet sheet, int channel) {
    /** What follows the voice's own end, which is its loop or the note that it holds, is faint. */
    void paint(GraphicsContext g, Palette palette, Roll roll) {
        Line line = sheet.line(channel);
        double bottom = roll.volumesTop() + Roll.VOLUMES;
        boolean goesOn = sheet.part() instanceof State && sheet.song().isEmpty();
        Color own = Palette.faded(VoiceLook.colour(palette, channel), 0.6);
        Color after = Palette.faded(own, 0.33);
        for (double x = Roll.GUTTER; x < roll.width(); x++) {
            long tick = (long) (sheet.seconds(roll.time(x + 0.5)) / tickSeconds());
            if (tick < line.length() || goesOn) {
                double level = at(line, tick, x) * (Roll.VOLUMES - 3);
                g.setFill(tick < line.length() ? own : after);
                g.fillRect(x, bottom - level, 1, level);
            }
        }
    }

    /** From 0 to 1. An envelope's level is worked out from when its voice last struck it. */
    private double at(Line line, long tick, double x) {
        Sound sound = line.at(tick);
        if (!sound.usesEnvelope()) {
            return Math.max(0, sound.volume()) / (double) Registers.MAX_VOLUME;
        }
        int struck = line.stepAt(tick);
        while (struck > 0 && !line.at(line.start(struck)).strikes()) {
            struck--;
        }
        double ramp = Registers.rampSeconds(sheet.clock(), sound.envelopePeriod());
        double ramps = (line.wrap(tick) - line.start(struck)) * tickSeconds() / ramp;
        // A buzz is too fast to draw, so it is shown as its shape, eight pixels to a ramp.
        double steps = EnvelopeShape.RAMP * (EnvelopeShape.repeats(sound.shape()) && ramp < 0.06 ? x / 8 : ramps);
        return EnvelopeShape.level(sound.shape(), (int) Math.min(1e9, steps)) / (EnvelopeShape.RAMP - 1.0);
    }

    private double tickSeconds() {
        return Math.max(1, sheet.machine().tickMs()) / 1000.0;
    }
}
