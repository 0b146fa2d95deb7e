package deckline.exporters.sdk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.grammar.Grammar;
import deckline.content.json.BadInputException;
import deckline.content.json.Records;
import deckline.content.project.Starter;
import deckline.engine.container.Container;
import deckline.engine.deck.Deck;
import deckline.engine.deck.Input;
import deckline.engine.deck.Launch;
import deckline.exporters.cart.CartBuilder;
import deckline.exporters.grammar.BlockText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SdkProjectTest {
    @ParameterizedTest
    @ValueSource(strings = {"ice-breaker", "takezo"})
    void theSdkProjectPlaysAsTheCartDoes(String id) {
        Project starter = Starter.project();
        Project project = starter.with(id, Records.with(starter.get(Cart.class, id), "/name", "A \"deep\" \\ run"));
        CartBuilder builder = new CartBuilder();
        Container cart = builder.build(project, id).container();

        SdkProject sdk = SdkProject.of(builder, project, id);

        assertThat(sdk.manifest()).contains("name = \"A \\\"deep\\\" \\\\ run\"\n", "entry = \"src/main.lsp\"");
        assertThat(sdk.manifest()).contains("api = \"1.0\"");
        assertThat(BlockText.read("block", "", sdk.grammar()).grammar().productions())
                .isEqualTo(
                        project.get(Grammar.class, project.get(Cart.class, id).grammar())
                                .productions());
        assertThat(sdk.main()).containsPattern(";; .*cart-init \\(main.lsp:");
        assertThat(sdk.originals()).containsKey("lib/firmware.lsp");
        byte[] rebuilt = Container.write(
                1, cart.capability(), sdk.main(), project.profile().cartridge());
        assertThat(screen(project, Container.read("rebuilt", rebuilt))).isEqualTo(screen(project, cart));
    }

    @Test
    void aFileThatCannotBeWrittenIsNamed(@TempDir Path folder) throws IOException {
        Path manifest = Files.createDirectory(folder.resolve("cart.toml"));
        assertThatThrownBy(() -> new SdkProject("", "", "", Map.of()).writeTo(folder))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll(manifest.toString(), "not a plain file");
    }

    private static Object screen(Project project, Container cart) {
        Deck deck = Deck.start(cart, project.profile(), Launch.DEFAULT.withMission(2));
        deck.play(Input.parse("eval cons cdr info"));
        return deck.frame().text();
    }

    @Test
    void exportingAgainReplacesOnlyWhatWasNotEditedByHand(@TempDir Path folder) throws IOException {
        Path main =
                Files.writeString(Files.createDirectory(folder.resolve("src")).resolve("main.lsp"), "unknown");
        sdk("one").writeTo(folder);
        sdk("two").writeTo(folder);
        assertThat(main).hasContent("two");
        assertThat(folder.resolve("replaced/1/src/main.lsp")).hasContent("unknown");
        assertThat(folder.resolve("replaced/2")).doesNotExist();
        Files.writeString(main, "mine");
        assertThatThrownBy(() -> sdk("three").writeTo(folder)).hasMessageStartingWith(main + " has been edited");
        assertThat(main).hasContent("mine");
        assertThat(folder.resolve("cart.toml")).hasContent("two");
    }

    private static SdkProject sdk(String text) {
        return new SdkProject(text, text, "", Map.of());
    }
}
