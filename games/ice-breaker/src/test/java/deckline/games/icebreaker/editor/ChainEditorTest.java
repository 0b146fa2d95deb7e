package deckline.games.icebreaker.editor;

import static org.assertj.core.api.Assertions.assertThat;

import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.cart.Game;
import deckline.content.game.GameFile;
import deckline.content.json.Records;
import deckline.editors.kit.EditorHarness;
import deckline.editors.kit.bench.Playback;
import deckline.engine.deck.Launch;
import deckline.games.icebreaker.chain.Chain;
import deckline.games.icebreaker.chain.ChainKind;
import deckline.games.icebreaker.chain.ChainSystem;
import deckline.games.icebreaker.chain.IceBreaker;
import deckline.games.icebreaker.chain.Supply;
import deckline.games.icebreaker.chain.Zone;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ChainEditorTest {
    private static final AssetRef REF = AssetRef.of(Chain.class, "harbour");
    private static final Chain START = Records.with(new ChainKind().blank("Harbour"), "/systems/0/zones/1/ice", "red");

    private final EditorHarness harness = EditorHarness.open(Project.empty().with(REF, START), REF);

    @AfterEach
    void close() {
        harness.close();
    }

    @Test
    void aClassDraggedOntoAZoneIsOneUndoStep() {
        Node button = harness.find("#class-black");
        harness.drag(button, EditorHarness.fx(() -> button.localToScene(9, 9)), onRing(ring -> ring.middle(2)));

        assertThat(ring()).extracting(Zone::ice).containsExactly("junk", "red", "black", "junk");
        assertThat(harness.undoSteps()).isEqualTo(1);
    }

    @Test
    void anEyeDraggedToAZoneWatchesItAndAZoneDraggedRoundTakesItsWatch() {
        harness.drag(harness.find("#chain-ring"), onRing(ring -> ring.eye(1)), onRing(ring -> ring.middle(3)));
        assertThat(ring().get(1).watch()).isEqualTo(3);

        harness.drag(harness.find("#chain-ring"), onRing(ring -> ring.middle(1)), onRing(ring -> ring.middle(3)));
        assertThat(ring().get(3)).isEqualTo(Zone.of("red").withWatch(2));
    }

    @Test
    void aSystemDraggedAlongTheStripChangesPlace() {
        Region strip = harness.find("#chain-strip");
        harness.drag(
                strip,
                EditorHarness.fx(() -> strip.localToScene(70, 40)),
                EditorHarness.fx(() -> strip.localToScene(strip.getWidth() - 70, 40)));

        assertThat(chain().systems()).extracting(ChainSystem::name).containsExactly("RELAY", "CORE", "GATE");
    }

    @Test
    void shiftClickedSystemsAreDraggedTogetherUntilAPlainClickPicksOne() {
        Region strip = harness.find("#chain-strip");
        IntFunction<Point2D> card =
                slot -> EditorHarness.fx(() -> strip.localToScene(strip.getWidth() / 2 + 140 * (slot - 1), 40));
        harness.shiftClick(strip, card.apply(1));
        harness.drag(strip, card.apply(0), card.apply(1));

        assertThat(chain().systems()).extracting(ChainSystem::name).containsExactly("CORE", "GATE", "RELAY");
        assertThat(harness.undoSteps()).isEqualTo(1);
        assertThat(copied()).isEqualTo(START.systems().subList(0, 2));

        harness.drag(strip, card.apply(2));
        assertThat(copied()).isEqualTo(START.systems().subList(1, 2));
    }

    @Test
    void severalSystemsAreDuplicatedMovedAndDeletedByKeyboard() {
        harness.act("Select the next system too");
        harness.act("Select the next system too");
        harness.act("Select the previous system too");
        harness.run(harness.editor().editor()::duplicate);
        harness.act("Move later");
        harness.act("Move later");
        assertThat(chain().systems())
                .extracting(ChainSystem::name)
                .containsExactly("GATE", "RELAY", "CORE", "GATE", "RELAY");

        harness.press(KeyCode.DELETE);
        assertThat(chain()).isEqualTo(START);

        harness.run(harness.<Node>find("#chain-strip")::requestFocus);
        harness.run(harness.editor().editor()::selectAll);
        assertThat(copied()).isEqualTo(START.systems());
    }

    @Test
    void anEmptyFieldShowsTheTuningOfTheCartThatIsOnTheDeck() {
        Cart first = Cart.of("First", IceBreaker.ID, List.of(REF.id()));
        Cart second = Records.with(first, "/tuning/junk-cadence", 9);
        harness.run(() -> {
            harness.edit("Add carts", null, project -> project.with("a", first).with("b", second));
            harness.deck().play(new Playback.Request("b", REF, Launch.DEFAULT, List.of()));
            harness.open(REF, "/systems/0/zones/0");
        });

        assertThat(harness.<TextField>find("#field-cadence").getPromptText()).isEqualTo("9 (tuning)");
    }

    @Test
    void draggingTheFirstSweepAlongTheTimelineIsOneUndoStep() {
        Region timeline = harness.find("#chain-timeline");
        EditorHarness.await(() -> harness.background().running().stream()
                .noneMatch(job -> job.label().contains("sweeps")));
        IntFunction<Point2D> beat = number ->
                EditorHarness.fx(() -> timeline.localToScene(TimelineView.x(number, timeline.getWidth()), 30));
        harness.drag(timeline, beat.apply(6), beat.apply(4), beat.apply(2));

        assertThat(ring().get(0).firstSweep()).isEqualTo(2);
        assertThat(harness.undoSteps()).isEqualTo(1);
    }

    @Test
    void theKeyboardAloneBuildsASystem() {
        harness.press(KeyCode.RIGHT, KeyCode.H, KeyCode.W, KeyCode.Z, KeyCode.B, KeyCode.RIGHT, KeyCode.DELETE);

        assertThat(ring()).extracting(Zone::ice).containsExactly("hunter", "black", "junk", "junk");
        assertThat(ring().get(0).watch())
                .as("the zone that it watched was deleted")
                .isNull();
    }

    @Test
    void aMissionGivesBansAndRetunesFromTheInspector() {
        harness.type("#field-ghost", "2");
        harness.type("#field-crack-for-sale", "0");
        harness.choose("#field-another-number", "Trace: A hunted unit");
        harness.type("#tuning-hunted-trace", "4");

        assertThat(harness.asset(Chain.class).breakers())
                .isEqualTo(Map.of("ghost", new Supply(2, null), "crack", new Supply(0, 0)));
        assertThat(harness.asset(Chain.class).tuning()).isEqualTo(Map.of("hunted-trace", 4));
        List.of("#field-ghost", "#field-crack-for-sale", "#tuning-hunted-trace")
                .forEach(field -> harness.type(field, ""));
        assertThat(harness.asset(Chain.class)).isEqualTo(START);
    }

    @Test
    void aClassThatTheProjectAddsAppearsWhileTheEditorIsOpen() {
        String stock =
                Game.stock(IceBreaker.ID).folder().read(GameFile.DEFINITION).orElseThrow();
        GameFile changed = new GameFile(stock.replaceFirst("\"red\": \\{", "\"warden\": {}, $0"));
        harness.run(() -> harness.edit(
                "Customise", null, project -> project.with(GameFile.ref(IceBreaker.ID, GameFile.DEFINITION), changed)));

        Node button = harness.find("#class-warden");
        harness.drag(button, EditorHarness.fx(() -> button.localToScene(9, 9)), onRing(ring -> ring.middle(2)));

        assertThat(ring().get(2).ice()).isEqualTo("warden");
        assertThat(harness.<ComboBox<?>>find("#field-class").getValue()).hasToString("Warden");
    }

    @Test
    void severalZonesShowMixedAndAreEditedTogether() {
        harness.run(() -> harness.editor().editor().selectAll());
        assertThat(harness.<ComboBox<?>>find("#field-class").getValue()).hasToString("Mixed");

        harness.type("#field-cadence", "9");
        harness.choose("#field-class", "HUNTER");
        assertThat(ring()).containsOnly(Zone.of("hunter").withCadence(9));

        harness.type("#field-cadence", "");
        assertThat(ring()).containsOnly(Zone.of("hunter"));
    }

    @Test
    void aFieldTakesAnyLocaleFollowsUndoAndExplainsWhatItRefuses() {
        harness.type("#field-payout", "1.200");
        assertThat(chain().payout()).isEqualTo(1200);
        harness.undo();
        assertThat(harness.<TextField>find("#field-payout").getText()).isEqualTo("300");

        harness.type("#field-payout", "lots");
        assertThat(harness.<Label>find(".note").getText()).isEqualTo("\"lots\" is not a whole number");
        assertThat(chain()).isEqualTo(START);
    }

    @Test
    void whatAZoneLeavesOutIsShownAsTheCartOnTheDeckHasIt() {
        Cart plain = Cart.of("Plain", "ice-breaker", List.of(REF.id()));
        harness.run(() -> harness.edit(
                "Add carts",
                null,
                project -> project.with("a", plain).with("b", Records.with(plain, "/tuning/threshold", 7))));
        harness.run(() -> harness.deck().play(new Playback.Request("b", REF, Launch.DEFAULT, List.of())));
        harness.run(() -> harness.open(REF, "/systems/0/zones/1/threshold"));

        assertThat(harness.<TextField>find("#field-threshold").getPromptText()).startsWith("7 ");
    }

    @Test
    void aProblemShowsAtItsFieldAndJumpsToIt() {
        harness.run(() -> harness.edit(
                "Edit", null, project -> project.with(REF, Records.with(START, "/systems/2/zones/3/cadence", 500))));
        harness.run(() -> harness.open(REF, "/systems/2/zones/3/cadence"));

        assertThat(harness.window().getScene().getFocusOwner().getId()).isEqualTo("field-cadence");
        assertThat(harness.<Label>find(".note").getText()).contains("cadence is 500");
    }

    @Test
    void zonesAndSystemsTravelAsJsonAndOtherTextIsRefused() {
        harness.run(() -> {
            harness.editor().copy();
            harness.editor().paste();
        });
        assertThat(chain().systems().get(1)).isEqualTo(START.systems().get(0));

        paste("[{\"ice\": \"HUNTER\", \"cadence\": 3}]");
        assertThat(chain().systems().get(1).zones()).endsWith(Zone.of("hunter").withCadence(3));

        paste("{\"type\": \"finance\"}");
        assertThat(harness.said()).containsExactly("Cannot paste: the clipboard holds no zones or systems");
    }

    @Test
    void aChainWithNothingInItCanBeBuiltUpAgain() {
        harness.press(KeyCode.DELETE, KeyCode.DELETE, KeyCode.DELETE, KeyCode.DELETE, KeyCode.RIGHT, KeyCode.RIGHT);
        assertThat(chain().systems()).isEmpty();

        harness.act("Add system");
        harness.type("#field-system-name", "DOCK");
        assertThat(chain().systems()).containsExactly(ChainSystem.named("DOCK"));
    }

    private Chain chain() {
        return harness.asset(Chain.class);
    }

    private List<?> copied() {
        return EditorHarness.fx(harness.editor().editor()::copy);
    }

    private List<Zone> ring() {
        return chain().systems().get(0).zones();
    }

    private void paste(String text) {
        harness.run(() -> {
            Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
            harness.editor().paste();
        });
    }

    private Point2D onRing(Function<RingShape, Point2D> place) {
        Region ring = harness.find("#chain-ring");
        return EditorHarness.fx(
                () -> ring.localToScene(place.apply(RingShape.fitting(ring.getWidth(), ring.getHeight(), 4))));
    }
}
