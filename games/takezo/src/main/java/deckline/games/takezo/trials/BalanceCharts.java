package deckline.games.takezo.trials;

import static deckline.editors.kit.look.Palette.faded;

import deckline.editors.kit.field.Fields;
import deckline.editors.kit.look.Palette;
import deckline.editors.kit.look.Pen;
import deckline.games.takezo.balance.Balance;
import deckline.games.takezo.balance.Rate;
import deckline.games.takezo.match.Result;
import deckline.games.takezo.scenario.Side;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.paint.Color;
import javafx.scene.text.TextAlignment;

/** The three small pictures of a balance run, with the figures of the run before an edit. */
record BalanceCharts(Pen pen, double width, double height, Balance balance, Optional<Balance> before) {
    private static final double TITLE = 18;
    private static final double WAS = 58;

    /** A bar for each result, with a whisker over its interval. */
    void rates() {
        Palette palette = pen.palette();
        pen.title("Results, with 95% intervals");
        double row = Math.min(30, (height - TITLE) / Balance.ENDINGS.size());
        double left = 44;
        double span = width - left - 92 - (before.isPresent() ? WAS : 0);
        double y = TITLE + row / 2;
        for (Result result : Balance.ENDINGS) {
            Rate rate = balance.rate(result);
            pen.text(Fields.words(result), 0, y, TextAlignment.LEFT, palette.text());
            pen.box(left, y - 6, span, 12, faded(palette.line(), 0.4));
            pen.box(left, y - 6, span * rate.share(), 12, colour(result));
            pen.box(left + span * rate.low(), y - 1, span * (rate.high() - rate.low()), 1, palette.text());
            pen.box(left + span * rate.low(), y - 4, 1, 7, palette.text());
            pen.box(left + span * rate.high() - 1, y - 4, 1, 7, palette.text());
            pen.text(rate.percent(), left + span + 36, y, TextAlignment.RIGHT, palette.text());
            pen.text(rate.interval(), left + span + 92, y, TextAlignment.RIGHT, palette.muted());
            if (before.isPresent()) {
                Rate was = before.get().rate(result);
                pen.box(left, y + 7, Math.max(1, span * was.share()), 2, palette.muted());
                pen.text("was " + was.percent(), width, y, TextAlignment.RIGHT, palette.accent());
            }
            y += row;
        }
    }

    /** A stack for each turn, with wins at the bottom. */
    void lengths() {
        Palette palette = pen.palette();
        pen.title("Length: median " + balance.turnsAt(0.5)
                + before.map(was -> ", was " + was.turnsAt(0.5)).orElse(""));
        int limit = balance.trial().setup().scenario().maxTurns();
        double floor = height - 15;
        double step = width / limit;
        int tallest = IntStream.rangeClosed(1, limit)
                .map(turn -> Balance.ENDINGS.stream()
                        .mapToInt(result -> balance.endedOn(turn, result))
                        .sum())
                .max()
                .orElse(1);
        for (int turn = 1; turn <= limit; turn++) {
            double top = floor;
            for (Result result : Balance.ENDINGS) {
                double tall = Math.ceil((floor - TITLE) * balance.endedOn(turn, result) / tallest);
                top -= tall;
                pen.box((turn - 1) * step, top, Math.max(1, step - 1), tall, colour(result));
            }
        }
        pen.box(0, floor, width, 1, palette.line());
        pen.text("1", 0, floor + 9, TextAlignment.LEFT, palette.muted());
        pen.text(limit + " turns", width, floor + 9, TextAlignment.RIGHT, palette.muted());
    }

    /** Each cell is split: the operator's losses on the left, and the opponent's on the right. */
    void falls() {
        Palette palette = pen.palette();
        pen.title("Where units fell");
        int size = balance.trial().setup().scenario().size();
        double cell = Math.floor(Math.min(width, height - TITLE) / size);
        for (int i = 0; i < size * size; i++) {
            int row = i / size;
            pen.box(i % size * cell, TITLE + row * cell, cell - 1, cell - 1, faded(palette.line(), 0.35));
        }
        double most = Stream.of(Side.values())
                .flatMap(side -> balance.falls(side).values().stream())
                .mapToInt(count -> count)
                .max()
                .orElse(1);
        for (Side side : Side.values()) {
            Color colour = side == Side.OPERATOR ? palette.accent() : palette.cool();
            double half = (cell - 1) / 2;
            balance.falls(side)
                    .forEach((at, count) -> pen.box(
                            at.column() * cell + side.ordinal() * half,
                            TITLE + at.row() * cell,
                            half,
                            cell - 1,
                            faded(colour, 0.15 + 0.85 * count / most)));
        }
    }

    private Color colour(Result result) {
        Palette palette = pen.palette();
        return result == Result.WON ? palette.good() : result == Result.LOST ? palette.danger() : palette.muted();
    }
}
