package deckline.editors.code;

import deckline.content.game.GameFile;
import deckline.content.json.BadInputException;
import deckline.content.project.AssetText;
import deckline.editors.code.area.FindBar;
import deckline.editors.code.area.SourceArea;
import deckline.editors.code.text.Change;
import deckline.editors.code.text.Keystrokes;
import deckline.editors.code.text.Source;
import deckline.editors.kit.bench.Panel;
import deckline.editors.kit.bench.Playback;
import deckline.editors.kit.editor.Editor;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Controls;
import deckline.editors.kit.look.Views;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** One of a game's files. Each keystroke is an edit of the project, so the deck, undo and the journal all follow it. */
final class CodeEditor implements Editor {
    private final EditorContext<GameFile> context;
    private final Trail trail;
    private final SourceArea text;
    private final StockBar stock;
    private final FindBar find;
    private final Navigation navigation;
    private final Annotations annotations;
    private final ObservableValue<Boolean> lisp;
    private Object spell = new Object();
    private int spellEnd = -1;

    CodeEditor(EditorContext<GameFile> context, Trail trail) {
        this.context = context;
        this.trail = trail;
        boolean isLisp = context.ref().id().endsWith(".lsp");
        lisp = new SimpleBooleanProperty(isLisp);
        text = new SourceArea(isLisp ? Source.Language.LISP : Source.Language.JSON, this::typed);
        stock = new StockBar(context, text.area()::requestFocus);
        find = new FindBar(text);
        navigation = new Navigation(context, text, trail);
        context.watch(this::show);
        annotations = new Annotations(context, text);
        text.area().editableProperty().bind(stock.owned());
        text.area().addEventHandler(MouseEvent.MOUSE_CLICKED, event -> {
            if (isLisp && event.isShortcutDown() && event.getButton() == MouseButton.PRIMARY) {
                navigation.goToDefinition();
            }
        });
        text.addEventFilter(KeyEvent.KEY_TYPED, event -> {
            if (!text.area().isEditable()
                    && !event.isShortcutDown()
                    && event.getCharacter().matches("\\p{Print}")) {
                context.bench().say("This is a stock file. Choose Customise to change it.");
            }
        });
    }

    @Override
    public Node view() {
        BorderPane view = new BorderPane(new StackPane(text, stock.comparison()));
        view.setTop(new VBox(
                Controls.tools(
                        back().iconButton(),
                        Controls.label(context.ref().path(), "muted"),
                        Controls.spacer(),
                        stock.compareButton(),
                        findText().iconButton(),
                        Controls.styled(play().button("Play"), "flat")),
                stock,
                StockBar.notice(
                        "code-unused",
                        "The game does not read this file yet. Add (include \"" + GameFile.fileOf(context.ref())
                                + "\") to its main.lsp.",
                        annotations.unused()),
                find));
        view.setBottom(annotations.statusLine());
        return Views.withStylesheet(view, CodeEditor.class, "code.css");
    }

    @Override
    public Optional<Node> mainPart() {
        return Optional.of(text.area());
    }

    @Override
    public List<Action> actions() {
        List<Action> actions = new ArrayList<>(List.of(
                play(),
                Action.of("Go to the definition", navigation::goToDefinition)
                        .shortcut("F3")
                        .when(lisp),
                back(),
                Action.of("Find uses of the name", navigation::findUses)
                        .shortcut("Shortcut+U")
                        .when(lisp),
                findText(),
                Action.of("Go to the matching bracket", text::goToPartner).shortcut("Shortcut+M"),
                Action.of("Complete the name", text::complete)
                        .shortcut("Ctrl+Space")
                        .when(lisp),
                Action.of(
                        "Wrap or unwrap long lines",
                        () -> text.area().setWrapText(!text.area().isWrapText())),
                Action.of("Indent the lines", text::indent).when(stock.owned()),
                Action.of("Comment the lines out or in", () -> text.apply(Keystrokes::comment))
                        .shortcut("Shortcut+Slash")
                        .when(lisp)));
        actions.addAll(stock.actions());
        return actions;
    }

    @Override
    public List<Panel> panels() {
        return Stream.concat(Stream.of(new Panel(TestsPanel.TITLE, annotations::tests)), trail.panels().stream())
                .toList();
    }

    @Override
    public void reveal(String pointer) {
        Spot spot = Spot.at(context.ref(), pointer);
        Source source = text.source();
        int line = Math.max(0, spot.line() - 1);
        int at = spot.column() == 0
                ? source.textStart(line)
                : Math.min(source.lineEnd(line), source.lineStart(line) + spot.column() - 1);
        stock.stopComparing();
        text.show(at, at);
    }

    @Override
    public String copyText() {
        return text.area().getSelectedText();
    }

    @Override
    public void paste(String pasted) {
        text.apply(keys -> Change.of(keys.start(), keys.end(), pasted.replaceAll("\r\n?", "\n")));
    }

    @Override
    public void delete() {
        paste("");
    }

    @Override
    public void duplicate() {
        text.apply(Keystrokes::duplicate);
    }

    @Override
    public void selectAll() {
        text.area().selectAll();
    }

    @Override
    public void close() {
        annotations.stop();
        text.area().dispose();
    }

    /** Keystrokes in one place on one line make one undo step. */
    private void typed(Change change) {
        boolean keystroke = change.text().length() <= 2 && change.end() - change.start() <= 2;
        if (!keystroke || change.text().contains("\n") || Math.abs(change.start() - spellEnd) > 2) {
            spell = new Object();
        }
        spellEnd = keystroke ? change.caret() : Integer.MIN_VALUE / 2;
        try {
            if (text.source().text().getBytes(StandardCharsets.UTF_8).length > AssetText.MAX_BYTES) {
                throw new BadInputException("the file would be larger than 4 MiB, the limit for an asset");
            }
            context.edit(
                    "Type in " + GameFile.fileOf(context.ref()),
                    spell,
                    file -> file.retyped(text.source().text()));
        } catch (BadInputException refused) {
            context.bench().say("The text was not changed: " + refused.getMessage());
            Platform.runLater(() -> show(context.get()));
        }
    }

    private void show(GameFile file) {
        text.load(GameFile.plain(file.text()).replace('\r', '\n'));
    }

    private Action back() {
        return Action.of("Go back", trail::back)
                .icon(Feather.ARROW_LEFT)
                .shortcut("Shift+F3")
                .when(trail.canGoBack());
    }

    private Action findText() {
        return Action.of("Find or replace in this file", find::open)
                .icon(Feather.SEARCH)
                .shortcut("Shortcut+G");
    }

    private Action play() {
        Playback deck = context.bench().deck();
        return Action.of(
                        "Play the game from its start",
                        () -> deck.cartFor(context.ref())
                                .ifPresentOrElse(
                                        cart -> {
                                            deck.play(new Playback.Request(cart, null, deck.launch(), List.of()));
                                            context.bench().focusDeck();
                                        },
                                        () -> context.bench()
                                                .say("No cart plays this game. Make one with File > New > Cart.")))
                .icon(Feather.PLAY)
                .shortcut("F5");
    }
}
