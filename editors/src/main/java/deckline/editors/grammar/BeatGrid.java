package deckline.editors.grammar;

import deckline.content.grammar.Grammar;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.field.Fields;
import deckline.editors.kit.look.Controls;
import deckline.engine.cipher.Beat;
import java.util.List;
import javafx.geometry.HPos;
import javafx.scene.Node;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;

/** A table of number fields, with a row for each beat. */
final class BeatGrid extends GridPane {
    static final double GAP = 3;
    private static final double MAX_WIDTH = 640;

    private final int linesABeat;
    private final int columns;

    BeatGrid(List<String> headings, int linesABeat) {
        this.linesABeat = linesABeat;
        columns = headings.size();
        setHgap(GAP);
        setVgap(GAP);
        setMaxWidth(MAX_WIDTH);
        getStyleClass().add("beat-grid");
        getColumnConstraints().add(new ColumnConstraints(58, 58, 110, Priority.ALWAYS, HPos.LEFT, true));
        for (int column = 0; column < columns; column++) {
            getColumnConstraints()
                    .add(new ColumnConstraints(40, 46, Double.MAX_VALUE, Priority.ALWAYS, HPos.LEFT, true));
            add(Controls.label(headings.get(column), "muted", "column"), column + 1, 0);
        }
        for (Beat beat : Beat.values()) {
            add(Controls.paragraph(Fields.words(beat), "small"), 0, row(beat), 1, linesABeat);
        }
    }

    /** An empty group, placed in the grid, for one field. */
    Fields cell(EditorContext<Grammar> context, Beat beat, int column) {
        Fields cell = Controls.styled(context.fields(""), "bare");
        add(cell, column + 1, row(beat));
        return cell;
    }

    void beneath(Beat beat, Node node) {
        add(node, 1, row(beat) + 1, columns, 1);
    }

    private int row(Beat beat) {
        return 1 + beat.ordinal() * linesABeat;
    }
}
