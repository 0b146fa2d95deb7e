package deckline.studio.window;

import static java.util.Objects.requireNonNull;

import deckline.content.asset.Project;
import deckline.content.cart.Game;
import deckline.content.json.BadInputException;
import deckline.content.workspace.OpenProject;
import deckline.engine.container.Container;
import deckline.exporters.cart.CartBuilder;
import deckline.exporters.firmware.CartFile;
import deckline.preview.keys.Keyboard;
import deckline.preview.keys.system.SystemLayout;
import deckline.studio.window.deck.CartFiles;
import deckline.studio.window.frame.Frames;
import deckline.studio.window.settings.RecentProjects;
import deckline.studio.window.settings.Settings;
import java.io.File;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.scene.image.Image;
import javafx.stage.Stage;

/** Starts the toolkit and makes the empty frame while the project is being read, shows the studio, and returns when it closes. */
public final class Launcher {
    private Launcher() {}

    public static void run(Optional<Path> named) {
        CompletableFuture<Void> toolkit =
                CompletableFuture.runAsync(Launcher::startToolkit, work -> daemon(work, "toolkit"));
        CompletableFuture<CartBuilder> builder =
                CompletableFuture.supplyAsync(Launcher::prepareGames, work -> daemon(work, "games"));
        Settings settings = Settings.ofUser();
        CompletableFuture<Void> closed = new CompletableFuture<>();
        CompletableFuture<Studio> studio = toolkit.thenCombineAsync(
                builder, (started, carts) -> frame(settings, carts, closed), Platform::runLater);
        Consumer<Studio> first = firstView(named, settings);
        try {
            toolkit.join();
        } catch (CompletionException failure) {
            throw new BadInputException(
                    "The window cannot open: "
                            + requireNonNull(failure.getCause()).getMessage()
                            + ". Check that the display is running and that GTK 3 is installed"
                            + " (Debian and Ubuntu: sudo apt-get install libgtk-3-0).",
                    failure);
        }
        studio.thenAcceptAsync(made -> show(made, first), Platform::runLater).join();
        closed.join();
    }

    /** The stock games' definitions are read once, and the first frame needs them. */
    private static CartBuilder prepareGames() {
        Game.all(Project.empty()).forEach(Game::figures);
        return new CartBuilder();
    }

    private static Studio frame(Settings settings, CartBuilder builder, CompletableFuture<Void> closed) {
        Stage stage = new Stage();
        stage.setOnHidden(event -> closed.complete(null));
        return new Studio(
                stage, settings, builder, Path.of(System.getProperty("user.home"), "Deckline"), Launcher::browse);
    }

    private static void show(Studio studio, Consumer<Studio> first) {
        if (System.getenv("DECKLINE_DEBUG") != null) {
            // The start-up benchmark stops its clock at this word.
            Frames.afterNext(() -> System.err.println("usable"));
        }
        first.accept(studio);
        Stage stage = studio.chrome().stage();
        stage.show();
        Frames.afterNext(() -> {
            stage.getIcons().add(new Image(Studio.ICON));
            Keyboard keyboard = studio.chrome().keyboard();
            daemon(
                    () -> SystemLayout.find()
                            .ifPresent(system -> Platform.runLater(() -> keyboard.follow(system::read))),
                    "keyboard");
        });
    }

    /** A path that was named and cannot be opened is an error on the command line, before any window shows. */
    private static Consumer<Studio> firstView(Optional<Path> named, Settings settings) {
        if (named.filter(CartFiles::isCart).isPresent()) {
            Container cart = CartFile.read(named.orElseThrow());
            return studio -> studio.playFile(cart);
        }
        Optional<Path> last = new RecentProjects(settings)
                .list().stream().findFirst().filter(folder -> settings.flag("reopen", false));
        try {
            return named.or(() -> last)
                    .map(OpenProject::open)
                    .<Consumer<Studio>>map(files -> studio -> studio.show(files))
                    .orElse(Studio::showWelcome);
        } catch (BadInputException refusal) {
            if (named.isPresent()) {
                throw refusal;
            }
            return Studio::showWelcome;
        }
    }

    private static void startToolkit() {
        // JavaFX warns that it is on the class path, which is by design and nothing that a designer can act on.
        java.util.logging.Logger.getLogger("javafx")
                .setFilter(entry -> !String.valueOf(entry.getMessage()).startsWith("Unsupported JavaFX configuration"));
        if (System.getProperty("os.name").equals("Linux")
                && Stream.of("/dev/dri", "/dev/nvidiactl", "/dev/dxg").noneMatch(gpu -> new File(gpu).exists())) {
            // With no GPU, JavaFX would load 50 MB of software OpenGL only to turn it down.
            System.getProperties().putIfAbsent("prism.order", "sw");
        }
        Platform.startup(() -> {});
    }

    private static void browse(String address) {
        Application application = new Application() {
            @Override
            public void start(Stage stage) {
                // Only its host services are wanted.
            }
        };
        application.getHostServices().showDocument(address);
    }

    private static void daemon(Runnable work, String name) {
        Thread thread = new Thread(work, name);
        thread.setDaemon(true);
        thread.start();
    }
}
