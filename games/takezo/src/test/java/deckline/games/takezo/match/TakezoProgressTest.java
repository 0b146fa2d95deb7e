package deckline.games.takezo.match;

import static deckline.games.takezo.match.TakezoCartTest.ADVANCE;
import static deckline.games.takezo.match.TakezoCartTest.LINED_UP;
import static deckline.games.takezo.match.TakezoCartTest.RESIGNED;
import static org.assertj.core.api.Assertions.assertThat;

import deckline.content.json.Records;
import deckline.engine.deck.Deck;
import deckline.engine.deck.DeckListener;
import deckline.engine.deck.Engine;
import deckline.engine.deck.Launch;
import deckline.exporters.cart.BuiltCart;
import deckline.games.takezo.scenario.Personality;
import deckline.games.takezo.scenario.Scenario;
import deckline.games.takezo.scenario.Square;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** What a player keeps, and which missions the firmware's contracts reach. */
class TakezoProgressTest {
    private static final String FIRST_WON = "eval " + LINED_UP + " cdr ";
    private static final String OPEN_ACCESS_CODE = "sys pad-2 eval ";

    @Test
    void onlyAFirstWinEarnsReputationAndItOutlastsASwap() {
        TakezoDeck takezo = TakezoDeck.start(Launch.DEFAULT).press("eval " + RESIGNED + "cdr");
        assertThat(takezo.screen()).contains("YOUR REPUTATION 0", "MASTERY 0/").doesNotContain("WON");

        assertThat(takezo.press(FIRST_WON + "eval " + LINED_UP).screen()).contains("only a first win earns it");

        assertThat(takezo.press("cdr swap").screen())
                .contains("YOUR REPUTATION 1 ", "MASTERY 1/", "EARNED HERE 300")
                .containsOnlyOnce("WON");
    }

    @Test
    void aWinAndAGameInProgressFollowTheirMissionsIntoALaterVersion() {
        TakezoDeck before =
                TakezoDeck.start(Launch.DEFAULT.withReputation(5)).press(FIRST_WON + "cdr cdr cdr eval " + ADVANCE);
        before.evaluate("(cart-unload)");
        List<String> reordered = new ArrayList<>(TakezoDeck.CART.missions());
        Collections.reverse(reordered);
        BuiltCart later = TakezoDeck.BUILDER.build(
                TakezoDeck.PROJECT.with(
                        "takezo", Records.with(TakezoDeck.CART, "/missions", reordered.subList(4, reordered.size()))),
                "takezo");
        Deck deck = new Deck(
                later.container(), TakezoDeck.PROJECT.profile(), Launch.DEFAULT, Engine.METERED, DeckListener.NONE);
        deck.restore(before.deck().save().orElseThrow());
        deck.boot();
        TakezoDeck after = new TakezoDeck(deck, later);

        assertThat(after.screen()).contains("Proxy Fight ▶ EXECUTION");
        assertThat(after.press("back eval").screen())
                .containsPattern("Three Stones .* WON")
                .containsOnlyOnce("WON");
    }

    @Test
    void aGameSurvivesAnotherCartsUseOfThePhaseChainWhichIsLeftAlone() {
        TakezoDeck takezo = TakezoDeck.playing("proxy-fight", 0).press(ADVANCE);
        byte[] state = takezo.position().state();
        takezo.evaluate("(do (cart-unload) (set cart-unload nil) (phase-chain-write (make-blob 256 66)))");

        assertThat(takezo.press("swap").position().state()).isEqualTo(state);
        assertThat(takezo.evaluate("(blob-ref (phase-chain-read) 0)")).isEqualTo("66");
    }

    @Test
    void withoutSavesADamagedChainIsRefusedAndAFreshGameOffered() {
        TakezoDeck takezo = TakezoDeck.playing("proxy-fight", 0).press(ADVANCE);
        takezo.evaluate("""
                (do (set cart-save nil)
                    (cart-unload)
                    (set cart-unload nil)
                    (let chain (phase-chain-read))
                    (blob-set! chain 90 (bit-xor 4 (blob-ref chain 90)))
                    (phase-chain-write chain))""");

        assertThat(takezo.press("swap").screen()).contains("The saved phase is damaged");
        assertThat(takezo.press("eval").screen()).contains("Proxy Fight ▶ PLANNING");
    }

    @Test
    void anAccessCodeBringsBackTheWinsAndTheirReputation() {
        Matcher code = Pattern.compile("\\d{4}( \\d{4})+")
                .matcher(TakezoDeck.start(Launch.DEFAULT)
                        .press(FIRST_WON + OPEN_ACCESS_CODE)
                        .screen());
        assertThat(code.find()).isTrue();
        String typed = code.group().replace(" ", "").replaceAll(".", "pad-$0 ");

        assertThat(TakezoDeck.start(Launch.DEFAULT)
                        .press(OPEN_ACCESS_CODE + typed + "eval back")
                        .screen())
                .contains("YOUR REPUTATION 1 ")
                .containsPattern("Three.Stones.*WON");
    }

    @Test
    void adaptiveRemembersAGameAfterASwap() {
        Scenario brief = Records.with(
                Records.with(TakezoDeck.scenario("proxy-fight"), "/maxTurns", 3),
                "/opponent/personality",
                Personality.ADAPTIVE);
        brief = Records.with(brief, "/opponent/units/0/at", Square.parse("E3"));
        TakezoDeck takezo = TakezoDeck.playing(brief, Launch.DEFAULT.withReputation(15));

        takezo.press("cdr pad-2 eval pad-0 eval pad-0 eval cdr swap eval info info info info");

        assertThat(takezo.screen()).contains("Has seen 1 game of yours");
    }

    @Test
    void contractsReachEveryMissionAndPreferOneNotYetWon() {
        TakezoDeck takezo = TakezoDeck.start(Launch.DEFAULT);
        Set<Integer> reached = new HashSet<>();
        int id = 0;
        for (int threat = 1; threat <= Scenario.HIGHEST_THREAT; threat++) {
            for (int i = 0; i < 4; i++) {
                takezo.deck().accept(new Launch.Contract(++id, "SURVEIL", threat));
                assertThat(TakezoDeck.scenario(TakezoDeck.CART
                                        .missions()
                                        .get(takezo.position().mission()))
                                .opponent()
                                .threat())
                        .isEqualTo(threat);
                reached.add(takezo.position().mission());
            }
        }
        assertThat(reached).hasSameSizeAs(TakezoDeck.CART.missions());

        TakezoDeck winner = TakezoDeck.start(Launch.DEFAULT).press(FIRST_WON);
        winner.deck().accept(new Launch.Contract(1, "SURVEIL", 1));
        assertThat(winner.screen()).doesNotContain("Three Stones");
    }
}
