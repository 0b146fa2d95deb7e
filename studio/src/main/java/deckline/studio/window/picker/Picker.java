package deckline.studio.window.picker;

import deckline.editors.kit.look.Controls;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;

/** A box that drops over the window: type, choose with the arrows, and press Enter. Escape or a click away closes it. */
public final class Picker {
    /** One line of the list: what it is, and in muted text where it is or its shortcut. */
    public record Choice(@Nullable Ikon icon, String title, String detail, Runnable body) {}

    /** About this many characters fit across the list. */
    private static final int ONE_LINE = 72;

    private final StackPane host;
    private final TextField query = new TextField();
    private final ListView<Choice> list = new ListView<>();
    private final StackPane veil;
    private final @Nullable Node focusBefore;

    /** Opens at once. The source is asked again for each change of the text, and answers now or later. */
    public Picker(StackPane host, String prompt, BiConsumer<String, Consumer<List<Choice>>> source) {
        this.host = host;
        focusBefore = host.getScene().getFocusOwner();
        query.setId("picker-query");
        query.setPromptText(prompt);
        query.setAccessibleText(prompt);
        query.addEventFilter(KeyEvent.KEY_PRESSED, this::steer);
        query.textProperty().addListener((text, before, now) -> source.accept(now, this::offer));
        list.setId("picker-list");
        list.setAccessibleText("Matches");
        list.setFocusTraversable(false);
        list.setPlaceholder(Controls.label("Nothing matches. Try fewer letters.", "muted"));
        list.setCellFactory(view -> new Line());
        VBox box = Controls.styled(new VBox(Controls.heading(prompt), query, list), "picker");
        box.setMaxSize(620, 400);
        veil = Controls.styled(new StackPane(box), "veil");
        veil.setOnMousePressed(event -> {
            if (veil.equals(event.getTarget())) {
                close();
            }
        });
        host.getChildren().removeIf(child -> child.getStyleClass().contains("veil"));
        host.getChildren().add(veil);
        source.accept("", this::offer);
        query.requestFocus();
    }

    /** A picker over a fixed list. */
    public static void among(StackPane host, String prompt, List<Choice> choices) {
        new Picker(
                host,
                prompt,
                (typed, offer) -> offer.accept(Fuzzy.rank(typed, choices, each -> each.title() + " " + each.detail())));
    }

    private void offer(List<Choice> choices) {
        list.getItems().setAll(choices);
        list.getSelectionModel().selectFirst();
        list.scrollTo(0);
    }

    private void steer(KeyEvent event) {
        switch (event.getCode()) {
            case DOWN -> move(1);
            case UP -> move(-1);
            case TAB -> move(event.isShiftDown() ? -1 : 1);
            case ENTER -> choose(list.getSelectionModel().getSelectedItem());
            case ESCAPE -> close();
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void move(int step) {
        int count = list.getItems().size();
        if (count > 0) {
            int index = Math.floorMod(list.getSelectionModel().getSelectedIndex() + step, count);
            list.getSelectionModel().select(index);
            list.scrollTo(Math.max(0, index - 6));
        }
    }

    private void choose(@Nullable Choice choice) {
        if (choice != null) {
            close();
            choice.body().run();
        }
    }

    private void close() {
        host.getChildren().remove(veil);
        if (focusBefore != null) {
            focusBefore.requestFocus();
        }
    }

    private static Node stacked(Label title, Label detail) {
        VBox lines = new VBox(title, detail);
        lines.setPadding(new Insets(4, 0, 4, 0));
        VBox.setMargin(detail, new Insets(0, 0, 0, 22));
        return lines;
    }

    private final class Line extends ListCell<Choice> {
        Line() {
            setPrefWidth(0);
            setOnMouseClicked(event -> choose(getItem()));
        }

        @Override
        protected void updateItem(@Nullable Choice choice, boolean empty) {
            super.updateItem(choice, empty);
            if (choice == null || empty) {
                setGraphic(null);
                return;
            }
            Label title = new Label(choice.title(), choice.icon() == null ? null : Controls.icon(choice.icon()));
            title.setGraphicTextGap(8);
            Label detail = Controls.label(choice.detail(), "muted", "small");
            // Where both cannot fit on a line, neither is cut short for the other.
            setGraphic(
                    choice.title().length() + choice.detail().length() > ONE_LINE
                            ? stacked(title, detail)
                            : Controls.row(title, Controls.spacer(), detail));
            setAccessibleText(choice.title() + ", " + choice.detail());
        }
    }
}
