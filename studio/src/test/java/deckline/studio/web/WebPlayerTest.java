package deckline.studio.web;

import static org.assertj.core.api.Assertions.assertThat;

import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.project.Starter;
import deckline.content.replay.Replay;
import deckline.engine.deck.Launch;
import deckline.exporters.cart.BuiltCart;
import deckline.exporters.cart.CartBuilder;
import deckline.exporters.export.CartExport;
import deckline.player.Browser;
import deckline.player.Page;
import deckline.player.Page.Ending;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The starter carts, as web pages in Chromium. */
class WebPlayerTest {
    @TempDir
    Path folder;

    @Test
    void everyReplayEndsOnTheSamePixelsOledAndRegisterWritesAsInTheStudio() throws IOException {
        try (Browser browser = Browser.start()) {
            Page page = new Page(browser);
            Project project = Starter.project();
            CartBuilder builder = new CartBuilder();
            for (String id : project.all(Cart.class).keySet()) {
                BuiltCart cart = builder.build(project, id);
                Path file = Files.writeString(folder.resolve(id + ".html"), CartExport.page(project, cart));
                assertThat(Files.size(file)).isLessThan(1_500_000);
                page.open(file.toUri().toString());
                List<Replay> replays = project.all(Replay.class).values().stream()
                        .filter(replay -> replay.cart().equals(id))
                        .toList();
                assertThat(replays).isNotEmpty();
                for (Replay replay : replays) {
                    Launch launch =
                            replay.launch(project.get(Cart.class, id).missions().indexOf(replay.mission()) + 1);
                    CompletableFuture<Ending> ours = CompletableFuture.supplyAsync(
                            () -> Ending.of(cart.container(), project.profile(), launch, replay.inputs()));
                    page.play(launch, replay.inputs());
                    assertThat(page.ending()).as(replay.name()).isEqualTo(ours.join());
                }
            }
            assertThat(browser.complaints()).isEmpty();
        }
    }
}
