package deckline.editors.flash;

import static deckline.editors.kit.EditorHarness.await;
import static deckline.editors.kit.EditorHarness.fx;
import static org.assertj.core.api.Assertions.assertThat;

import deckline.content.cart.Cart;
import deckline.content.project.Starter;
import deckline.editors.kit.EditorHarness;
import deckline.engine.container.Container;
import deckline.engine.profile.DeviceProfile;
import deckline.exporters.flash.MountedCard;
import deckline.exporters.flash.Volume;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.stage.Window;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FlashDialogTest {
    private static final byte[] OTHER = Container.write(7, "OTHER", "nil", DeviceProfile.Cartridge.DEFAULT);

    @TempDir
    Path card;

    private final List<Volume> inserted = new CopyOnWriteArrayList<>();
    private final EditorHarness harness = EditorHarness.on(
            Starter.project().with("ice-breaker", Cart.of("Small", "ice-breaker", List.of("first-lesson"))));
    private FlashDialog dialog;

    @BeforeEach
    void show() throws IOException {
        Files.write(card.resolve("other.kn86"), OTHER);
        inserted.add(new Volume("CART", card, 1 << 30));
        dialog = fx(() -> new FlashDialog(harness, () -> List.copyOf(inserted), new MountedCard()));
        harness.run(dialog::show);
        await(() -> cards().getItems().size() == 1);
    }

    @AfterEach
    void close() {
        harness.run(dialog::close);
        harness.close();
    }

    @SuppressWarnings("unchecked")
    private ListView<Volume> cards() {
        return (ListView<Volume>) dialog.getDialogPane().lookup("#flash-cards");
    }

    private static Optional<Node> find(String selector) {
        return Window.getWindows().stream()
                .map(window -> window.getScene().lookup(selector))
                .filter(Objects::nonNull)
                .findFirst();
    }

    private void press(String selector) {
        await(() -> find(selector).filter(button -> !button.isDisabled()).isPresent());
        harness.run(() -> ((Button) find(selector).orElseThrow()).fire());
    }

    private static boolean shows(String text) {
        return find("#flash-dialog").orElseThrow().lookupAll(".label").stream()
                .anyMatch(node -> node instanceof Label label && label.getText().contains(text));
    }

    @Test
    void replacesACartOnceConfirmedAndRestoresIt() {
        assertThat(cards().getSelectionModel().isEmpty()).isTrue();
        harness.run(cards().getSelectionModel()::selectFirst);
        await(() -> shows("other.kn86 (cart id 0x00000007") && shows("will no longer apply"));
        press("#flash-start");
        assertThat(card.resolve("ice-breaker.kn86")).doesNotExist();
        press("#flash-confirm");
        await(() -> shows("Flashed and verified ice-breaker.kn86"));
        assertThat(card.resolve("ice-breaker.kn86")).exists();
        press("#flash-restore");
        press("#flash-confirm");
        await(() -> shows("Restored and verified other.kn86"));
        assertThat(card.resolve("other.kn86")).hasBinaryContent(OTHER);
    }

    @Test
    void aCardThatCannotBeLookedAtDoesNotEndTheWatch(@TempDir Path second) throws IOException {
        FileSystem zip = FileSystems.newFileSystem(second.resolve("card.zip"), Map.of("create", "true"));
        inserted.add(new Volume("GONE", zip.getPath("/"), 1 << 30));
        zip.close();
        await(() -> cards().getItems().size() == 2);
        harness.run(cards().getSelectionModel()::selectLast);
        await(() -> shows("cannot be read"));

        inserted.remove(1);
        await(() -> cards().getItems().size() == 1);
    }

    @Test
    void pullingTheSelectedCardSelectsNoOther(@TempDir Path second) {
        inserted.add(0, new Volume("SECOND", second, 1 << 30));
        await(() -> cards().getItems().size() == 2);
        harness.run(cards().getSelectionModel()::selectLast);
        inserted.remove(0);
        await(() -> cards().getItems().size() == 1);
        harness.run(() -> {});
        assertThat(fx(() -> cards().getSelectionModel().isEmpty())).isTrue();
        assertThat(fx(() -> find("#flash-start").orElseThrow().isDisabled())).isTrue();
    }

    @Test
    void aCardThatIsPulledAsTheDialogClosesIsIgnored() {
        FlashModel model = fx(() -> new FlashModel(harness, List::of, new MountedCard()));
        assertThat(fx(() -> {
                    model.close();
                    model.chooseVolume(null);
                    return model.offer.get();
                }))
                .isEqualTo(FlashOffer.NONE);
    }
}
