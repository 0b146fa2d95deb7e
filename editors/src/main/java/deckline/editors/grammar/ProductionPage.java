package deckline.editors.grammar;

import deckline.content.grammar.Alternative;
import deckline.content.grammar.Grammar;
import deckline.content.json.Pointers;
import deckline.content.json.Records;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.field.Fields;
import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Controls;
import deckline.editors.kit.look.Views;
import deckline.engine.form.Keywords;
import deckline.exporters.grammar.AnalysisText;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** A production's alternatives, each with its weight and its share under the chosen beat's style. */
final class ProductionPage extends Page {
    private static final int ROWS_A_PAGE = 25;

    private final Preview preview;
    private final VBox list = new VBox(6);
    private final List<Row> rows = new ArrayList<>();
    private final Label shareHeading = Controls.heading("");
    private final HBox pager = Controls.row();
    private final UsesList uses;
    private int first;

    ProductionPage(EditorContext<Grammar> context, Entry entry, Preview preview, Consumer<Entry> select) {
        super(context, entry);
        this.preview = preview;
        uses = new UsesList(context, entry.name());
        Controls.explain(
                shareHeading,
                "How often each alternative is chosen during the sample's beat, whose terseness favours short or long ones.");
        Button add = Action.of("Add alternative", this::add).icon(Feather.PLUS).button();
        add.setId("add-alternative");
        getChildren()
                .addAll(
                        new NameField(context, entry, select),
                        notes(),
                        Controls.row(Controls.heading("Weight   Says"), Controls.spacer(), shareHeading),
                        list,
                        Controls.row(add, Controls.spacer(), pager),
                        advice("Type { to refer to a pool or a production. Alt+Up and Alt+Down move an alternative."),
                        uses);
    }

    void add() {
        context.edit(
                "Add alternative", grammar -> Records.with(grammar, entry.pointer() + "/-", new Alternative(1, "")));
        focus(alternatives().size() - 1);
    }

    @Override
    void refresh() {
        List<Alternative> all = alternatives();
        first = Math.min(first, Math.max(0, all.size() - 1) / ROWS_A_PAGE * ROWS_A_PAGE);
        int count = Math.min(ROWS_A_PAGE, all.size() - first);
        rows.removeIf(row -> row.index < first || row.index >= first + count);
        while (rows.size() < count) {
            rows.add(new Row(first + rows.size()));
        }
        list.getChildren().retainAll(rows);
        list.getChildren().addAll(rows.subList(list.getChildren().size(), count));
        double[] shares =
                preview.manner().shares(all.stream().map(Alternative::choice).toList());
        rows.forEach(row -> row.show(all.get(row.index), shares[row.index]));
        shareHeading.setText("SHARE IN " + Keywords.of(preview.beat().get()).toUpperCase(Locale.ROOT));
        showPager(all.size(), count);
        showProblems(entry.pointer()::equals);
        uses.refresh();
    }

    @Override
    void reveal(String pointer) {
        List<String> steps = Pointers.steps(pointer);
        if (steps.size() > 2) {
            focus(Integer.parseInt(steps.get(2)));
        }
    }

    private void showPager(int total, int count) {
        String range = total > ROWS_A_PAGE ? (first + 1) + "–" + (first + count) + " of " + total : "";
        if (range.equals(pager.getAccessibleText())) {
            return;
        }
        pager.setAccessibleText(range);
        pager.getChildren().clear();
        if (!range.isEmpty()) {
            pager.getChildren()
                    .addAll(
                            Action.of("Earlier alternatives", () -> focus(first - ROWS_A_PAGE))
                                    .icon(Feather.CHEVRON_LEFT)
                                    .iconButton(),
                            Controls.label(range, "muted", "small"),
                            Action.of("Later alternatives", () -> focus(first + ROWS_A_PAGE))
                                    .icon(Feather.CHEVRON_RIGHT)
                                    .iconButton());
        }
    }

    private void focus(int wanted) {
        int index = Math.max(0, Math.min(wanted, alternatives().size() - 1));
        first = index / ROWS_A_PAGE * ROWS_A_PAGE;
        refresh();
        if (!rows.isEmpty()) {
            TextField input = rows.get(index - first).phrase.input();
            input.requestFocus();
            input.end();
        }
    }

    private List<Alternative> alternatives() {
        return context.get().productions().getOrDefault(entry.name(), List.of());
    }

    private void move(int from, int to) {
        List<Alternative> moved = new ArrayList<>(alternatives());
        if (to >= 0 && to < moved.size()) {
            Collections.swap(moved, from, to);
            context.edit("Move alternative", grammar -> Records.with(grammar, entry.pointer(), moved));
            focus(to);
        }
    }

    private final class Row extends VBox {
        private final int index;
        private final String pointer;
        private final PhraseField phrase;
        private final Label share = Controls.label("", "small", "share");
        private final ProgressBar bar = Controls.styled(new ProgressBar(0), "share-bar");
        private final HBox line;

        Row(int index) {
            super(3);
            this.index = index;
            pointer = entry.pointer() + "/" + index;
            Fields weight = Controls.styled(context.fields("", List.of(pointer)), "bare", "weight");
            weight.number("Weight " + (index + 1), "weight");
            phrase = new PhraseField(context, pointer, index + 1);
            HBox.setHgrow(phrase, Priority.ALWAYS);
            Button remove = Action.of("Remove alternative " + (index + 1), this::remove)
                    .icon(Feather.X)
                    .iconButton();
            line = new HBox(4, weight, phrase, Controls.styled(new VBox(share, bar), "share-box"), remove);
            getChildren().add(line);
            addEventFilter(KeyEvent.KEY_PRESSED, event -> {
                if (event.isAltDown() && (event.getCode() == KeyCode.UP || event.getCode() == KeyCode.DOWN)) {
                    event.consume();
                    move(index, index + (event.getCode() == KeyCode.UP ? -1 : 1));
                }
            });
        }

        void show(Alternative alternative, double chance) {
            phrase.show(alternative);
            share.setText(AnalysisText.percent(chance));
            bar.setProgress(chance);
            getChildren().retainAll(line);
            context.problemUnder(pointer).ifPresent(problem -> {
                // A reference is always wrong while it is half typed.
                Label note = note(problem.message(), problem.isError());
                getChildren().add(Views.shownWhile(note, phrase.completing().map(typing -> !typing)));
            });
        }

        private void remove() {
            context.edit("Remove alternative", grammar -> Records.with(grammar, pointer, null));
        }
    }
}
