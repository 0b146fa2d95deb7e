package deckline.editors.cart;

import static deckline.editors.kit.EditorHarness.rows;
import static org.assertj.core.api.Assertions.assertThat;

import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.cart.CartId;
import deckline.content.project.Starter;
import deckline.editors.kit.EditorHarness;
import deckline.engine.deck.Launch;
import java.util.List;
import java.util.Map;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class CartEditorTest {
    private static final Project STARTER = Starter.project();
    private static final AssetRef REF = AssetRef.of(Cart.class, "ice-breaker");
    private static final Cart CART = (Cart) STARTER.get(REF);

    private final EditorHarness harness = EditorHarness.open(STARTER, REF);

    @AfterEach
    void close() {
        harness.close();
    }

    private Cart cart() {
        return harness.asset(Cart.class);
    }

    private void reveal(String pointer) {
        harness.run(() -> harness.open(REF, pointer));
    }

    @Test
    void missionsAreMovedTakenOffAndPutBack() {
        List<String> missions = CART.missions();
        reveal("/missions/0");
        harness.act("Move down");
        harness.act("Move down");
        assertThat(cart().missions()).startsWith(missions.get(1), missions.get(2), missions.get(0));
        harness.act("Take off the cart");
        ListView<String> spare = harness.find("#spare-missions");
        assertThat(rows(spare::getItems)).containsExactly(missions.get(0));
        harness.run(() -> {
            spare.requestFocus();
            spare.getSelectionModel().selectFirst();
        });
        harness.press(KeyCode.ENTER);
        assertThat(cart().missions()).hasSameSizeAs(missions).endsWith(missions.get(0));
        harness.act("Sort by threat");
        assertThat(cart().missions().indexOf(missions.get(0))).isLessThan(3);
    }

    @Test
    void playingKeepsTheReputationThatWasSetOnTheDeck() {
        harness.run(() -> harness.deck().session().relaunch(Launch.DEFAULT.withReputation(40)));
        harness.act("Play from the mission board");

        assertThat(harness.deck().request().getValue().orElseThrow().launch().reputation())
                .isEqualTo(40);
    }

    @Test
    void aMissionThatTheCartCarriesIsNotPastedAgain() {
        reveal("/missions/0");
        harness.run(harness.editor().editor()::duplicate);

        assertThat(cart()).isEqualTo(CART);
        assertThat(harness.said()).containsExactly("Nothing was added: a cart carries each mission once");
    }

    @Test
    void aTuningNumberAndAGrainCellAreChangedAndReset() {
        reveal("/tuning/threshold");
        harness.type("#tuning-threshold", "4");
        reveal("/tables/grain");
        harness.run(harness.<Button>find("#grain-ghost-junk")::fire);
        assertThat(cart().tuning()).isEqualTo(Map.of("threshold", 4));
        assertThat(cart().tables()).isEqualTo(Map.of("grain", Map.of("ghost", Map.of("junk", "noisy"))));
        assertThat(harness.<Button>find("#grain-ghost-junk").getText()).isEqualTo("noisy *");
        harness.act("Reset tuning and tables");
        assertThat(cart()).isEqualTo(CART);
    }

    @Test
    void aTablesNumbersShareARowWhichIsResetInOneStep() {
        reveal("/tuning/ghost-price");
        harness.type("#tuning-ghost-price", "7");
        harness.type("#tuning-ghost-stack", "2");
        assertThat(cart().tuning()).isEqualTo(Map.of("ghost-price", 7, "ghost-stack", 2));

        harness.run(harness.<Button>find("#reset-ghost-price")::fire);
        assertThat(cart()).isEqualTo(CART);
    }

    @Test
    void identityAndDeclarationsAreTyped() {
        harness.type("#field-cart-id", "0xbeef");
        reveal("/declarations");
        harness.type("#field-verbs", "DECIDE  OBSERVE,");
        harness.type("#field-threat-cap", "4");
        assertThat(cart().cartId()).isEqualTo(new CartId(0xBEEF));
        assertThat(cart().declarations().contributions().verbs()).containsExactly("DECIDE", "OBSERVE");
        assertThat(cart().declarations().capabilities().threatCap()).isEqualTo(4);
        harness.run(harness.<CheckBox>find("#field-register")::fire);
        assertThat(cart().declarations().capabilities()).isNull();

        harness.run(() -> harness.edit("Add a rival", null, project -> project.with("rival", CART)));
        harness.run(harness.<CheckBox>find("#field-register")::fire);
        assertThat(cart().declarations().capabilities().bit())
                .isNotEqualTo(CART.declarations().capabilities().bit());
    }

    @Test
    void anotherGameBringsItsOwnMissionsUntilUndone() {
        harness.choose("#field-game", "Takezo");
        EditorHarness.await(() ->
                harness.project().getValue().get(Cart.class, REF.id()).game().equals("takezo"));
        assertThat(rows(harness.<ListView<String>>find("#spare-missions")::getItems))
                .contains("proxy-fight");
        harness.undo();
        assertThat(rows(harness.<ListView<String>>find("#missions")::getItems)).isEqualTo(CART.missions());
    }
}
