package deckline.editors.kit;

import static org.assertj.core.api.Assertions.assertThat;

import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.json.Records;
import deckline.content.project.Starter;
import deckline.editors.kit.bench.Playback;
import deckline.engine.deck.Input;
import deckline.engine.deck.Launch;
import deckline.games.icebreaker.chain.Chain;
import deckline.preview.session.DeckStatus;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class PlaybackTest {
    private static final Project STARTER = Starter.project();
    private static final AssetRef LESSON = AssetRef.of(Chain.class, "first-lesson");

    private final EditorHarness harness = EditorHarness.on(STARTER);
    private final Playback deck = harness.deck();

    @AfterEach
    void close() {
        harness.close();
    }

    @Test
    void anEditReachesTheDeckAndTheKeysSoFarAreKept() {
        play(LESSON, "eval cons");
        set("/systems/0/zones/0/ice", "hunter");

        awaitScreen("HUNTER");
        assertThat(deck.session().timeline().inputs()).isEqualTo(Input.parse("eval cons"));
        assertThat(deck.built().getValue().orElseThrow().bytes())
                .isEqualTo(deck.builder()
                        .build(harness.project().getValue(), "ice-breaker")
                        .bytes());
    }

    @Test
    void anErrorHoldsTheDeckAndSaysWhyUntilItIsMended() {
        play(LESSON, "eval");
        set("/threat", 99);
        EditorHarness.await(() -> deck.holdUp().getValue().contains("threat is 99"));

        harness.undo();
        EditorHarness.await(() -> deck.holdUp().getValue().isEmpty());
    }

    @Test
    void aMissionThatNoCartListsIsPlayedAllTheSame() {
        AssetRef draft = AssetRef.of(Chain.class, "draft");
        harness.run(() -> harness.edit(
                "New", null, project -> project.with(draft, draft.kind().blank("Rough Draft"))));
        play(draft, "eval");
        awaitScreen("Rough Draft");
    }

    @Test
    void followingTheEditorLeavesARunThatHasBeenPlayed() {
        play(LESSON, "eval");
        harness.run(() -> {
            deck.following().set(true);
            deck.session().send(Input.parse("cons").get(0));
            deck.follow(LESSON, Input.parse("link eval"));
        });
        assertThat(deck.request().getValue().orElseThrow().keys()).isEqualTo(Input.parse("eval"));

        harness.run(() -> deck.follow(LESSON.withId("kraken"), Input.parse("eval")));
        awaitScreen("Kraken");
    }

    private void play(AssetRef mission, String keys) {
        harness.run(() -> deck.playMission(mission, Launch.DEFAULT, Input.parse(keys)));
        EditorHarness.await(() -> deck.session().status().phase() == DeckStatus.Phase.READY);
    }

    private void set(String pointer, Object value) {
        harness.run(() -> harness.edit(
                "Edit", null, project -> project.with(LESSON, Records.with(project.get(LESSON), pointer, value))));
    }

    private void awaitScreen(String text) {
        EditorHarness.await(() ->
                String.join("\n", deck.session().frameProperty().get().text()).contains(text));
    }
}
