package deckline.exporters.grammar;

import static org.assertj.core.api.Assertions.assertThat;

import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.cart.Game;
import deckline.content.grammar.Alternative;
import deckline.content.grammar.Grammar;
import deckline.content.grammar.Moment;
import deckline.content.grammar.Spoken;
import deckline.content.grammar.Symbols;
import deckline.content.json.Json;
import deckline.content.json.Pointers;
import deckline.content.json.Records;
import deckline.content.project.Starter;
import deckline.engine.cipher.Affect;
import deckline.engine.cipher.Beat;
import deckline.engine.cipher.Block;
import deckline.engine.cipher.Event;
import deckline.engine.cipher.Memory;
import deckline.engine.cipher.Slot;
import deckline.engine.cipher.Transcript;
import deckline.engine.cipher.Voice;
import deckline.engine.container.Container;
import deckline.engine.deck.Deck;
import deckline.engine.deck.Input;
import deckline.engine.deck.Launch;
import deckline.engine.display.CodePage;
import deckline.engine.profile.DeviceProfile;
import deckline.exporters.cart.CartBuilder;
import deckline.linker.LinkedCode;
import deckline.linker.Linker;
import deckline.linker.Sources;
import deckline.linker.Target;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class VoicePartTest {
    private static final Project STARTER = Starter.project();
    private static final Grammar ICE = STARTER.get(Grammar.class, "ice-breaker");
    private static final CartBuilder BUILDER = new CartBuilder();
    private static final LinkedCode CODE = new Linker(
                    Sources.resources("").over(Sources.BUNDLED),
                    List.of("lisp/voice/cart.lsp"),
                    BUILDER.constants(Game.stock("ice-breaker")),
                    Map.of())
            .link(Target.CART);

    private static Deck start(@Nullable Grammar grammar) {
        return start(grammar, DeviceProfile.DEFAULT);
    }

    private static Deck start(@Nullable Grammar grammar, DeviceProfile profile) {
        Cart cart = Records.with(
                STARTER.get(Cart.class, "ice-breaker"), "/grammar", grammar == null ? null : "ice-breaker");
        String source = CODE.source(
                BUILDER.data(grammar == null ? STARTER : STARTER.with("ice-breaker", grammar), cart), List.of());
        byte[] bytes = Container.write(1, "", source, DeviceProfile.DEFAULT.cartridge());
        return Deck.start(Container.read("test", bytes), profile, Launch.DEFAULT);
    }

    private static Block handed(Grammar grammar) {
        return Spoken.deckBlock(Symbols.withoutUnused(grammar));
    }

    private static List<String> rowsAfter(Deck deck, String keys) {
        deck.play(Input.parse(keys));
        return deck.voice().settled().rows();
    }

    @Test
    void theDeckGetsTheGrammarInOneBlockAndTheBeat() {
        Voice voice = start(ICE).voice().voice();
        assertThat(Handover.blocks(ICE)).hasSize(1);
        assertThat(voice.grammar()).isEqualTo(handed(ICE));
        assertThat(voice.beat()).isEqualTo(Beat.ACTIVE_HACK);
    }

    @Test
    void anEventIsRememberedWithItsAffectsAndSlots() {
        Deck deck = start(ICE);
        rowsAfter(deck, "pad-1");
        assertThat(deck.voice().voice().memory())
                .map(Memory.Recollection::event)
                .containsExactly(new Event("ice-crack", List.of(Affect.TENSE), Map.of(Slot.TARGET, "junk")));
    }

    @Test
    void momentsAndComputedLinesLandWholeAndSilenceFreezesTheRows() {
        Deck deck = start(ICE);
        assertThat(rowsAfter(deck, "pad-2")).containsExactly("STATUS", "not this one.", "gap.", "");
        assertThat(rowsAfter(deck, "pad-3 pad-1 pad-1 pad-1 pad-1"))
                .containsExactly("STATUS", "not this one.", "gap.", "");
        assertThat(rowsAfter(deck, "pad-3 pad-4")).containsExactly("STATUS", "said.", "key 4.", "");
    }

    @Test
    void aMomentNamedForAnEventIsSaidAtThatEvent() {
        Grammar grammar = Records.with(ICE, "/moments/ice-crack", new Moment(List.of("\") café"), List.of(), 0));
        assertThat(rowsAfter(start(grammar), "pad-1").get(1)).isEqualTo(CodePage.encode("\") café"));
    }

    private static Grammar sweeping(String moment) {
        return Records.with(ICE, "/moments/sweep", Json.read(moment.replace('\'', '"'), Moment.class));
    }

    /** What is said at each sweep, with the other keys pressed between them. */
    private static List<String> sweeps(Deck deck, String keys) {
        deck.voice().transcript().start(() -> new Transcript.Cause(0, "", 0));
        List<String> said = new ArrayList<>();
        for (String key : keys.split(" ", -1)) {
            int before = deck.voice().transcript().lines().size();
            deck.send(Input.parse(key.equals("sweep") ? "pad-5" : key).get(0));
            if (key.equals("sweep")) {
                said.add(deck.voice().transcript().lines().stream()
                        .skip(before)
                        .map(Transcript.Line::text)
                        .collect(Collectors.joining(" ")));
            }
        }
        return said;
    }

    @Test
    void variantsTakeTurnsRestAndGiveWayToThoseWhoseConditionsHold() {
        Deck deck = start(sweeping("{'lines': ['a.'], 'rest': 1, 'variants': [{'lines': ['b.', 'c.']},"
                + "{'lines': ['trace {trace}.'], 'when': [{'value': 'trace', 'min': 80}]},"
                + "{'lines': ['red.'], 'when': [{'value': 'ice', 'is': 'red'}]},"
                + "{'lines': ['elsewhere.'], 'mission': 'kraken'}]}"));

        assertThat(sweeps(deck, "sweep sweep sweep sweep sweep pad-7 sweep pad-6 pad-6 sweep sweep"))
                .containsExactly("a.", "", "b. c.", "", "a.", "red.", "trace 80.", "");
    }

    @Test
    void aLineExpandsPoolsAndProductionsByWeightAndEndsEvenIfTheyDoNot() {
        Grammar grammar = Records.with(sweeping("{'lines': ['{t/say}']}"), "/pools/t~1word", List.of("x", "y"));
        grammar = Records.with(
                grammar,
                "/productions/t~1say",
                List.of(new Alternative(3, "{t/word} {ice}"), new Alternative(1, "{{z}}")));
        List<String> said = sweeps(start(grammar), "sweep ".repeat(200).strip());

        assertThat(said).containsOnly("x junk", "y junk", "{z}");
        assertThat(Collections.frequency(said, "{z}")).isBetween(30, 70);
        Grammar endless = Records.with(grammar, "/productions/t~1say", List.of(new Alternative(1, "o{t/say}")));
        assertThat(sweeps(start(endless), "sweep")).containsExactly("o".repeat(32));
    }

    @Test
    void withoutCipherSayAuthoredLinesGoToTheStatusRows() {
        DeviceProfile lacking = Records.with(DeviceProfile.DEFAULT, "/calls/missing", List.of("cipher-say"));
        Deck deck = start(sweeping("{'lines': ['a first line, quite long.', 'and a second.']}"), lacking);

        assertThat(rowsAfter(deck, "pad-4").get(3)).isEqualTo("key 4. said.");
        assertThat(rowsAfter(deck, "pad-5")).containsExactly("a first line, quite long.", "", "", "and a second.");
    }

    @Test
    void aCartWithNoGrammarStaysSilent() {
        assertThat(rowsAfter(start(null), "pad-1 pad-2 pad-4")).containsExactly("STATUS", "", "", "");
    }

    @Test
    void theDensestGrammarArrivesWholeAndNeedsLessRoomThanAPage() {
        Grammar dense = Records.with(ICE, "/pools/a", List.of("a"));
        dense = Records.with(
                dense, "/productions/mode-drift", Collections.nCopies(240, new Alternative(1, "{a}".repeat(5))));
        dense = Records.with(dense, "/pools/object", Collections.nCopies(180, "x"));
        assertThat(Spoken.bytes(Spoken.block(dense))).isBetween(8000, Block.MAX_BYTES);
        Deck deck = start(dense);
        assertThat(deck.voice().voice().grammar()).isEqualTo(handed(dense));
        assertThat(deck.lastCost().objects() - start(null).lastCost().objects()).isLessThan(2000);
    }

    @Test
    void hundredsOfNamesArriveWholeAndKeepLittleOfTheArena() {
        Grammar named = ICE;
        for (int pool = 0; pool < 200; pool++) {
            named = Records.with(named, Pointers.of("pools", "t/" + pool), List.of(":x"));
            named = Records.with(named, "/productions/mode-drift/-", new Alternative(1, "{t/" + pool + "}"));
        }
        Deck deck = start(named);
        assertThat(deck.voice().voice().grammar()).isEqualTo(handed(named));
        assertThat(deck.lisp().meters().objects() - start(ICE).lisp().meters().objects())
                .isLessThan(300);
    }
}
