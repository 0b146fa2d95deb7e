package deckline.editors.code.area;

import deckline.content.json.Spelling;
import deckline.editors.code.text.Change;
import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Controls;
import deckline.editors.kit.look.Views;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;

/** Finds and replaces text in one file. Letter case matters only once a capital is typed. */
public final class FindBar extends HBox {
    private final SourceArea text;
    private final TextField wanted = field("find-text", "Find");
    private final TextField replacement = field("replace-text", "Replace with");
    private final Label count = Controls.label("", "muted", "small");

    public FindBar(SourceArea text) {
        this.text = text;
        getStyleClass().add("editor-tools");
        setVisible(false);
        managedProperty().bind(visibleProperty());
        wanted.textProperty()
                .addListener(
                        (value, before, now) -> go(text.area().getSelection().getStart(), true));
        addEventFilter(KeyEvent.KEY_PRESSED, this::press);
        getChildren()
                .addAll(
                        wanted,
                        Action.of("Find the one before", () -> step(false))
                                .icon(Feather.CHEVRON_UP)
                                .iconButton(),
                        Action.of("Find the next", () -> step(true))
                                .icon(Feather.CHEVRON_DOWN)
                                .iconButton(),
                        count,
                        Controls.spacer(),
                        Views.shownWhile(replacement, text.area().editableProperty()),
                        Views.shownWhile(
                                Action.of("Replace all", this::replaceAll).button(),
                                text.area().editableProperty()),
                        Action.of("Stop finding", this::close).icon(Feather.X).iconButton());
    }

    public void open() {
        setVisible(true);
        String selected = text.area().getSelectedText();
        if (!selected.isEmpty() && !selected.contains("\n")) {
            wanted.setText(selected);
        }
        wanted.requestFocus();
        wanted.selectAll();
    }

    private void close() {
        text.area().requestFocus();
        setVisible(false);
    }

    private void press(KeyEvent event) {
        if (event.getCode() == KeyCode.ESCAPE) {
            event.consume();
            close();
        } else if (event.getCode() == KeyCode.ENTER && event.getTarget() instanceof TextField) {
            event.consume();
            step(!event.isShiftDown());
        }
    }

    private void step(boolean forward) {
        go(text.area().getSelection().getStart() + (forward ? 1 : 0), forward);
    }

    private void go(int from, boolean forward) {
        List<MatchResult> all =
                wanted.getText().isEmpty() ? List.of() : matcher().results().toList();
        if (all.isEmpty()) {
            count.setText(wanted.getText().isEmpty() ? "" : "Not found");
            return;
        }
        long before = all.stream().filter(match -> match.start() < from).count();
        int index = Math.floorMod(forward ? before : before - 1, all.size());
        text.show(all.get(index).start(), all.get(index).end());
        count.setText((index + 1) + " of " + all.size());
    }

    private void replaceAll() {
        if (!wanted.getText().isEmpty()) {
            count.setText("Replaced in " + Spelling.count(matcher().results().count(), "place"));
            text.apply(Change.between(
                    text.source().text(), matcher().replaceAll(Matcher.quoteReplacement(replacement.getText()))));
        }
    }

    private Matcher matcher() {
        boolean exact = wanted.getText().chars().anyMatch(Character::isUpperCase);
        return Pattern.compile(wanted.getText(), Pattern.LITERAL | (exact ? 0 : Pattern.CASE_INSENSITIVE))
                .matcher(text.source().text());
    }

    private static TextField field(String id, String name) {
        TextField field = new TextField();
        field.setId(id);
        field.setPromptText(name);
        field.setAccessibleText(name);
        return field;
    }
}
