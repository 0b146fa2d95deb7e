package deckline.editors.code.area;

import deckline.editors.code.text.Change;
import deckline.editors.code.text.Flaw;
import deckline.editors.code.text.Indents;
import deckline.editors.code.text.Keystrokes;
import deckline.editors.code.text.Source;
import deckline.editors.code.text.Token;
import deckline.editors.code.text.Vocabulary;
import deckline.editors.kit.look.Controls;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.StackPane;
import org.fxmisc.flowless.VirtualizedScrollPane;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.util.UndoUtils;

/** Coloured source that pairs its brackets, indents itself and completes names. It has no undo of its own. */
public final class SourceArea extends StackPane {
    /** Only roughly, for scrolling. */
    private static final double LINE_HEIGHT = 17;

    private static final int LETTERS_TO_OFFER = 2;

    private final CodeArea area = new CodeArea();
    private final Colouring colouring = new Colouring(area);
    private final CompletionList completions = new CompletionList(this::apply);
    private final ObjectProperty<Source> source;
    private final Consumer<Change> onTyped;
    private Vocabulary vocabulary = Vocabulary.BARE;
    private List<Flaw> flaws = List.of();
    private boolean loading;
    private boolean centreWanted;
    private boolean followingCaret;
    private boolean unpainted;

    /** @param onTyped hears each change that the designer makes */
    public SourceArea(Source.Language language, Consumer<Change> onTyped) {
        this.onTyped = onTyped;
        source = new SimpleObjectProperty<>(new Source("", language));
        area.setId("code");
        area.setAccessibleText("Source");
        area.setUndoManager(UndoUtils.noOpUndoManager());
        area.plainTextChanges().subscribe(change -> changed());
        area.caretPositionProperty().addListener((caret, before, now) -> {
            completions.offer(Optional.empty());
            followingCaret = true;
            repaint();
        });
        area.focusedProperty().addListener((focus, before, now) -> completions.offer(Optional.empty()));
        area.estimatedScrollYProperty().addListener((scroll, before, now) -> requestLayout());
        area.estimatedScrollXProperty().addListener((scroll, before, now) -> Platform.runLater(this::requestLayout));
        addEventFilter(ScrollEvent.SCROLL, event -> followingCaret = false);
        addEventFilter(MouseEvent.MOUSE_PRESSED, event -> followingCaret = false);
        area.addEventFilter(KeyEvent.KEY_PRESSED, this::press);
        area.addEventFilter(KeyEvent.KEY_TYPED, this::type);
        area.addEventHandler(MouseEvent.MOUSE_PRESSED, event -> completions.offer(Optional.empty()));
        getChildren().addAll(new VirtualizedScrollPane<>(area), completions);
        Controls.styled(this, "source");
    }

    public CodeArea area() {
        return area;
    }

    public Source source() {
        return source.get();
    }

    public ObservableValue<Source> sourceProperty() {
        return source;
    }

    public int caret() {
        return Math.min(area.getCaretPosition(), source().text().length());
    }

    public Vocabulary vocabulary() {
        return vocabulary;
    }

    /** They move with the text until others are given. */
    public List<Flaw> flaws() {
        return flaws;
    }

    /** Shows this text. After an undo, the caret goes to what it changed. */
    public void load(String text) {
        if (!text.equals(source().text())) {
            Change change = Change.between(source().text(), text);
            int caret = source().text().isEmpty() ? 0 : change.caret();
            loading = true;
            replace(new Change(change.start(), change.end(), change.text(), caret));
            loading = false;
        }
    }

    public void annotate(Vocabulary known, List<Flaw> found) {
        vocabulary = known;
        flaws = found;
        colouring.study(source(), vocabulary, flaws);
        repaint();
    }

    /** Selects a stretch, and brings it into view a third of the way down. */
    public void show(int start, int end) {
        area.selectRange(start, end);
        centreWanted = true;
        requestLayout();
    }

    /** Makes a change as if it had been typed. */
    public void apply(Change change) {
        if (area.isEditable()) {
            replace(change);
        }
    }

    public void apply(Function<Keystrokes, Change> stroke) {
        apply(stroke.apply(keystrokes()));
    }

    /** Indents the selected lines, or the caret's. */
    public void indent() {
        apply(indents()
                .lines(area.getSelection().getStart(), area.getSelection().getEnd(), caret()));
    }

    public void complete() {
        completions.offer(vocabulary.offers(source(), caret()).filter(offers -> area.isEditable()));
        requestLayout();
    }

    public void goToPartner() {
        source().bracketAt(caret())
                .flatMap(source()::partner)
                .or(() -> source().listAround(caret()))
                .ifPresent(bracket -> {
                    area.moveTo(bracket.kind() == Token.Kind.CLOSE ? bracket.end() : bracket.start());
                    area.requestFollowCaret();
                });
    }

    @Override
    protected void layoutChildren() {
        if (unpainted) {
            unpainted = false;
            colouring.show(source(), caret());
        }
        super.layoutChildren();
        if (centreWanted && area.getHeight() > 0) {
            centreWanted = false;
            area.showParagraphAtTop(
                    Math.max(0, area.getCurrentParagraph() - (int) (area.getHeight() / LINE_HEIGHT / 3)));
            area.layout();
            area.requestFollowCaret();
        }
        if (followingCaret) {
            keepLineStartsInView();
        }
        if (completions.isVisible()) {
            area.layout();
            area.getCaretBounds().ifPresent(caret -> completions.placeBy(screenToLocal(caret), getLayoutBounds()));
        }
    }

    /** Following the caret to a new line, the area can scroll the first columns out of sight under the margin. */
    private void keepLineStartsInView() {
        area.layout();
        double scrolled = area.getEstimatedScrollX();
        if (scrolled > 0
                && area.getCaretBounds()
                        .map(area::screenToLocal)
                        .filter(caret -> caret.getMaxX() + scrolled < area.getWidth())
                        .isPresent()) {
            area.scrollXToPixel(0);
        }
    }

    private void replace(Change change) {
        if (!source().text().substring(change.start(), change.end()).equals(change.text())) {
            area.replaceText(change.start(), change.end(), change.text());
        }
        area.moveTo(change.caret());
        area.requestFollowCaret();
    }

    /** The area reports some edits, such as a drag, in several parts, so the texts are compared instead. */
    private void changed() {
        String text = area.getText();
        if (text.equals(source().text())) {
            return;
        }
        Change change = Change.between(source().text(), text);
        Source now = new Source(text, source().language());
        flaws = flaws.stream().map(flaw -> flaw.after(change)).toList();
        colouring.follow(change);
        colouring.study(now, vocabulary, flaws);
        source.set(now);
        repaint();
        if (!loading) {
            onTyped.accept(change);
        }
    }

    /** Not at once: restyling while the area announces a change leaves it showing two lines as the caret's. */
    private void repaint() {
        unpainted = true;
        requestLayout();
    }

    private void press(KeyEvent event) {
        completions.steer(event);
        if (event.isConsumed() || event.isShortcutDown() || event.isAltDown() || !area.isEditable()) {
            return;
        }
        if (event.getCode() == KeyCode.ENTER) {
            event.consume();
            apply(indents()
                    .newLine(area.getSelection().getStart(), area.getSelection().getEnd()));
        } else if (event.getCode() == KeyCode.TAB && !event.isShiftDown()) {
            event.consume();
            indent();
        } else if (event.getCode() == KeyCode.BACK_SPACE) {
            keystrokes().backspace().ifPresent(pair -> {
                event.consume();
                apply(pair);
            });
        }
    }

    private void type(KeyEvent event) {
        String typed = event.getCharacter();
        // AltGr is Control and Alt on Windows, and on a Mac Alt alone types characters.
        boolean command = event.isMetaDown() || (event.isControlDown() && !event.isAltDown());
        if (command) {
            event.consume();
        } else if (typed.length() == 1
                && !Character.isISOControl(typed.charAt(0))
                && !event.isAltDown()
                && area.isEditable()) {
            event.consume();
            apply(keys -> keys.typed(typed.charAt(0)).orElseGet(() -> Change.of(keys.start(), keys.end(), typed)));
            offerUnasked();
        }
    }

    /** Only in the course of a word that is no name yet, so that Enter after a whole name starts a line. */
    private void offerUnasked() {
        int caret = caret();
        completions.offer(vocabulary
                .offers(source(), caret)
                .filter(offers -> offers.end() == caret && caret - offers.start() >= LETTERS_TO_OFFER)
                .filter(offers -> {
                    String typed = source().text().substring(offers.start(), caret);
                    String best = offers.names().get(0).name();
                    return !best.equals(typed) && best.regionMatches(true, 0, typed, 0, typed.length());
                }));
        requestLayout();
    }

    private Keystrokes keystrokes() {
        return new Keystrokes(
                source(), area.getSelection().getStart(), area.getSelection().getEnd());
    }

    private Indents indents() {
        return new Indents(source(), vocabulary);
    }
}
