package deckline.content.history;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import deckline.content.asset.AssetIds;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.asset.ProjectSettings;
import deckline.content.cart.Cart;
import deckline.content.game.GameFile;
import deckline.content.json.Records;
import deckline.content.project.Starter;
import deckline.content.search.Hit;
import deckline.content.search.Search;
import deckline.games.icebreaker.chain.Chain;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HistoryTest {
    private static final Project STARTER = Starter.project();
    private static final AssetRef CHAIN = AssetRef.of(Chain.class, "first-lesson");

    private final History history = new History(STARTER);

    private void pay(int payout, Object mergeKey) {
        history.apply(Edit.set("Pay", CHAIN, Records.with(history.project().get(CHAIN), "/payout", payout)), mergeKey);
    }

    private Object payout() {
        return Records.get(history.project().get(CHAIN), "/payout");
    }

    @Test
    void aDragIsOneStep() {
        pay(1, "first drag");
        pay(2, "first drag");
        pay(3, "second drag");
        history.undo();
        assertThat(payout()).isEqualTo(2);
        history.undo();
        assertThat(history.project()).isEqualTo(STARTER);
        history.redo();
        assertThat(payout()).isEqualTo(2);
    }

    @Test
    void aDragBackToItsStartLeavesNoStep() {
        int start = (Integer) payout();
        pay(1, "drag");
        pay(start, "drag");
        assertThat(history.undoLabel()).isEmpty();
    }

    @Test
    void keepsABoundedNumberOfSteps() {
        IntStream.range(0, History.MAX_STEPS + 5).forEach(i -> pay(i, null));
        while (history.undoLabel().isPresent()) {
            history.undo();
        }
        assertThat(payout()).isEqualTo(4);
    }

    @Test
    void renamingAnyAssetTakesEveryUseAlong() {
        for (AssetRef ref : STARTER.without(ProjectSettings.REF).assets().keySet()) {
            if (ref.kind().type() == GameFile.class) {
                continue;
            }
            history.apply(Edit.rename(STARTER, ref, "Renamed é"), null);
            assertThat(Search.uses(history.project(), ref.withId("Renamed é")))
                    .hasSameSizeAs(Search.uses(STARTER, ref));
            assertThat(Search.uses(history.project(), ref)).isEmpty();
            history.undo();
            assertThat(history.project()).isEqualTo(STARTER);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "Kraken,letter case",
        "kraken,already a chain",
        "CON,Windows reserves",
        "lpt1.old,Windows reserves",
        "../up,not a file name",
        "a:b,not a file name",
        "dot.,not a file name",
        "'',1 to 64"
    })
    void refusesAnIdThatWouldNotWorkEverywhere(String id, String reason) {
        assertThatThrownBy(() -> Edit.rename(STARTER, CHAIN, id)).hasMessageContaining(reason);
        assertThatThrownBy(() -> Edit.duplicate(STARTER, CHAIN, id)).hasMessageContaining(reason);
    }

    @ParameterizedTest
    @CsvSource({
        "Harbour Relay!,harbour-relay",
        "Kraken,kraken-2",
        "NUL,nul-2",
        "???,chain",
        "Crème Brûlée ★,creme-brulee",
        "Straße Øst,strasse-ost",
        "İZMİR,izmir",
        "がんりゅう島,がんりゅう島",
        "Белый,белый"
    })
    void suggestsAFreeIdForAName(String name, String id) {
        assertThat(AssetIds.suggest(STARTER, CHAIN.kind(), name)).isEqualTo(id);
    }

    @Test
    void searchIgnoresCaseAndAccentsAndGivesThePlace() {
        history.apply(Edit.set("Name", CHAIN, Records.with(STARTER.get(CHAIN), "/systems/1/name", "CRÈCHE")), null);
        assertThat(Search.find(history.project(), "creche", 10))
                .containsExactly(new Hit(CHAIN, "/systems/1/name", "CRÈCHE"));
        assertThat(Search.find(STARTER, "junk", 7)).hasSize(7);
        assertThat(Search.uses(STARTER, CHAIN))
                .contains(new Hit(AssetRef.of(Cart.class, "ice-breaker"), "/missions/0", "ICE Breaker"));
    }
}
