package deckline.editors.playtest;

import deckline.exporters.playtest.Ending;
import deckline.exporters.playtest.MissionFigures;
import deckline.exporters.verdict.Bots;
import deckline.exporters.verdict.Yardstick;
import deckline.preview.instruments.Tables;
import java.util.List;
import java.util.function.Function;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;

/** A row of figures for each mission. */
final class MissionTable {
    /** Sorts before any share. */
    private static final int NO_FIGURE = -1;

    private static final int FIGURE_WIDTH = 47;

    private MissionTable() {}

    /** What tells a mission from the others, whatever its figures. */
    static List<String> key(MissionFigures figures) {
        return List.of(figures.cart().id(), figures.id());
    }

    static TableView<MissionFigures> of(Function<MissionFigures, Yardstick> yardsticks) {
        TableView<MissionFigures> table = Tables.table("Playtested missions", "");
        table.setId("playtest-missions");
        table.setFixedCellSize(24);
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        Tables.column(table, "Mission", 130, MissionFigures::name).setMinWidth(80);
        figure(table, "Tries", figures -> figures.attempts().size(), Object::toString);
        figure(
                table,
                "Won",
                figures -> figures.attempts().isEmpty() || figures.id().isEmpty()
                        ? NO_FIGURE
                        : Math.round(100f
                                * figures.count(Ending.WON)
                                / figures.attempts().size()),
                share -> share + "%");
        figure(
                table,
                "Bots",
                figures ->
                        yardsticks.apply(figures).bots().map(Bots::winPercent).orElse(NO_FIGURE),
                share -> share + "%");
        figure(
                table,
                "Time",
                figures -> figures.attempts().isEmpty()
                        ? NO_FIGURE
                        : (int) Math.min(Integer.MAX_VALUE, figures.medianMillis(Ending.values())),
                MissionFigures::clock);
        return table;
    }

    private static void figure(
            TableView<MissionFigures> table,
            String title,
            Function<MissionFigures, Integer> value,
            Function<Integer, String> words) {
        TableColumn<MissionFigures, Integer> column = Tables.column(table, title, FIGURE_WIDTH, value);
        Tables.showAs(column, number -> number == NO_FIGURE ? "" : words.apply(number));
        column.setMinWidth(FIGURE_WIDTH);
        column.setMaxWidth(FIGURE_WIDTH);
    }
}
