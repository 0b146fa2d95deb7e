package deckline.editors.difficulty;

import static deckline.editors.kit.look.Palette.faded;

import deckline.editors.kit.look.Palette;
import deckline.editors.kit.look.Pen;
import deckline.exporters.difficulty.Mission;
import java.util.List;
import java.util.Locale;
import javafx.scene.text.TextAlignment;

/** A bar for each mission's measured difficulty, in the cart's order, with a tick at its threat label. */
record CurveChart(Pen pen, double width, double height, Curve curve) {
    private static final double AXIS = 18;
    private static final double FOOT = 18;
    private static final double HEAD = 16;
    private static final double NARROWEST_NUMBERED = 32;
    private static final double LETTER_WIDTH = 7.4;

    /** The index of the mission whose column holds this x. It may be out of range. */
    static int columnAt(double x, double width, int missions) {
        return (int) Math.floor((x - AXIS) / (width - AXIS) * missions);
    }

    /** @param marked the index of the mission that is pointed at */
    void paint(int marked) {
        List<Mission> missions = curve.missions();
        double step = (width - AXIS) / missions.size();
        for (int level = 1; level <= highest(); level++) {
            pen.box(AXIS, y(level), width - AXIS, 1, faded(pen.palette().line(), 0.4));
            pen.text(
                    Integer.toString(level),
                    AXIS - 7,
                    y(level),
                    TextAlignment.RIGHT,
                    pen.palette().muted());
        }
        for (int i = 0; i < missions.size(); i++) {
            if (i == marked) {
                pen.box(AXIS + i * step, 0, step, height, faded(pen.palette().text(), 0.06));
            }
            column(missions.get(i), AXIS + (i + 0.5) * step, step);
        }
        pen.box(AXIS, y(0), width - AXIS, 1, pen.palette().line());
    }

    private void column(Mission mission, double middle, double step) {
        Palette palette = pen.palette();
        double half = Math.min(18, step * 0.35);
        int label = Math.max(0, Math.min(highest(), mission.threat()));
        curve.grade(mission).ifPresent(grade -> {
            pen.box(
                    middle - half,
                    y(grade.level()),
                    2 * half,
                    y(0) - y(grade.level()),
                    grade.agrees() ? palette.accent() : palette.danger());
            // At the foot of its bar, where it cannot be taken for the height of the tick.
            if (step > NARROWEST_NUMBERED) {
                pen.text(
                        String.format(Locale.ROOT, "%.1f", grade.level()),
                        middle,
                        y(0) - 7,
                        TextAlignment.CENTER,
                        palette.onAccent());
            }
            if (!grade.agrees()) {
                pen.text("!", middle, y(Math.max(grade.level(), label)) - 9, TextAlignment.CENTER, palette.danger());
            }
        });
        pen.box(middle - half - 4, y(label) - 1, 2 * half + 8, 2, palette.text());
        String name = mission.asset().name();
        int room = (int) (step / LETTER_WIDTH);
        if (room > 3) {
            String shown =
                    name.length() <= room ? name : name.substring(0, room - 1).strip() + "…";
            pen.text(
                    shown,
                    middle,
                    height - FOOT / 2 + 1,
                    TextAlignment.CENTER,
                    curve.hasErrors(mission) ? palette.danger() : palette.muted());
        }
    }

    private int highest() {
        return curve.missions().get(0).game().threats().orElseThrow().highest();
    }

    private double y(double level) {
        return height - FOOT - (height - FOOT - HEAD) * level / highest();
    }
}
