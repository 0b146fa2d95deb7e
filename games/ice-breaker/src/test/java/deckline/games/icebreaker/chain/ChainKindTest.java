package deckline.games.icebreaker.chain;

import static org.assertj.core.api.Assertions.assertThat;

import deckline.content.asset.AssetRef;
import deckline.content.asset.Problem;
import deckline.content.asset.Project;
import deckline.content.asset.Validation;
import deckline.content.cart.Cart;
import deckline.content.cart.CartKind;
import deckline.content.json.Json;
import deckline.content.json.Records;
import deckline.content.project.AssetText;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ChainKindTest {
    private static final Chain BLANK = new ChainKind().blank("New");

    @Test
    void aNewChainHasNoProblems() {
        assertThat(problems(BLANK)).isEmpty();
    }

    @Test
    void aChainWithTooFewSystemsLoadsAndIsAnError() {
        Chain chain = Json.read("""
                { "name": "Harbour Relay", "kind": "penetrate", "threat": 2, "payout": 600,
                  "systems": [ { "name": "GATE", "zones": [ { "ice": "junk" }, { "ice": "red", "firstSweep": 3 },
                    { "ice": "junk", "threshold": 3, "cadence": 5, "watch": 0 }, { "ice": "hunter" } ] } ] }
                """, Chain.class);

        assertThat(chain.systems().get(0).zones().get(2)).isEqualTo(new Zone("junk", 3, 5, null, 0, null));
        assertThat(problems(chain)).containsExactly("ERROR /systems: the chain has 1 system; a chain holds 3 to 5");
    }

    @Test
    void aBreakerOrATuningNumberThatTheGameLacksIsAnError() {
        Chain chain = Records.with(Records.with(BLANK, "/breakers/gost", new Supply(1, null)), "/tuning/Slots", 9);

        assertThat(problems(chain))
                .satisfiesExactlyInAnyOrder(
                        breaker -> assertThat(breaker).contains("ERROR /breakers/gost", "did you mean \"ghost\""),
                        slots -> assertThat(slots).startsWith("ERROR /tuning/slots"));
    }

    @Test
    void aCartsPricesAndStacksByTierGoToEachBreakerOfThatTier() {
        Cart cart = AssetText.read(new CartKind(), """
                { "format": 1, "name": "Old", "game": "ice-breaker", "cartId": 7, "missions": [],
                  "tuning": { "cheap-price": 5, "dear-stack": 2, "red-cadence": 3 } }
                """);

        assertThat(cart.tuning())
                .isEqualTo(Map.of(
                        "ghost-price",
                        5,
                        "stall-price",
                        5,
                        "tap-price",
                        5,
                        "scrub-stack",
                        2,
                        "decoy-stack",
                        2,
                        "crack-stack",
                        2,
                        "red-cadence",
                        3));
    }

    @Test
    void eachMistakeIsNamedAtItsField() {
        Chain chain = Records.with(BLANK, "/systems/0/zones", Collections.nCopies(7, Zone.of("red")));
        chain = Records.with(chain, "/systems/1/zones/2/watch", 4);
        chain = Records.with(chain, "/systems/2/zones/0", Zone.of("black").withThreshold(3));
        chain = Records.with(chain, "/briefing", "x".repeat(241));

        assertThat(problems(chain))
                .satisfiesExactly(
                        briefing -> assertThat(briefing).startsWith("ERROR /briefing: the briefing has 241"),
                        zones -> assertThat(zones).startsWith("ERROR /systems/0/zones: system GATE has 7 zones"),
                        watch -> assertThat(watch).startsWith("ERROR /systems/1/zones/2/watch: zone 2 of system RELAY"),
                        black -> assertThat(black).startsWith("WARNING /systems/2/zones/0/threshold"));
    }

    private static List<String> problems(Chain chain) {
        List<Problem> found = Validation.of(Project.empty().with("c", chain), AssetRef.of(Chain.class, "c"));
        return found.stream()
                .map(problem -> problem.severity() + " " + problem.pointer() + ": " + problem.message())
                .toList();
    }
}
