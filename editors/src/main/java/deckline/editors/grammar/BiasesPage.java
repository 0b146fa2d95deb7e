package deckline.editors.grammar;

import deckline.content.grammar.Grammar;
import deckline.content.json.Pointers;
import deckline.content.json.Records;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.field.Binding;
import deckline.editors.kit.field.Fields;
import deckline.editors.kit.look.Controls;
import deckline.editors.kit.look.Drawing;
import deckline.editors.kit.look.Palette;
import deckline.engine.cipher.Beat;
import deckline.engine.cipher.Block;
import deckline.engine.cipher.Mode;
import deckline.engine.form.Keywords;
import deckline.exporters.grammar.AnalysisText;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.text.Font;
import javafx.scene.text.TextAlignment;

/** The beat-by-mode grid of biases, with the mix that each row comes to. */
final class BiasesPage extends Page {
    private static final double BAR_HEIGHT = 15;

    private final Preview preview;
    private final List<Drawing> bars = new ArrayList<>();

    BiasesPage(EditorContext<Grammar> context, Entry entry, Preview preview) {
        super(context, entry);
        this.preview = preview;
        BeatGrid grid = new BeatGrid(Stream.of(Mode.values()).map(Fields::words).toList(), 2);
        for (Beat beat : Beat.values()) {
            for (Mode mode : Mode.values()) {
                Fields cell = grid.cell(context, beat, mode.ordinal());
                cell.number(
                                Fields.words(beat) + " " + Keywords.of(mode),
                                binding(beat, mode),
                                Double.class,
                                -Block.MAX_BIAS,
                                Block.MAX_BIAS)
                        .unset("0")
                        .help("Added to the deck's weight for " + Keywords.of(mode) + " during " + Keywords.of(beat)
                                + ": from -0.2 to 0.2.");
            }
            Drawing bar = new Drawing(
                    "Mix of modes",
                    context.bench().theme(),
                    (g, width, height, palette) -> paint(beat, g, width, palette));
            bar.setFocusTraversable(false);
            bar.setMinHeight(BAR_HEIGHT + 5);
            bars.add(bar);
            grid.beneath(beat, bar);
        }
        getChildren()
                .addAll(
                        Controls.label(entry.title(), "headline"),
                        advice(
                                "Each is added to the deck's own weight, within 0.2. The bars show the mix that results."),
                        notes(),
                        grid);
    }

    @Override
    void refresh() {
        for (Beat beat : Beat.values()) {
            Drawing bar = bars.get(beat.ordinal());
            bar.redraw();
            bar.setAccessibleText(mix(beat).entrySet().stream()
                    .map(share -> Keywords.of(share.getKey()) + " " + AnalysisText.percent(share.getValue()))
                    .collect(Collectors.joining(", ")));
        }
        showProblems(pointer -> true);
    }

    private Map<Mode, Double> mix(Beat beat) {
        return new Block(Map.of(), Map.of(), Map.of(), context.get().biases(), Map.of()).mix(beat, preview.settings());
    }

    /** A bar under each mode's own column, so that neither needs a colour key. */
    private void paint(Beat beat, GraphicsContext g, double width, Palette palette) {
        double pitch = (width + BeatGrid.GAP) / Mode.values().length;
        g.setFont(Font.font(10));
        g.setTextAlign(TextAlignment.RIGHT);
        mix(beat).forEach((mode, share) -> {
            double left = Math.round(mode.ordinal() * pitch);
            double full = Math.floor(pitch - BeatGrid.GAP);
            g.setFill(palette.surface());
            g.fillRect(left, 0, full, BAR_HEIGHT);
            g.setFill(Palette.faded(mode == Mode.SILENT ? palette.muted() : palette.accent(), 0.6));
            g.fillRect(left, 0, full * share, BAR_HEIGHT);
            g.setFill(share > 0 ? palette.text() : palette.muted());
            g.fillText(Math.round(100 * share) + "%", left + full - 3, BAR_HEIGHT - 4);
        });
    }

    private Binding binding(Beat beat, Mode mode) {
        return new Binding(
                List.of(Pointers.of("biases", beat, mode)),
                () -> Collections.singletonList(
                        context.get().biases().getOrDefault(beat, Map.of()).get(mode)),
                (value, gesture) -> context.edit("Change bias", gesture, grammar -> {
                    Map<Mode, Double> row = new TreeMap<>(grammar.biases().getOrDefault(beat, Map.of()));
                    row.compute(mode, (key, old) -> (Double) value);
                    return Records.with(grammar, Pointers.of("biases", beat), row.isEmpty() ? null : row);
                }));
    }
}
