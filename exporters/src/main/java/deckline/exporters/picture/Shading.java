package deckline.exporters.picture;

import deckline.content.picture.Sheet;
import deckline.engine.display.CodePage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntToDoubleFunction;

/** Finds the glyph that is most like a square of an image: a flat shade, or a bar that ends where an edge is. */
final class Shading {
    /** A square is sampled this many times each way, which is as finely as the bars divide a cell. */
    static final int SIDE = 8;

    /** An edge must be this much better than a flat shade, or gradients would break up into bars. */
    private static final double EDGE_COST = 0.3;

    private static final class Look {
        final int cell;
        final double[] light = new double[SIDE * SIDE];
        final double cost;

        Look(int cell, IntToDoubleFunction light, double cost) {
            this.cell = cell;
            this.cost = cost;
            Arrays.setAll(this.light, light);
        }

        double distance(double[] square) {
            double sum = cost;
            for (int i = 0; i < light.length; i++) {
                sum += (square[i] - light[i]) * (square[i] - light[i]);
            }
            return sum;
        }
    }

    private static final List<Look> LOOKS = looks();

    private Shading() {}

    private static List<Look> looks() {
        List<Look> looks = new ArrayList<>();
        String shades = CodePage.encode(" ░▒▓█");
        for (int i = 0; i < shades.length(); i++) {
            double shade = i / (shades.length() - 1.0);
            looks.add(new Look(shades.charAt(i), at -> shade, 0));
        }
        for (int eighths = 1; eighths < SIDE; eighths++) {
            int reach = eighths;
            List<Look> bars = List.of(
                    new Look(
                            CodePage.encode("▁▂▃▄▅▆▇").charAt(reach - 1),
                            at -> at / SIDE >= SIDE - reach ? 1 : 0,
                            EDGE_COST),
                    new Look(CodePage.encode("▏▎▍▌▋▊▉").charAt(reach - 1), at -> at % SIDE < reach ? 1 : 0, EDGE_COST));
            looks.addAll(bars);
            bars.forEach(bar -> looks.add(new Look(bar.cell + Sheet.INVERSE, at -> 1 - bar.light[at], EDGE_COST)));
        }
        return looks;
    }

    /** @param square its brightness from 0 to 1, row by row */
    static int cell(double[] square) {
        return Collections.min(LOOKS, Comparator.comparingDouble(look -> look.distance(square))).cell;
    }
}
