package deckline.studio.window.help;

import deckline.content.asset.Project;
import deckline.content.cart.Game;
import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Controls;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.kordamp.ikonli.feather.Feather;

/** The manual, in a window beside the studio. Its pages are the ones under docs/, packed into the program. */
public final class ManualWindow {
    public static final String FIRST_PAGE = "studio";
    private static final Page CONTENTS = new Page("contents", "Contents");
    private static final Pattern PAGE_LINK = Pattern.compile("(?:([a-z0-9-]+)\\.md)?(?:#(.+))?");

    public record Page(String name, String title) {}

    private final Stage stage = new Stage();
    private final ScrollPane scroll = new ScrollPane();
    private final Deque<String> trail = new ArrayDeque<>();
    private final BooleanProperty canGoBack = new SimpleBooleanProperty();
    private final Consumer<String> browser;

    /** Links that lead out of the manual are handed to the browser. */
    public ManualWindow(Window owner, Consumer<String> browser) {
        this.browser = browser;
        scroll.setFitToWidth(true);
        BorderPane root = new BorderPane(scroll);
        root.setTop(Controls.tools(
                Action.of("Back", this::back)
                        .icon(Feather.ARROW_LEFT)
                        .when(canGoBack)
                        .button(),
                Action.of(CONTENTS.title(), () -> show(CONTENTS.name()))
                        .icon(Feather.HOME)
                        .button()));
        stage.initOwner(owner);
        stage.setScene(new Scene(root, 820, 700));
        stage.getScene().getStylesheets().setAll(owner.getScene().getStylesheets());
        stage.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                stage.close();
            }
        });
    }

    /** The pages that the Help menu lists. Each editor names its own, and the first lists them all. */
    public static List<Page> contents() {
        List<Page> pages = new ArrayList<>(List.of(
                CONTENTS,
                new Page("first-cart", "Your first cart"),
                new Page(FIRST_PAGE, "The studio and its keys"),
                new Page("preview", "The deck")));
        Game.all(Project.empty()).forEach(game -> pages.add(new Page(game.id(), "The rules of " + game.title())));
        pages.addAll(List.of(
                new Page("balance", "Balance and difficulty"),
                new Page("playtests", "Playtests"),
                new Page("in-bulk", "Working on many things at once"),
                new Page("budget", "The budget"),
                new Page("flashing", "Flashing a card"),
                new Page("hardware", "The hardware"),
                new Page("project-format", "The project format"),
                new Page("command-line", "The command line")));
        return pages;
    }

    /** The page is a file name under docs/, without ".md". */
    public void show(String page) {
        URL source =
                file(page + ".md").orElseThrow(() -> new IllegalArgumentException("the manual has no page " + page));
        try (InputStream in = source.openStream()) {
            String markdown = new String(in.readAllBytes(), StandardCharsets.UTF_8);
            scroll.setContent(new MarkdownView(ManualWindow::file, this::follow).render(markdown));
            stage.setTitle(
                    "Manual: " + markdown.lines().findFirst().orElse(page).replace("# ", ""));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        trail.push(page);
        canGoBack.set(trail.size() > 1);
        scroll.setVvalue(0);
        stage.show();
        scroll.requestFocus();
    }

    private void back() {
        trail.pop();
        show(trail.pop());
    }

    private void follow(String destination) {
        Matcher page = PAGE_LINK.matcher(destination);
        if (page.matches()) {
            Optional.ofNullable(page.group(1)).ifPresent(this::show);
            Optional.ofNullable(page.group(2)).ifPresent(this::scrollTo);
        } else if (destination.startsWith("https://")) {
            browser.accept(destination);
        }
    }

    private void scrollTo(String anchor) {
        scroll.applyCss();
        scroll.layout();
        Node page = scroll.getContent();
        Node heading = page.lookup("#" + anchor);
        double hidden =
                page.getLayoutBounds().getHeight() - scroll.getViewportBounds().getHeight();
        if (heading != null && hidden > 0) {
            scroll.setVvalue(Math.min(1, heading.getLayoutY() / hidden));
        }
    }

    private static Optional<URL> file(String path) {
        return Optional.ofNullable(ManualWindow.class.getResource("/deckline/manual/" + path));
    }
}
