package deckline.games.icebreaker.cart;

import static org.assertj.core.api.Assertions.assertThat;

import deckline.content.cart.Tuning;
import deckline.content.json.Records;
import deckline.games.icebreaker.chain.ChainSystem;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SweepTimelineTest {
    @Test
    void sweepsFollowTheZonesOwnNumbersAndThenTheCartsTuning() {
        ChainSystem system = Records.with(Chains.of("J R H B").systems().get(0), "/zones/1/firstSweep", 1);
        Tuning tuning = Chains.TUNING.with(Map.of("junk-cadence", 5));

        assertThat(SweepTimeline.of(Chains.BUILDER, tuning, system, 10))
                .containsExactly(List.of(5, 10), List.of(1, 5, 9), List.of(4, 8), List.of(8));
    }
}
