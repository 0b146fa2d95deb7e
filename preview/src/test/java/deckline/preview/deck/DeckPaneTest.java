package deckline.preview.deck;

import static org.assertj.core.api.Assertions.assertThat;

import deckline.engine.deck.Key;
import deckline.engine.deck.Launch;
import deckline.preview.keys.Keyboard;
import deckline.preview.keys.Keymap;
import deckline.preview.session.DeckSession;
import deckline.preview.session.TestCarts;
import deckline.psg.output.AudioOut;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Pane;
import javafx.stage.Stage;
import org.junit.jupiter.api.Test;
import org.testfx.framework.junit5.ApplicationTest;
import org.testfx.util.WaitForAsyncUtils;

class DeckPaneTest extends ApplicationTest {
    private final AudioOut audio = AudioOut.system();
    private final DeckSession session = new DeckSession(audio, Platform::runLater);
    private final Keyboard keyboard = new Keyboard();
    private DeckPane pane;

    @Override
    public void start(Stage stage) {
        pane = new DeckPane(session, keyboard);
        pane.setPrefSize(1060, 900);
        pane.setStyle("-color-fg-muted: grey; -color-danger-subtle: pink;");
        stage.setScene(new Scene(new Pane(pane), 1100, 950));
        stage.show();
        session.start(TestCarts.echo("keys"), Launch.DEFAULT, List.of());
    }

    @Override
    public void stop() {
        session.close();
        audio.close();
    }

    @Test
    void aHotSwapSaysSoAndLeavesTheKeyboardWithTheDeck() throws TimeoutException {
        await(() -> TestCarts.firstRow(session).equals("keys:"));

        clickOn("#deck-swap");

        await(() -> text("#deck-cost").equals("The cart was pulled and put back"));
        assertThat(text("#deck-keyboard")).isEqualTo("Keys go to the deck");
    }

    @Test
    void keysReachTheCartByMouseAndByKeyboardOnlyWhileThePaneHasTheFocus() throws TimeoutException {
        clickOn("#deck-key-cons").type(KeyCode.S);
        await(() -> TestCarts.firstRow(session).equals("keys: 1 5"));
        assertThat(text("#deck-keyboard")).isEqualTo("Keys go to the deck");

        interact(() -> lookup("#deck-seed").query().requestFocus());
        type(KeyCode.S);
        assertThat(text("#deck-keyboard")).isEqualTo("Click the screen to play");

        interact(() -> keyboard.deckKeys().set(new Keymap<>(Map.of(KeyCode.J, Key.INFO))));
        clickOn("#deck-screen").type(KeyCode.S).press(KeyCode.J);
        await(() -> TestCarts.firstRow(session).equals("keys: 1 5 4/2"));
        release(KeyCode.J);
    }

    @Test
    void pixelsAreExactWhereTheyFitAndTheFilterIsOwnedUpToWhereTheyDoNot() throws TimeoutException {
        await(() -> TestCarts.firstRow(session).equals("keys:"));
        assertThat(text("#deck-scale")).isEqualTo("Exact pixels, 1:1");
        assertThat(colours()).containsExactlyInAnyOrder(0xFF000000, 0xFFE0A020);

        interact(() -> pane.setPrefWidth(400));
        await(() -> text("#deck-scale").endsWith("% of full size"));
        assertThat(colours()).hasSizeGreaterThan(2);
    }

    @Test
    void theRuntimesClockSendsBeats() throws TimeoutException {
        interact(() -> {
            pane.requestFocus();
            pane.clockProperty().set(BeatClock.RUNTIME);
        });
        await(() -> TestCarts.firstRow(session).startsWith("keys: beat"));
        interact(() -> pane.clockProperty().set(BeatClock.MOVES));
        await(() -> TestCarts.firstRow(session).equals("keys:"));
    }

    private Set<Integer> colours() {
        Set<Integer> colours = new HashSet<>();
        interact(() -> {
            Image picture = lookup("#deck-screen .image-view").query().snapshot(null, null);
            for (int y = 0; y < 24; y++) {
                for (int x = 0; x < picture.getWidth(); x++) {
                    colours.add(picture.getPixelReader().getArgb(x, y));
                }
            }
        });
        return colours;
    }

    private String text(String selector) {
        return lookup(selector).queryAs(Label.class).getText();
    }

    private static void await(Callable<Boolean> condition) throws TimeoutException {
        WaitForAsyncUtils.waitFor(
                20, TimeUnit.SECONDS, () -> WaitForAsyncUtils.asyncFx(condition).get());
    }
}
