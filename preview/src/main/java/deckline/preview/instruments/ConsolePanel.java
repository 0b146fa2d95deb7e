package deckline.preview.instruments;

import deckline.engine.probe.Console;
import deckline.preview.session.DeckSession;
import java.util.ArrayList;
import java.util.List;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;

/** A Lisp prompt inside the running cart. */
public final class ConsolePanel extends BorderPane {
    private static final int MOST_CHARACTERS = 100_000;
    private static final String GREETING = """
            ; Evaluates in the running cart: its nEmacs forms, its globals, and the State panel's fields.
            ; Each game's page of the manual lists functions to try.
            ; What you change here is not recorded, so it lasts until the next edit, restart or step back.
            """;

    private final DeckSession session;
    private final TextArea transcript = new TextArea(GREETING);
    private final TextField prompt = new TextField();
    private final List<String> history = new ArrayList<>();
    private int recalled;

    public ConsolePanel(DeckSession session) {
        this.session = session;
        transcript.setId("console-transcript");
        transcript.setEditable(false);
        transcript.setWrapText(true);
        transcript.setAccessibleText("Console transcript");
        transcript.setOnMouseClicked(event -> {
            if (transcript.getSelection().getLength() == 0) {
                prompt.requestFocus();
            }
        });
        prompt.setId("console-prompt");
        prompt.setPromptText("Type Lisp and press Enter. Up and Down recall earlier lines.");
        prompt.setAccessibleText("Lisp to evaluate");
        prompt.disableProperty().bind(session.cartProperty().isNull());
        prompt.setOnAction(event -> submit());
        prompt.addEventFilter(KeyEvent.KEY_PRESSED, this::recall);
        setStyle("-fx-font-family: monospace;");
        setCenter(transcript);
        setBottom(prompt);
        // A click on the panel's tab means to type. When the window brings it up by itself, the keyboard stays put.
        sceneProperty()
                .subscribe(scene -> Platform.runLater(() -> {
                    if (scene != null
                            && scene.getRoot().lookupAll(".tab").stream().anyMatch(Node::isHover)) {
                        prompt.requestFocus();
                    }
                }));
    }

    private void submit() {
        String typed = prompt.getText().strip();
        if (typed.isEmpty()) {
            return;
        }
        history.add(typed);
        recalled = history.size();
        prompt.clear();
        append("> " + typed);
        session.ask(
                (deck, symbols) -> new Console(symbols).evaluate(deck, typed),
                answer -> append((answer.failed() ? "error: " : "") + answer.text()));
    }

    private void recall(KeyEvent event) {
        if (event.getCode() == KeyCode.UP || event.getCode() == KeyCode.DOWN) {
            recalled = Math.max(0, Math.min(history.size(), recalled + (event.getCode() == KeyCode.UP ? -1 : 1)));
            prompt.setText(recalled == history.size() ? "" : history.get(recalled));
            prompt.end();
            event.consume();
        }
    }

    private void append(String line) {
        transcript.deleteText(0, Math.max(0, transcript.getLength() - MOST_CHARACTERS));
        transcript.appendText(line + "\n");
    }
}
