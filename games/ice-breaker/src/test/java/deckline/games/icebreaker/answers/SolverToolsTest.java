package deckline.games.icebreaker.answers;

import static org.assertj.core.api.Assertions.assertThat;

import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.json.Records;
import deckline.editors.kit.EditorHarness;
import deckline.engine.deck.Input;
import deckline.games.icebreaker.chain.Chain;
import deckline.games.icebreaker.chain.ChainKind;
import deckline.games.icebreaker.chain.IceBreaker;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class SolverToolsTest {
    private static final AssetRef REF = AssetRef.of(Chain.class, "harbour");
    private static final Chain START = new ChainKind().blank("Harbour");

    private final EditorHarness harness = EditorHarness.open(
            Project.empty().with(REF, START).with("cart", Cart.of("Cart", IceBreaker.ID, List.of("harbour"))), REF);

    @AfterEach
    void close() {
        harness.close();
    }

    @Test
    void anEditWithdrawsTheAnswerAtOnceAndTheNextOneFollowsIt() {
        harness.show(harness.editor().panels().get(0));
        harness.type("#answers-loadout", "ghost:6");
        awaitText("#answers-perfect", "Perfect run possible");

        String straightAfter = EditorHarness.fx(() -> {
            edit("/systems/1/zones/2/ice", "black");
            return text("#answers-perfect") + "|" + text("#answers-note");
        });

        assertThat(straightAfter).isEqualTo("|Solving…");
        awaitText("#answers-perfect", "A perfect run is impossible");
        fire("#answers-play-win");
        assertThat(Input.print(harness.deck().request().getValue().orElseThrow().keys()))
                .startsWith("pad-1 ".repeat(6) + "eval")
                .endsWith("cons eval");

        harness.run(() -> edit("/briefing", "x".repeat(300)));
        harness.type("#answers-loadout", "ghost:5");
        awaitText("#answers-win", "Winnable");

        harness.run(() -> edit("/systems/0/zones/0/watch", 9));
        awaitText("#answers-note", "Answers need a chain with no errors");
    }

    @Test
    void aGeneratedChainKeepsItsLockedSystemAndIsOneUndoStep() {
        harness.act("Generate a chain…");
        fire("#generator-lock-2");
        EditorHarness.await(() -> node("#generator-offers")
                .filter(list -> !((ListView<?>) list).getItems().isEmpty())
                .isPresent());
        harness.run(() -> node("#generator-offers")
                .orElseThrow()
                .fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.ENTER, false, false, false, false)));

        Chain generated = harness.asset(Chain.class);
        assertThat(generated.systems().get(1)).isEqualTo(START.systems().get(1));
        assertThat(generated).isNotEqualTo(START);
        harness.undo();
        assertThat(harness.asset(Chain.class)).isEqualTo(START);
    }

    @Test
    void aWrongThreatLabelIsMendedInOneClick() {
        harness.show(harness.editor().panels().get(0));
        harness.run(() -> edit("/threat", 5));
        awaitText("#answers-threat", "Plays as threat 1.0, not 5");

        fire("#answers-relabel");

        assertThat(harness.asset(Chain.class).threat()).isEqualTo(1);
        assertThat(node("#answers-relabel")).isEmpty();
    }

    @Test
    void aMindlessWinAboveThreatOneIsNamedAndCanBeWatched() {
        harness.show(harness.editor().panels().get(0));
        harness.run(() -> edit("/threat", 2));
        awaitText("#answers-mindless", "Won without thought, by cutting each lock and moving on");

        fire("#answers-watch-mindless");

        assertThat(Input.print(harness.deck().request().getValue().orElseThrow().keys()))
                .startsWith("eval cons cons cons cdr cons cons cons cdr");
    }

    private void fire(String selector) {
        harness.run(() -> ((ButtonBase) node(selector).orElseThrow()).fire());
    }

    private void edit(String pointer, Object value) {
        harness.edit("Edit", null, project -> project.with(REF, Records.with(project.get(REF), pointer, value)));
    }

    private void awaitText(String selector, String start) {
        EditorHarness.await(() -> text(selector).startsWith(start));
    }

    private String text(String selector) {
        return node(selector).map(label -> ((Label) label).getText()).orElse("");
    }

    private Optional<Node> node(String selector) {
        return harness.robot().lookup(selector).tryQuery();
    }
}
